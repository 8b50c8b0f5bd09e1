"""A tree as rows to read: one for each turn, with each variation under the move it replaces."""

from collections.abc import Mapping
from typing import Literal

from seasons.analysis.search.played_turns import turns_a_card
from seasons.engine import Card
from seasons.formats.tree import Node, Tree
from seasons.session.pane.state import ListedMove, MoveRow
from seasons.session.state import Giver
from seasons.words.sentences import say

Sign = Literal["", "mistake", "blunder", "good-luck", "bad-luck"]
PAGE = 1000
"""A longer list shows only the moves around the current one: its page, and one on each side."""
_GIVERS: dict[Giver, str] = {
    "hint": say("from a hint"),
    "solution": say("from a solution"),
    "finish": say("from Finish"),
    "link": say("from a link"),
}


def move_rows(
    tree: Tree, marks: Mapping[int, Sign], givers: Mapping[Node, Giver], page: int = 0
) -> list[MoveRow]:
    """`marks` go by the number of a move on the main line. Each begins a row, which bears it."""
    nodes, rows = tree.nodes, list[MoveRow]()
    for index, node in enumerate(nodes):
        if node.parent is None or node.move is None or abs(index // PAGE - page) > 1:
            continue
        before, earlier = node.parent.position, node.parent.parent
        mark: Sign = "" if node.level else marks.get(node.number, "")
        giver = givers.get(node)
        goes_on = node.parent is nodes[index - 1] and not node.starts_variation
        is_same_turn = earlier and not turns_a_card(earlier.position, before)
        is_set_apart = mark or node.parent.comment or givers.get(node.parent) != giver
        if is_set_apart or not (rows and goes_on and is_same_turn):
            rows.append(
                MoveRow(
                    level=node.level,
                    number=node.number,
                    startsVariation=node.starts_variation,
                    givenBy=_GIVERS[giver] if giver else "",
                    moves=[],
                    comment="",
                )
            )
        pile = before.tableau[node.move.pile - 1] if node.move.pile else ()
        rows[-1]["moves"].append(
            ListedMove(
                node=node.id,
                move=node.move,
                onto=pile[-1] if pile else None,
                turned=_turned(node.parent, node),
                mark=mark,
            )
        )
        rows[-1]["comment"] = node.comment
    return rows


def _turned(before: Node, after: Node) -> list[Card]:
    stock = before.position.stock
    return list(stock[: max(0, len(stock) - len(after.position.stock))])
