"""Lesson 3: a board from widgets."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random

from seasons.classroom.puzzles import sample_game, sample_positions, unseen_deal, unseen_positions
from seasons.classroom.tester import Tester
from seasons.classroom.values import Given, Opaque, shown
from seasons.engine import SUITS, Card, Game, Position

PLACES = [*"12345", *SUITS]

Click = tuple[int, str, str | None, str, str | None, str]
"""The deal, the moves so far, the card held and the place; then the card held and the move."""


async def draw_button(tester: Tester) -> None:
    async for deal, drawn in tester.cases(
        [(1, 0), (1, 44)], lambda dice: [(unseen_deal(dice), dice.randint(3, 40))]
    ):
        game = Game(deal)
        game.play(*["draw"] * drawn)
        button = await tester.call(game)
        for clicks in range(3):
            if clicks:
                button = await tester.click(button, f"After click {clicks}, your button")
            if not (isinstance(button, Opaque) and button.button):
                tester.wrong(button, "a Button")
            _inspect_draw_button(tester, *button.button, 46 - drawn - clicks)


def _inspect_draw_button(tester: Tester, description: str, disabled: bool, left: int) -> None:
    if (in_stock := 46 - tester.seen.moves.count("draw")) != left:
        tester.fail(
            f"left {in_stock} cards in the stock, and there should be {left}. "
            "Give on_click the function itself, with no brackets, and draw once for each click."
        )
    if description != f"Draw ({left})":
        tester.fail(f"shows {shown(description)}, but it should show 'Draw ({left})'.")
    if disabled != (left == 0):
        tester.fail("should be disabled when the stock is empty, and only then.")


async def place_buttons(tester: Tester) -> None:
    some = [["stock"], ["stock", "waste"], ["1", "2", "3"]]
    async for places in tester.cases(some, lambda dice: [dice.sample(PLACES, 5)]):
        buttons = await tester.call(places, Given("on_place", "listener"))
        if not isinstance(buttons, dict) or set(buttons) != set(places):
            tester.wrong(buttons, "a dictionary with a Button for each place")
        if tester.seen.heard:
            tester.fail("called on_place before any click. Give on_click a function to call later.")
        for place in places:
            if not (isinstance(button := buttons[place], Opaque) and button.button):
                tester.fail(f"has {shown(button)} for {place!r}, which is not a Button.")
            await tester.click(button, f"With the places {places}, a click on {place!r}", place)
            if (heard := tester.seen.heard) != [place]:
                did = " and ".join(f"on_place({shown(each)})" for each in heard[:3]) or "nothing"
                tester.fail(f"called {did}, but it should call on_place({place!r}).")


async def click(tester: Tester) -> None:
    cases = [
        ("", None, "stock", None, "draw"),
        ("", None, "1", "2D", ""),
        ("draw draw", None, "waste", "5H", ""),
        ("", None, "D", "JD", ""),
        ("", None, "waste", None, ""),
        ("JC-F", None, "3", None, ""),
        ("", "2D", "1", None, ""),
        ("", "JC", "C", None, "JC-F"),
        ("JC-F", "2D", "3", None, "2D-3"),
        ("JC-F", "JD", "3", None, "JD-3"),
        ("", "2D", "stock", None, "draw"),
        ("draw", "7C", "waste", None, ""),
        ("draw", "2D", "waste", None, ""),
    ]
    on_deal_1: list[Click] = [(1, *case) for case in cases]
    async for deal, before, held, place, held_after, move in tester.cases(on_deal_1, _other_clicks):
        game = Game(deal)
        game.play(*before.split())
        answer = await tester.call(game, held and Card(held), place)
        tester.compare(answer, held_after, "That is the card now held.")
        played = " ".join(map(str, tester.seen.moves[len(game.moves) :]))
        if played != move:
            tester.fail(f"played {played or 'no move'}, but it should play {move or 'no move'}.")


def _other_clicks(dice: Random) -> Iterator[Click]:
    """The two clicks of some of a game's moves."""
    game = sample_game(deal := unseen_deal(dice))
    played = [(at, move, move.card) for at, move in enumerate(game.moves) if move.card]
    for at, move, card in played[:6]:
        before = " ".join(game.moves[:at])
        yield deal, before, None, _place_of(card, game.positions[at]), card, ""
        yield deal, before, card, str(move.pile or card.suit), None, move


def _place_of(card: Card, position: Position) -> str:
    piles = enumerate(position.tableau, start=1)
    return next((str(number) for number, pile in piles if card in pile), "waste")


async def destinations(tester: Tester) -> None:
    async for position in tester.cases(sample_positions()[::3], unseen_positions):
        legal = position.legal_moves()
        for card in [pile[-1] for pile in (position.waste, *position.tableau) if pile]:
            places = [str(move.pile or card.suit) for move in legal if move.card == card]
            await tester.expect_all([position, card], places, "places, as strings", _why_not)


def _why_not(place: str) -> str:
    if place in PLACES:
        return "the card cannot go there"
    return "a card goes to a pile, '1' to '5', or to a foundation, which has its suit's name"


IN_ORDER = [draw_button, place_buttons, click, destinations]
