"""What the page asks of Python besides playing. None of these touches the game on the table."""

from binascii import a2b_base64
from datetime import date, timedelta
from itertools import groupby
from typing import Any

from seasons.engine import Game, SeasonsError
from seasons.engine.deals import FIRST_DAY, daily_deal
from seasons.formats.links import deal_code
from seasons.formats.records import dumps, main_line_of
from seasons.formats.tree import Tree
from seasons.reading.text import text_of
from seasons.session.dealer import daily_grade
from seasons.session.puzzles import GRADES, all_puzzles, puzzle_of
from seasons.words.rulebook import full_title
from seasons.words.sentences import quoted, say

Json = dict[str, Any]


def deal_of(game: Game) -> str:
    """What tells one deal from another in the statistics."""
    return "".join(game.deck) if game.deck and not game.number else deal_code(game)


def outline(whole: Game | Tree) -> Json:
    """Enough for the page to tell whether it has this game already."""
    game = main_line_of(whole)
    tree = whole if isinstance(whole, Tree) else Tree(whole)
    return {
        "rules": str(game.rules),
        "deal": deal_of(game),
        "moves": game.moves,
        "undone": game.redo_moves,
        "record": dumps(whole),
        "hasNotes": tree.is_annotated,
        "hidden": min(len(node.position.stock) for node in (tree.root, *tree.nodes)),
    }


def text_in(file: str) -> str:
    return text_of(a2b_base64(file)) or ""


def day_from(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise SeasonsError(
            say("{typed} is not a date such as {day}", typed=quoted(text), day=FIRST_DAY)
        ) from None


def dailies(today: str) -> dict[str, str]:
    """The deal of each day so far, and of tomorrow, which has begun in the east."""
    last = day_from(today) + timedelta(1)
    first = min(FIRST_DAY, last - timedelta(2))
    days = (first + timedelta(count) for count in range((last - first).days + 1))
    return {day.isoformat(): str(daily_deal(day)) for day in days}


def daily_grades(days: list[str]) -> dict[str, str | None]:
    return {day: daily_grade(day_from(day)) for day in days}


def puzzle_sets() -> list[Json]:
    """Each stretch of puzzles with the same rules and grade."""
    stretches = (list(found) for _, found in groupby(all_puzzles(), lambda p: (p.rules, p.grade)))
    return [
        {
            "title": full_title(puzzles[0].game().rules),
            "grade": say("{Grade}", grade=GRADES[puzzles[0].grade]),
            "numbers": [puzzle.number for puzzle in puzzles],
        }
        for puzzles in stretches
    ]


def puzzle_number(game: Game) -> int | None:
    puzzle = puzzle_of(game)
    return puzzle.number if puzzle else None
