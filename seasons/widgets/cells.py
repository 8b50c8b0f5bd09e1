"""How a hint, a review, a tree and a refusal show in a cell. Like the API, they speak English."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from html import escape
from types import TracebackType

from seasons.analysis.explain.hints import Hint
from seasons.analysis.review.report import Review
from seasons.analysis.search.packing import imagined
from seasons.drawing.chart import chart
from seasons.drawing.position import line_arrows, picture
from seasons.drawing.svg import image_tag
from seasons.engine import SeasonsError
from seasons.formats.tree import Tree
from seasons.widgets.replays import MOST_MOVES, moves_in, replay, still_picture
from seasons.words.catalogue import ENGLISH


def as_html(shown: Hint | Review | Tree) -> str:
    if isinstance(shown, Hint):
        return _hint(shown)
    return _review(shown) if isinstance(shown, Review) else _tree(shown)


def _tree(tree: Tree) -> str:
    if moves_in(tree) > MOST_MOVES:
        return still_picture(tree.game, repr(tree), ENGLISH)
    return replay(tree).html()


def _hint(hint: Hint) -> str:
    steps = "".join(
        f"<li><code>{move}</code> {escape(reason)}</li>"
        for move, reason in zip(hint.moves, hint.reasons, strict=True)
    )
    words = f"<p><b>{escape(hint.aim)}</b></p><ol>{steps}</ol>{_paragraph(hint.prospects or '')}"
    if hint.view is None:
        return words
    drawn = picture(hint.view, line_arrows(imagined(hint.view), hint.moves))
    return _beside(image_tag(drawn, "The table, with arrows for the first moves"), words)


def _review(review: Review) -> str:
    luck = [swing for swing in (review.best_luck, review.worst_luck) if swing]
    mistakes = review.distinct_mistakes()
    items = "".join(f"<li>{escape(swing.text)}</li>" for swing in mistakes)
    words = _paragraph(" ".join(review.opening() + review.story()))
    words += f"<ol>{items}</ol>" if items else ""
    words += "".join(map(_paragraph, [*(swing.text for swing in luck), *review.caveats()]))
    if review.chances is None:
        return words
    drawn = chart(review.chances, review.moves, mistakes, luck)
    # An image cannot take its ink from the page, so it brings its own paper.
    paper = '<div style="background-color: #fff; border-radius: 8px">{}</div>'
    return _beside(paper.format(image_tag(drawn, "Win chance by move")), words)


def _paragraph(text: str) -> str:
    return f"<p>{escape(text)}</p>"


def _beside(image: str, words: str) -> str:
    return (
        '<div style="display: flex; flex-wrap: wrap; gap: 16px; align-items: flex-start">'
        f'<div style="width: 420px; max-width: 100%">{image}</div>'
        f'<div style="flex: 1 1 260px; min-width: 0">{words}</div></div>'
    )


def brief_traceback(error: SeasonsError) -> list[str]:
    """The user's own lines and the reason. Where their function raised, its lines follow on."""
    from IPython.core.interactiveshell import InteractiveShell

    steps = [*_steps(error.__traceback__)]
    if error.__cause__:
        steps += _steps(error.__cause__.__traceback__)
    theirs = None
    for step in reversed(steps):
        package = str(step.tb_frame.f_globals.get("__name__")).partition(".")[0]
        if package != "seasons" and package not in sys.stdlib_module_names:
            theirs = TracebackType(theirs, step.tb_frame, step.tb_lasti, step.tb_lineno)
    alone = type(error)(str(error))  # Or IPython would draw the cause again, in full.
    formatter = InteractiveShell.instance().InteractiveTB
    return list(formatter.structured_traceback(type(error), alone, theirs))


def _steps(step: TracebackType | None) -> Iterator[TracebackType]:
    while step:
        yield step
        step = step.tb_next
