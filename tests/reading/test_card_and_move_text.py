import pickle

import pytest

from seasons import Card, Move, NotationError


@pytest.mark.parametrize("text", ["TH", "th", "10H", "10h", "10♥", "T♥\ufe0f", " 10 ♡ ", "１０Ｈ"])
def test_a_card_reads_however_it_is_typed(text):
    card = Card(text)
    assert (card, card.rank, card.suit, card.name) == ("TH", 10, "H", "10 of hearts")


@pytest.mark.parametrize(
    "text", ["7H-3", "7h - 3", "7♥–3", "7H—3", "7H→3", "7H->3", "7H --> 3", "7H=>3", "7H\uf0e03"]
)
def test_a_move_reads_however_it_is_typed(text):
    move = Move(text)
    assert (move, move.kind, move.card, move.pile) == ("7H-3", "pile", "7H", 3)


def test_the_other_kinds_of_move():
    parts = [(m, m.kind, m.card, m.pile) for m in map(Move, ["DRAW", "Redeal", "10d-f"])]
    assert parts == [
        ("draw", "draw", None, None),
        ("redeal", "redeal", None, None),
        ("TD-F", "foundation", "TD", None),
    ]


@pytest.mark.parametrize("kind", [Card, Move])
@pytest.mark.parametrize("text", ["", "1H", "7X", "7H-", "7H-0", "7H-3 draw", None, 7, "x" * 9999])
def test_nonsense_is_refused_briefly(kind, text):
    with pytest.raises(NotationError, match="is not a") as refusal:
        kind(text)
    assert len(str(refusal.value)) < 200


def test_cards_and_moves_travel_between_processes():
    card, move = pickle.loads(pickle.dumps((Card("7H"), Move("7H-2"))))
    assert (card.rank, move.pile) == (7, 2)
