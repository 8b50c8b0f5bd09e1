"""The commands that show one game, or play it by typing. Each one's docstring is its help."""

from __future__ import annotations

import difflib
import os
import sys
import textwrap
from argparse import Namespace
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import asdict

import seasons
from seasons.cli.advice import hint_text, principles_text, review_text, solution_text, wrapped
from seasons.cli.options import AddCommand, add_game, chosen_tree, coloured, one_line, print_json
from seasons.drawing.position import picture
from seasons.engine import DRAW, REDEAL, Card, Game, Move, NotationError, SeasonsError
from seasons.engine.game import heading
from seasons.engine.moves import to_foundation
from seasons.engine.rules import OwnRule
from seasons.engine.runs import run_moves
from seasons.formats.files import full_path
from seasons.formats.links import to_link
from seasons.formats.tree import Tree
from seasons.reading.text import items_of, lines_of
from seasons.words.cards import what_goes_on
from seasons.words.rulebook import rulebook
from seasons.words.sentences import quoted

HELP = """\
7H-3         move 7H to pile 3, with any cards on it if there are spaces to pass through
7H-F         move 7H to its foundation
7H           move 7H to its foundation, or else to a pile, or else to a space
d, draw      turn a card (redeal when the stock is empty and the rules allow)
u, undo      take back your last line; r or redo plays it again
h, hint      ask the coach; f or follow plays its plan
why MOVE     what a move gains or gives up, as in: why 7H-3
principles   read How to win
moves        list the legal moves
rules        read the rules
solve        peek at the stock: can this still be won?
review       luck and mistakes so far
save FILE    write the game record
restart      this deal from the start; new [DEAL] starts another
q, quit      leave
Several moves may share a line."""

_SHORT = {"u": "undo", "r": "redo", "h": "hint", "f": "follow", "q": "quit", "?": "help"}
_SHORT["exit"] = "quit"


def add_commands(command: AddCommand) -> None:
    add_game(command(play), optional=True)

    sub = command(show)
    add_game(sub)
    forms = sub.add_mutually_exclusive_group()
    forms.add_argument("--svg", action="store_true", help="print a picture")
    forms.add_argument("--record", action="store_true", help="print the game record")
    forms.add_argument("--json", action="store_true", help="print JSON")


def play(options: Namespace) -> None:
    """play in the terminal"""
    if options.game == ["-"]:
        raise SeasonsError(
            "play reads your moves from standard input, so give the game another way"
        )
    Terminal(chosen_tree(options)).run()


def show(options: Namespace) -> None:
    """show a deal or a saved game"""
    tree = chosen_tree(options)
    game = tree.game
    if options.svg:
        sys.stdout.buffer.write(f"{picture(game.position)}\n".encode())
    elif options.record:
        print(seasons.dumps(tree), end="")
    elif options.json:
        print_json(
            asdict(game.view()),
            rules=str(game.rules),
            deal=game.number,
            moves=game.moves,
            legal_moves=game.legal_moves(),
            won=game.won,
        )
    else:
        print(coloured(str(game)))


class Terminal:
    def __init__(self, tree: Tree) -> None:
        self._take_up(tree)
        self._plain: dict[str, Callable[[], str]] = {
            "undo": lambda: self._step(self.game.undo),
            "redo": lambda: self._step(self.game.redo),
            "hint": lambda: hint_text(self.game),
            "follow": self._follow,
            "moves": lambda: "\n".join(wrapped(self.game.legal_moves())) or "No move is legal.",
            "rules": self._rules,
            "solve": lambda: solution_text(seasons.solve(self.game)),
            "review": lambda: review_text(seasons.review(self.game), every_swing=True),
            "principles": principles_text,
            "restart": lambda: self._step(lambda: self.game.go_to(0)),
            "help": lambda: HELP,
        }

    def _take_up(self, tree: Tree) -> None:
        self.game, self._tree = tree.game, tree
        self._stops = set(range(len(tree.main_line)))
        """The counts of moves at which undo and redo stop; a loaded game's moves all are."""
        self._own_records = {seasons.dumps(tree)}
        """As this game was opened or saved. A file that holds one of these is this game's."""

    def _whole(self) -> Tree:
        """The game as it stands, with the notes that it came with."""
        self._tree.follow(self.game)
        return self._tree

    def _way_back(self) -> str:
        with suppress(SeasonsError):  # The game may be too long for a link.
            if self.game.moves and not self.game.won:
                return f"To go on later: seasons play {to_link(self._whole())}"
        return ""

    def run(self) -> None:
        if sys.stdin.isatty():
            with suppress(ImportError):
                import readline  # noqa: F401  (Importing it gives `input` editing and history.)
        print(
            coloured(f"{self.game}\n\nType a move such as 7H-3, d to draw, h for a hint, or help.")
        )
        with suppress(EOFError, KeyboardInterrupt):
            while (reply := self._reply(input("> "))) is not None:
                print(coloured(f"{reply}\n"))
        if way_back := self._way_back():
            print(f"\n{way_back}")

    def _reply(self, line: str) -> str | None:
        """What to print in answer to a line; None to leave."""
        word, _, rest = " ".join(line.split(maxsplit=1)).partition(" ")
        word, rest = _SHORT.get(word.lower(), word.lower()), rest.strip()
        try:
            if word == "quit":
                return None
            if word == "save":
                return self._save(rest.strip("\"'"))
            if word == "why":
                moves = self._meant(self.game, rest) if rest else self.game.legal_moves()
                if rest and moves[1:]:
                    raise SeasonsError(f"that is the moves {' '.join(moves)}: ask about one")
                answers = [seasons.why(self.game, move) for move in moves]
                return "\n".join(map(str, answers)) or "No move is legal."
            if word == "new":
                way_back = self._way_back()
                self._take_up(Tree(Game(rest or None, self.game.rules)))
                return f"{way_back}\n\n{self._table()}".lstrip()
            if word in self._plain:
                return f"Type {word} on its own." if rest else self._plain[word]()
            typed = [item for line in lines_of(line) for item in items_of(line.text)]
            return self._play(typed)
        except SeasonsError as error:
            return f"No: {one_line(str(error))}."
        except KeyboardInterrupt:
            return "Stopped."

    def _table(self) -> str:
        cheer = "\n\nYou won! Type review, new or quit." if self.game.won else ""
        return f"{self.game}{cheer}"

    def _play(self, items: Sequence[str]) -> str:
        trial, before = self.game.copy(), len(self.game.moves)
        for item in items:
            trial.play(*self._meant(trial, item))
        if moves := trial.moves[before:]:
            self.game.play(*moves)
            self._stops = {stop for stop in self._stops if stop <= before} | {len(trial.moves)}
        return self._table()

    def _meant(self, game: Game, item: str) -> list[Move]:
        position = game.position
        if item.lower() == "d":
            return [REDEAL if REDEAL in game.legal_moves() else DRAW]
        if item.isalpha() and len(item) > 2 and item.lower() not in (DRAW, REDEAL):
            known = [*self._plain, DRAW, REDEAL, "save", "new", "quit", "why"]
            guess = difflib.get_close_matches(item.lower(), known, n=1) or ["help"]
            raise NotationError(f"{quoted(item)} is not a move or a command; try {guess[0]}")
        try:
            card = Card(item)
        except NotationError:
            move = Move(item)
            return run_moves(position, move.card, move.pile) if move.card and move.pile else [move]
        if card == position.wanted(card.suit):
            return [to_foundation(card)]
        numbers = range(1, len(position.tableau) + 1)
        for number in sorted(numbers, key=lambda number: not position.tableau[number - 1]):
            with suppress(SeasonsError):
                return run_moves(position, card, number)
        raise SeasonsError(f"{card} has nowhere to go")

    def _follow(self) -> str:
        hint = seasons.hint(self.game)
        text = str(hint) if hint else hint_text(self.game)
        return f"{text}\n\n{self._play(hint.moves)}" if hint else text

    def _step(self, step: Callable[[], None]) -> str:
        step()
        while len(self.game.moves) not in self._stops:
            step()
        return self._table()

    def _rules(self) -> str:
        topics = list(rulebook(self.game.rules).items())
        if isinstance(fits := self.game.rules.fits, OwnRule):
            tops = [pile[-1] for pile in self.game.position.tableau if pile]
            topics += [("Now", f"{what_goes_on(top, fits.table[top])}.") for top in tops]
        return "\n".join(
            textwrap.fill(f"{topic}: {text}", 79, subsequent_indent="  ") for topic, text in topics
        )

    def _save(self, path: str) -> str:
        if not path:
            raise SeasonsError("say where, as in: save game.txt")
        tree = self._whole()
        if os.path.lexists(full_path(path)) and not self._may_replace(path, tree):
            return "Not saved."
        seasons.save(tree, path)
        self._own_records.add(seasons.dumps(tree))
        return f"Saved to {one_line(path)}."

    def _may_replace(self, path: str, tree: Tree) -> bool:
        try:
            earlier = Tree.load(path)
        except SeasonsError:
            raise SeasonsError(f"{path!r} exists and is not a game record") from None
        if seasons.dumps(earlier) in self._own_records:
            return True
        if earlier.is_annotated:
            raise SeasonsError(f"{path!r} has variations or comments, so choose another name")
        old, new = ([node.position for node in each.main_line] for each in (earlier, tree))
        if old == new[: len(old)]:  # Nothing would be lost.
            return True
        answer = input(f"{one_line(path)} holds {heading(earlier.game)}. Replace it? (yes/no) ")
        return answer.strip().lower() in ("y", "yes")
