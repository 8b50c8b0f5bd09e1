"""A hint and a review draw themselves in a cell."""

from html import escape

import seasons
from seasons import Game
from tests.games import careless


def test_a_hint_shows_its_table_and_its_reasons():
    hint = seasons.hint(Game(1))
    html = hint._repr_html_()
    assert ("<img" in html, escape(hint.aim) in html) == (True, True)
    assert all(move in html for move in hint.moves)


def test_a_review_shows_its_chart_and_every_mistake():
    review = seasons.review(careless(), budget=12_000)
    html = review._repr_html_()
    assert "Win chance by move" in html
    assert f"Accuracy {round(100 * review.accuracy)}%" in html
    assert {escape(mistake.text) in html for mistake in review.distinct_mistakes()} == {True}
