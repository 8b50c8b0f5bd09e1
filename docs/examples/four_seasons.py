"""Four Seasons, with no moving back. So the first card stays home, and shows the base rank."""

from seasons.classroom import CardGame

HOMES = ["C", "D", "H", "S"]
PILES = ["1", "2", "3", "4", "5"]


def deal(deck):
    table = {"stock": deck[6:][::-1], "waste": ()}
    for suit in HOMES:
        table[suit] = deck[:1] if deck[0].suit == suit else ()
    for index, name in enumerate(PILES, start=1):
        table[name] = (deck[index],)
    return table


def may_move(table, source, target):
    card, pile = table[source][-1], table[target]
    if source == "stock" or source in HOMES:
        return (source, target) == ("stock", "waste")
    if target in PILES:
        return not pile or card.rank % 13 + 1 == pile[-1].rank
    base_rank = next(table[suit][0].rank for suit in HOMES if table[suit])
    return target == card.suit and (card.rank - base_rank) % 13 == len(pile)


def won(table):
    return all(len(table[suit]) == 13 for suit in HOMES)


game = CardGame(
    "Four Seasons",
    layout=["stock C 1 D", "waste 2 3 4", ". H 5 S"],
    deal=deal,
    may_move=may_move,
    won=won,
    face_down=["stock"],
)
