"""One function for each command. Its docstring is its help."""

from __future__ import annotations

import json
import os
import sys
from argparse import Namespace
from concurrent.futures import ProcessPoolExecutor
from contextlib import nullcontext
from dataclasses import asdict
from pathlib import Path

import seasons
from seasons.analysis.progress_bar import with_progress
from seasons.classroom import marking
from seasons.cli.sources import game_from, strategy_from
from seasons.cli.terminal import Session, hint_text, solution_text
from seasons.cli.text import coloured, one_line
from seasons.engine import Game, SeasonsError
from seasons.engine.printing import counted

JSON_FORMAT = 1


def play(options: Namespace) -> None:
    """play in the terminal"""
    if options.game == ["-"]:
        raise SeasonsError(
            "play reads your moves from standard input, so give the game another way"
        )
    Session(_game(options)).run()


def show(options: Namespace) -> None:
    """show a deal or a saved game"""
    game = _game(options)
    if options.svg:
        sys.stdout.buffer.write(f"{game._repr_svg_()}\n".encode())
    elif options.record:
        print(seasons.dumps(game), end="")
    elif options.json:
        _print_json(
            asdict(game.view()),
            rules=str(game.rules),
            deal=game.number,
            moves=game.moves,
            legal_moves=game.legal_moves(),
            won=game.won,
        )
    else:
        print(coloured(str(game)))


def hint(options: Namespace) -> None:
    """ask the coach, which never looks at the stock"""
    game = _game(options)
    advice = seasons.hint(game, options.budget)
    if options.json:
        _print_json({"hint": advice and asdict(advice), "won": game.won})
    else:
        print(coloured(hint_text(game, advice)))


def solve(options: Namespace) -> None:
    """look at the stock and search for a win"""
    solution = seasons.solve(_game(options), options.budget)
    if options.json:
        _print_json(asdict(solution))
    else:
        print(coloured(solution_text(solution)))


def review(options: Namespace) -> None:
    """tell luck from mistakes in a saved game"""
    result = seasons.review(_game(options), options.budget)
    if options.json:
        fields = {name: value for name, value in asdict(result).items() if name != "progress"}
        _print_json(fields, summary=result.summary())
    else:
        print(coloured("\n".join(result.summary())))


def simulate(options: Namespace) -> None:
    """play many deals with one strategy"""
    strategy = strategy_from(options.strategy)
    jobs = min(options.jobs, os.cpu_count() or 1)
    with ProcessPoolExecutor(jobs) if jobs > 1 else nullcontext() as executor:
        result = seasons.simulate(
            strategy,
            options.deals,
            options.rules,
            max_moves=options.max_moves,
            time_limit=options.time_limit,
            executor=executor,
        )
    if options.json:
        names = ("strategy", "games", "wins", "capped", "interval")
        _print_json(
            {name: getattr(result, name) for name in names},
            rules=str(result.rules),
            outcomes=[outcome._asdict() for outcome in result.outcomes],
        )
    else:
        print(result)


def mark(options: Namespace) -> None:
    """check a folder of handed-in lessons; this RUNS the students' code as you"""
    output, folder = Path(options.output), Path(options.folder)
    notebooks = marking.notebooks_in(folder)
    try:
        # Opened now, so that a bad name is known before the wait; emptied only after it.
        with output.open("a+b") as file:
            file.seek(0)
            heading = marking.as_csv([])
            if file.read(len(heading)) not in (b"", heading):
                raise SeasonsError(
                    f"{options.output!r} holds something else: choose another --output"
                )
            waiting = with_progress(notebooks, len(notebooks), "marking")
            everyone = [marking.marks_for(path, folder, options.time_limit) for path in waiting]
            file.truncate(0)
            file.write(marking.as_csv(everyone))
    except OSError as error:
        raise SeasonsError(f"cannot write {options.output!r}: {error.strerror or error}") from error
    print(f"Marked {counted(len(everyone), 'notebook')} into {one_line(options.output)}")


def _game(options: Namespace) -> Game:
    return game_from(options.game, options.rules, options.at)


def _print_json(fields: dict[str, object], **more: object) -> None:
    print(json.dumps({"format": JSON_FORMAT, **fields, **more}))
