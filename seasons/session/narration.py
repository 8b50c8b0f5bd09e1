"""Moves in words, for screen readers and for plans that come without reasons."""

from collections.abc import Sequence

from seasons.drawing.places import ends, place_name, places
from seasons.engine import Card, Move, Position
from seasons.words.sentences import say, say_count, series, together


def instruction(position: Position, move: Move) -> str:
    """A move that is still to be made. It gives away no hidden card."""
    if move.card is None:
        return say("Draw a card.") if move.kind == "draw" else say("Turn the waste over.")
    source, target = map(place_name, ends(position, move))
    return say(
        "Move the {card} from {source} to {target}.",
        card=move.card.name,
        source=source,
        target=target,
    )


def what_happened(before: Position, moves: Sequence[Move], after: Position) -> str:
    """A move that has been made, or several."""
    if len(moves) > 1:
        cards = {move.card for move in moves}
        if moves[-1].pile and None not in cards:
            return say_count(
                "Moved {count} card, ending on pile {pile}.",
                "Moved {count} cards, ending on pile {pile}.",
                len(cards),
                pile=moves[-1].pile,
            )
        return say_count("Played {count:,} move.", "Played {count:,} moves.", len(moves))
    move = moves[0]
    if move.kind == "draw":
        left = say_count("{count} left.", "{count} left.", after.stock_size)
        return together(_drew(after.waste[len(before.waste) :]), left)
    if move.card is None:
        return say("Turned the waste over.")
    source, target = ends(before, move)
    moved = say("Moved the {card} to {place}.", card=move.card.name, place=place_name(target))
    if cards_left := next(place["cards"] for place in places(after) if place["id"] == source):
        top = cards_left[-1].name
        return together(moved, say("{Place} shows the {card}.", place=place_name(source), card=top))
    return together(moved, say("{Place} is empty.", place=place_name(source)))


def _drew(cards: Sequence[Card]) -> str:
    first, *later = cards
    if not later:
        return say("Drew the {card}.", card=first.name)
    rest = series([say("then the {card}", card=card.name) for card in later])
    return say("Drew the {card}, {rest}.", card=first.name, rest=rest)
