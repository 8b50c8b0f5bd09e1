"""Moving cards about with no regard for the rules, to set a position up."""

from dataclasses import replace

from seasons.engine.cards import DECK, SUITS, Card, foundation_order
from seasons.engine.position import Position
from seasons.engine.table import Pile


def placed(position: Position, card: Card, place: str) -> Position:
    """Put a card on a numbered pile, the "waste" or the "stock", with a pile's cards on it.

    Any other place means its foundation, which then gathers all the cards that go below it.
    """
    if not (place.isdigit() or place in ("waste", "stock")):
        order = foundation_order(position.base_rank, card.suit)
        home = order[
            : max(order.index(card) + 1, len(position.foundations[SUITS.index(card.suit)]))
        ]
        position = _without(position, home)
        piles = zip(SUITS, position.foundations, strict=True)
        return replace(position, foundations=tuple(home if s == card.suit else p for s, p in piles))
    piles_on_show = (*position.tableau, *position.foundations)
    cards = next((pile[pile.index(card) :] for pile in piles_on_show if card in pile), (card,))
    position = _without(position, cards)
    if place == "waste":
        return replace(position, waste=position.waste + cards)
    if place == "stock":
        return replace(position, stock=cards[::-1] + position.stock)
    numbered = enumerate(position.tableau, start=1)
    return replace(
        position, tableau=tuple(p + cards if str(n) == place else p for n, p in numbered)
    )


def turned(position: Position) -> Position:
    """One card from the stock to the waste; or, with no stock, the whole waste back."""
    if position.stock:
        return placed(position, position.stock[0], "waste")
    return replace(position, stock=position.waste, waste=())


def all_in_the_stock(position: Position) -> Position:
    on_show = tuple(card for card in DECK if card not in position.stock)
    return replace(_without(position, on_show), stock=position.stock + on_show)


def all_home(position: Position) -> Position:
    full = tuple(foundation_order(position.base_rank, suit) for suit in SUITS)
    return replace(_without(position, DECK), foundations=full)


def with_base_rank(position: Position, rank: int) -> Position:
    """A foundation that is not full no longer starts rightly, so it goes under the stock."""
    if rank == position.base_rank:
        return position
    loose = tuple(card for pile in position.foundations if len(pile) < 13 for card in pile)
    foundations = tuple(
        foundation_order(rank, suit) if len(pile) == 13 else ()
        for suit, pile in zip(SUITS, position.foundations, strict=True)
    )
    return replace(position, base_rank=rank, foundations=foundations, stock=position.stock + loose)


def _without(position: Position, cards: Pile) -> Position:
    def rest(pile: Pile) -> Pile:
        return tuple(card for card in pile if card not in cards)

    return replace(
        position,
        tableau=tuple(map(rest, position.tableau)),
        foundations=tuple(map(rest, position.foundations)),
        waste=rest(position.waste),
        stock=rest(position.stock),
    )
