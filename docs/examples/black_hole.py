"""Black Hole, by David Parlett: every card goes in the hole, one rank up or down. Ranks wrap."""

from seasons.classroom import CardGame


def deal(deck):
    cards = tuple(card for card in deck if card != "AS")
    table = {"hole": ("AS",)}
    for index in range(17):
        table[str(index + 1)] = cards[index::17]
    return table


def may_move(table, source, target):
    if target != "hole":
        return False
    gap = table[source][-1].rank - table["hole"][-1].rank
    return gap % 13 in (1, 12)


def won(table):
    return len(table["hole"]) == 52


game = CardGame(
    "Black Hole",
    layout=["1 2 3 4 5 6", "7 8 9 10 11 12", "13 14 15 16 17 hole"],
    deal=deal,
    may_move=may_move,
    won=won,
)
