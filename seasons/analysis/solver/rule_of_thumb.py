"""The rule-of-thumb player. The solver tries it too, so that it misses none of its wins."""

from __future__ import annotations

from seasons.analysis.search.packing import height
from seasons.analysis.search.work import Work
from seasons.engine import REDEAL, Card, IllegalMoveError, Move, Position, View
from seasons.engine.rules import OwnRule, fit_table
from seasons.engine.runs import run_moves


def rule_of_thumb(view: View) -> Move | list[Move] | None:
    """What a careful beginner does: play up, make spaces, build, and spend spaces with care."""
    moves = [move for move in view.legal_moves() if is_progress(view, move)]
    home = [move for move in moves if move.kind == "foundation"]
    building = [move for move in moves if move.pile and view.tableau[move.pile - 1]]
    filling = [move for move in moves if move.pile and not view.tableau[move.pile - 1]]
    turning = [move for move in moves if move.card is None]
    if home:
        return home[0]
    if joining := _joining_two_piles(view):
        return joining
    if filling and turning and not _deserves_a_space(view, view.waste[-1]):
        filling = []
    if isinstance(view.rules.fits, OwnRule):
        # An invented rule may let a card cover one that is needed before it: a last resort.
        building.sort(key=lambda move: abs(_lead(view, move)))
        turning += [move for move in building if _lead(view, move) < 0]
        building = [move for move in building if move not in turning]
    return next(iter(building + filling + turning), None)


def win_by_rule_of_thumb(position: Position, most: int) -> Work[tuple[Move, ...]]:
    """Its moves from here, if it wins within about this many."""
    line: list[Move] = []
    redealt = set()
    while len(line) < most and (answer := rule_of_thumb(position.view())):
        if answer == REDEAL:
            if (position.tableau, position.waste) in redealt:
                break  # A whole pass has changed nothing, and no further one would.
            redealt.add((position.tableau, position.waste))
        for move in answer if isinstance(answer, list) else [answer]:
            position = position.after(move)
            line.append(move)
        yield len(line)
    return tuple(line) if position.won else ()


def is_progress(view: View, move: Move) -> bool:
    """A player who makes only such moves can never go round in a circle."""
    return move.kind != "pile" or view.waste[-1:] == (move.card,)


def _joining_two_piles(view: View) -> list[Move]:
    """Moves that carry one whole pile onto another, and so make a space."""
    piles = [(number, pile) for number, pile in enumerate(view.tableau, start=1) if pile]
    fits = fit_table(view.rules)
    for _, source in piles:
        for number, target in piles:
            card, top = source[0], target[-1]
            if card in fits[top] and height(view, card) < height(view, top):
                try:
                    return run_moves(view, source[0], number)
                except IllegalMoveError:
                    continue  # There are too few spaces, or the pile is no run.
    return []


def _deserves_a_space(view: View, card: Card) -> bool:
    """The last space is kept for a card that its foundation will want soon."""
    wait = height(view, card) - height(view, view.wanted(card.suit) or card)
    return wait <= 4 or view.tableau.count(()) > 1


def _lead(view: View, move: Move) -> int:
    """By how many ranks the waste's card is needed sooner than the card that it would cover."""
    return height(view, view.tableau[int(move[-1]) - 1][-1]) - height(view, view.waste[-1])
