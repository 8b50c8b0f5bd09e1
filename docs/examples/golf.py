"""Golf: clear seven piles onto the waste, going one rank up or down. Nothing goes on a king."""

from seasons.classroom import CardGame

PILES = ["1", "2", "3", "4", "5", "6", "7"]


def deal(deck):
    table = {"waste": deck[35:36], "stock": deck[36:]}
    for index, name in enumerate(PILES):
        table[name] = deck[index:35:7]
    return table


def may_move(table, source, target):
    if target != "waste":
        return False
    if source == "stock":
        return True
    card, top = table[source][-1], table["waste"][-1]
    return top.rank != 13 and abs(card.rank - top.rank) == 1


def won(table):
    return not any(table[name] for name in PILES)


game = CardGame(
    "Golf",
    layout=["1 2 3 4 5 6 7", "stock waste"],
    deal=deal,
    may_move=may_move,
    won=won,
    face_down=["stock"],
)
