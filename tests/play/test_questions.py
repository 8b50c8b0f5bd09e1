from base64 import b64encode
from datetime import date

import pytest

import seasons
from lite.play import questions
from seasons.engine.deals import daily_deal
from seasons.formats.links import tree_from_link
from seasons.session import handbook


def test_notes_are_shared_by_link_until_only_the_record_will_hold_them():
    tree = seasons.Tree(seasons.Game(1))
    tree.play(tree.root, "draw").comment = "Too soon."
    assert tree_from_link(handbook.share(tree)["position"]).nodes[1].comment == "Too soon."
    tree.root.comment = "Long. " * 1500 + "Done."
    shared = handbook.share(tree)
    assert shared["position"] is None
    assert seasons.Tree.loads(shared["record"]).root.comment == tree.root.comment


def test_a_deck_is_counted_as_it_is_typed():
    so_far = handbook.deck_so_far("q♥, 10 d\n7s")
    assert so_far["count"] == 3
    assert set(seasons.Game(1).deck) - set(so_far["left"]) == {"QH", "TD", "7S"}
    with pytest.raises(seasons.SeasonsError, match="7S appears twice, as cards 2 and 4"):
        handbook.deck_so_far("QH 7S TD 7s")


@pytest.mark.parametrize("today", ["2027-01-05", "2025-06-01", "2031-03-01"])
def test_the_dailies_run_to_tomorrow_whatever_the_date(today):
    days = questions.dailies(today)
    assert list(days)[-2] == today
    assert all(deal == str(daily_deal(date.fromisoformat(day))) for day, deal in days.items())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_a_file_is_read_in_any_encoding_that_json_allows(encoding):
    text = '{"name": "Zoë"}'
    assert questions.text_in(b64encode(text.encode(encoding)).decode()) == text


def test_the_statistics_know_a_deal_as_version_1_did():
    game = seasons.Game(617)
    assert questions.deal_of(game) == "617"
    assert questions.deal_of(seasons.Game(game.deck)) == "".join(game.deck)
