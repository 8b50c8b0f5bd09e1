"""How the card table uses its room, and what it draws."""

from itertools import combinations
from random import Random

import pytest
from playwright.sync_api import expect

from seasons import Game, Rules
from seasons.drawing.places import columns, places
from tests.browser.table_rig import rig as rig
from tests.games import nearly_won

# The felt that the play page leaves at 320x568, 390x844, 844x390 and 1366x657.
USUAL_FELTS = [(320, 384), (390, 660), (572, 390), (978, 657)]
OTHER_FELTS = [(360, 500), (390, 480), (568, 270), (312, 320), (900, 400), (820, 950), (1900, 1000)]
LAY_OUT = """async (cases) => {
    const { layOut } = await import("./layout.js");
    return cases.map(([[width, height], columns, places]) => {
        const { spots } = layOut({ width, height }, columns, places);
        const brief = ({ box, cards, folded }) => ({ box, top: cards.at(-1), folded });
        return Object.fromEntries([...spots].map(([id, spot]) => [id, brief(spot)]));
    });
}"""


def case(felt, lengths, waste=30):
    """A table whose piles have these lengths. Only the number of cards matters to a layout."""
    position = Game(1, Rules(piles=len(lengths))).position
    counts = {str(number): length for number, length in enumerate(lengths, 1)} | {"waste": waste}
    shown = [{**place, "cards": ["AS"] * counts.get(place["id"], 0)} for place in places(position)]
    return felt, columns(position), shown


def gap(a, b):
    return max(
        *(a[at] - b[at] - b[size] for at, size in (("x", "width"), ("y", "height"))),
        *(b[at] - a[at] - a[size] for at, size in (("x", "width"), ("y", "height"))),
    )


def test_any_piles_fit_without_overlap_and_no_move_shifts_another_piles_top_card(rig):
    random, cases = Random(1), []
    for felt in USUAL_FELTS + OTHER_FELTS:
        for piles in [*range(1, 9), 5, 5, 5, 5]:
            lengths = random.choices([0, 1, 2, 4, 6, 9, 13, 30], k=piles)
            changed = random.randrange(piles)
            after = [*lengths[:changed], random.randrange(20), *lengths[changed + 1 :]]
            cases.append((case(felt, lengths), case(felt, after, waste=3), str(changed + 1)))
    page = rig(Game(1)).page
    befores, afters = (page.evaluate(LAY_OUT, [each[at] for each in cases]) for at in (0, 1))
    for (((width, height), *_), _, changed), before, after in zip(
        cases, befores, afters, strict=True
    ):
        boxes = [spot["box"] for spot in before.values()]
        for box in boxes:
            assert 0 <= box["x"] <= width - box["width"], (width, height)
            assert 0 <= box["y"] <= height - box["height"], (width, height)
            assert box["width"] >= 44, (width, height, len(boxes))
        assert all(gap(a, b) >= 0 for a, b in combinations(boxes, 2)), (width, height)
        assert all(before[key]["top"] == after[key]["top"] for key in set(before) - {changed})


def test_five_piles_of_six_cards_do_not_fold_on_any_usual_screen(rig):
    layouts = rig(Game(1)).page.evaluate(LAY_OUT, [case(felt, [6] * 5) for felt in USUAL_FELTS])
    assert [[spots[key]["folded"] for key in "12345"] for spots in layouts] == [[0] * 5] * 4


def test_a_season_grows_with_its_foundation_and_no_label_lies_on_a_card(rig):
    game = nearly_won()
    table = rig(game, viewport={"width": 390, "height": 788})
    spring = table.root.locator(".seasons-season[data-suit=C]")
    seen = {}
    for count in 0, len(game.moves):
        game.go_to(count)
        table.catch_up()
        table.at_move(count)
        tree = spring.locator("[data-grows]").bounding_box()["height"]
        details = spring.locator("[data-from]:not([data-unborn])").count()
        seen[len(game.position.foundations[0])] = tree, details
    young, grown = (seen[size] for size in sorted(seen))
    assert grown[0] > 1.3 * young[0] and grown[1] > young[1] + 5

    boxes = "all => all.map(one => one.getBoundingClientRect().toJSON()).filter(box => box.width)"
    labels = table.root.locator(".seasons-next, .seasons-season-name, .seasons-number")
    cards = table.root.locator(".seasons-card:not([data-place=stock])").evaluate_all(boxes)
    assert len(labels.evaluate_all(boxes)) >= 9
    assert all(gap(label, card) >= -1 for label in labels.evaluate_all(boxes) for card in cards)


def test_large_cards_have_as_many_pips_as_their_rank_and_small_ones_a_big_index(rig):
    table = rig(Game(1), viewport={"width": 1366, "height": 900})
    pips = table.page.evaluate(
        """async () => {
            const { cardFace } = await import("./cards.js");
            const count = (face) => face.querySelectorAll(".seasons-middle [fill=currentColor]");
            return [..."A23456789T"].map((rank) => count(cardFace(`${rank}S`, "large")).length);
        }"""
    )
    assert pips == [rank + 1 for rank in range(1, 11)]  # One more is in the index at the foot.
    expect(table.card("9H").locator(".seasons-large")).to_be_visible()
    table.page.set_viewport_size({"width": 390, "height": 788})
    expect(table.card("9H").locator(".seasons-small")).to_be_visible()


@pytest.mark.parametrize("system", ["light", "dark"])
def test_the_players_theme_beats_jupyters_which_beats_the_systems(rig, system):
    page = rig(Game(1), color_scheme=system).page
    for jupyter, theme, expected in [
        (None, "auto", system),
        ("true", "auto", "light"),
        ("false", "auto", "dark"),
        ("false", "light", "light"),
        ("true", "dark", "dark"),
    ]:
        scheme = page.evaluate(
            """([jupyter, theme]) => {
                document.body.dataset.jpThemeLight = jupyter;
                table.setLook({ theme });
                return getComputedStyle(table.root).colorScheme;
            }""",
            [jupyter, theme],
        )
        assert scheme == expected
