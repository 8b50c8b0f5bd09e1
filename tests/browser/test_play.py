"""Playing on the front page."""

import json
import re

from playwright.sync_api import expect

import seasons
from seasons.engine import DECK
from seasons.formats.links import to_link
from seasons.session.modes.guide import CUES
from tests.analysis.beginners import beginners_game, coachs_game
from tests.browser.play_page import (
    BY_HAND,
    HOLD_PYTHON,
    WINNABLE_DEAL,
    PlayPage,
    game_after,
    saved,
    winning_moves,
)
from tests.browser.table_driver import laid_out
from tests.browser.visitor import PHONE
from tests.host import Host


def test_a_whole_game_by_touch_is_won_and_counted_once(regular):
    play = PlayPage(regular, f"#deal={WINNABLE_DEAL}")
    play.page.set_viewport_size(PHONE["viewport"])
    expect(play.notice).to_contain_text("New to Four Seasons?")
    assert play.statistics() == {}
    moves = winning_moves()
    for count, move in enumerate(moves[:BY_HAND], start=1):
        if move.card:
            play.table.touch_drag(move.card, str(move.pile or move.card.suit))
        else:
            play.table.tap("stock")
        play.table.at_move(count)
    play.table.hurry(game_after(*moves[:BY_HAND]), moves[BY_HAND:])
    expect(play.table.message).to_contain_text("You won")
    one_win = {"Played": "1", "Won": "1", "Win rate": "100%", "Won without help": "1"}
    one_win |= {"Streak": "1", "Best streak": "1", "Fewest moves": str(len(moves))}
    time = play.statistics()["Four Seasons"]["Best time"]
    assert re.fullmatch(r"\d+:\d\d", time)
    one_win = {"Four Seasons": one_win | {"Best time": time}}
    assert play.statistics() == one_win

    play.press("Undo")
    play.table.at_move(len(moves) - 1)
    play.menu("Redo")
    play.table.at_move(len(moves))
    play.reload()
    assert play.statistics() == one_win
    expect(play.notice).to_be_hidden()


def test_hints_and_peeking(regular):
    play = PlayPage(regular, f"#deal={WINNABLE_DEAL}")
    play.page.get_by_role("button", name="Hint", exact=True).press("Enter")
    expect(play.table.arrow).to_be_visible()
    play.page.keyboard.press("n")  # The focus is outside the table.
    beside = Host(game_after())
    beside.do("hint")
    beside.do("next")
    play.shows(beside.game)
    play.press("Back")
    play.shows(game_after())

    pane = play.analysis("Plans")
    play.press("Can this still be won?")
    expect(play.table.message).to_contain_text("yes, this can still be won")
    pane.get_by_role("button", name="Show a solution").click()
    play.press("Next")
    play.table.idle()
    assert play.table.cards() != laid_out(game_after().position)
    play.press("Close the analysis")
    play.shows(game_after())
    play.table.play("draw")
    play.menu("Restart")
    play.shows(game_after())
    play.page.keyboard.press("d")  # The menu has given the keys back to the table.
    play.shows(game_after("draw"))


def test_choosing_rules_and_a_deal(regular):
    play = PlayPage(regular, "#deal=617")
    chooser = play.dialog("Choose a game")
    chooser.get_by_label("Czarina").check()
    chooser.get_by_text("House rules", exact=True).click()
    chooser.get_by_label("Piles", exact=True).fill("9")
    play.press("Deal")
    expect(chooser.get_by_role("alert")).to_contain_text("from 1 to 8")
    chooser.get_by_label("Piles", exact=True).fill("7")
    chooser.get_by_label("A king may go on an ace").uncheck()
    expect(chooser.locator("#chosen-rules")).to_contain_text("nothing may go on an ace")
    chooser.locator("#deal").fill("<b>7H</b>")
    play.press("Deal")
    expect(chooser.get_by_role("alert")).to_contain_text("<b>")
    play.shows(seasons.Game(617))

    chooser.locator("#deal").fill(" 99999999999999999999 ")
    play.press("Deal")
    rules = seasons.Rules(piles=7, wrap=False, refill="waste")
    play.shows(seasons.Game(10**20 - 1, rules))
    expect(play.dialog("How to play").locator("#rulebook")).to_contain_text("The next 7 cards")
    play.close_dialog()

    chooser = play.dialog("Choose a game")
    chooser.get_by_role("radio", name="Four Seasons").check()
    chooser.get_by_label("New deals").select_option("Winnable")
    play.press("Deal")
    expect(play.table.message).to_contain_text("this deal can be won")
    play.table.play("draw")
    play.press("New deal")
    expect(play.table.message).to_contain_text("this deal can be won")
    assert seasons.solve(play.game()).verdict == "winnable"


def test_records_are_opened_as_people_save_them(regular):
    play = PlayPage(regular, "#deal=617")
    play.table.play("draw")
    assert seasons.dumps(play.game()) == seasons.dumps(game_after("draw", deal=617))

    def open_file(content):
        play.dialog("Your games")
        play.choose_file(lambda: play.press("Open a record"), "<i>game.txt", content)

    open_file(b"Deal: 617\nMoves: draw <u>")
    expect(play.notice).to_contain_text("<i>game.txt did not open. Line 2")
    open_file(b"draw " * 2_000_000)
    expect(play.notice).to_contain_text("Too large")
    play.shows(game_after("draw", deal=617))

    won = game_after(*winning_moves())
    open_file(seasons.dumps(won).replace("\n", "\r\n").encode("utf-16"))
    play.shows(won)
    expect(play.notice).to_contain_text("this game does not count")
    assert play.statistics()["Four Seasons"]["Won"] == "0"  # Those were not the player's moves.
    play.press("Go back to it")
    play.shows(game_after("draw", deal=617))

    open_file("Deal: 1\nMoves: JC–F (draw) draw".encode("cp1252"))
    play.press("Yes, they are other ways to play")
    play.shows(game_after("JC-F", "draw", deal=1))


def test_links_open_a_deal_or_a_position_and_keep_the_game_in_progress(regular):
    sender = PlayPage(regular, "#deal=12&rules=Florentine")
    sender.table.play("draw", "draw")
    share = sender.dialog("Share")
    sender.press("Copy the link to this position")
    expect(share.get_by_role("status")).to_contain_text("copied")
    position = sender.page.evaluate("navigator.clipboard.readText()")
    deal = share.locator("#deal-link").input_value()
    sender.page.close()

    regular.store(saved(game_after("draw", deal=617)))
    play = PlayPage(regular, position.removeprefix(regular.url))
    play.shows(game_after("draw", "draw", deal=12, rules="florentine"))
    assert play.page.url == regular.url
    play.press("Go back to it")
    play.shows(game_after("draw", deal=617))

    for broken, cause in [
        (position[:-3], "cut short"),
        (f"{regular.url}#game=99.{to_link(game_after())[2:]}", "newer Seasons"),
        (f"{regular.url}#deal=1&rules=%3Cimg%20src=x%3E", "no rule called 'src'"),
        (f"{regular.url}#game=%E0%A4%A", "not a link to a game"),
    ]:
        play.page.goto(broken)
        expect(play.notice).to_contain_text(cause)
        play.shows(game_after("draw", deal=617))
    play.page.goto(deal)
    play.shows(seasons.Game(12, "florentine"))
    play.dialog("Your games").get_by_text("Deal 617").click()
    play.shows(game_after("draw", deal=617))


def test_your_own_record_opens_as_the_same_game_and_its_win_counts(regular):
    *before, last = winning_moves()
    play = PlayPage(regular.store(saved(game_after(*before))))
    record = seasons.dumps(play.game())
    play.press("New deal")
    play.table.at_move(0)
    play.dialog("Your games")
    play.choose_file(lambda: play.press("Open a record"), "mine.txt", record.encode())
    play.shows(game_after(*before))
    play.table.play(last)
    assert play.figures() == ["1", "1", "100%", "1", "1", "1"]
    assert play.dialog("Your games").get_by_text(f"Deal {WINNABLE_DEAL}", exact=True).count() == 1


def test_a_win_is_reviewed_and_set_beside_the_coachs_game(regular):
    game = beginners_game(DECK, "piles=1 build=false")  # The coach has little to think about.
    play = PlayPage(regular.store(saved(game, deal=None)))
    figures = play.statistics()
    assert [tally["Won"] for tally in figures.values()] == ["1"]
    play.press("Review")
    expect(play.page.locator(".seasons-story")).to_contain_text("won")
    expect(play.page.locator(".seasons-review-chart svg")).to_have_count(0)  # No chance is known.

    coach = coachs_game(DECK, game.rules)
    play.press("Let the coach try")
    verdict = play.page.locator(".seasons-pane").get_by_role("status")
    expect(verdict).to_contain_text("You both" if coach.won else "You beat")
    expect(play.page.locator(".seasons-score").last).to_contain_text(f"{len(coach.moves)} moves")
    play.press("Watch it play")
    expect(play.table.message).to_contain_text("The coach's own game")
    play.press("Close the analysis")
    play.shows(game)
    assert play.statistics() == figures


def test_notes_are_kept_and_shared_and_never_count_as_the_readers_play(regular):
    game, words = game_after("draw", "draw", deal=1), '<b>"Zoë"</b> {draws} \\ too soon'
    play = PlayPage(regular.store(saved(game)))
    play.analysis("Moves")
    play.press("To the deal")
    play.table.idle()
    play.table.drag("JC", "C")
    expect(play.table.message).to_contain_text("variation")
    play.press("Comment")
    play.page.keyboard.insert_text(words)
    expect(play.table.message).to_have_text(words)
    play.reload()
    play.shows(game)
    assert [kept["seconds"] for kept in kept_games(play)] == [0]
    expect(play.dialog("Your games")).to_contain_text("with notes")
    play.close_dialog()
    link = play.dialog("Share").locator("#position-link").input_value()
    record = play.downloaded(lambda: play.press("Download the record"))
    assert seasons.Tree.loads(record).root.children[1].comment == words
    backup = play.export()

    play = PlayPage(regular.store({}), "#" + link.partition("#")[2])
    expect(play.notice).to_contain_text("This game has notes.")
    play.press("Read them")
    expect(play.page.locator(".seasons-move-list")).to_contain_text(words)
    play.press("Back to my game")
    play.table.play("draw")
    assert play.statistics() == {}
    play.import_file(backup.encode(), "1 saved game")
    assert record in [kept["kept"]["record"] for kept in kept_games(play)]


def kept_games(play):
    return [json.loads(text) for key, text in play.storage().items() if ".kept." in key]


def test_back_and_forward_go_between_games_and_a_reload_changes_nothing(regular):
    mine, linked = game_after("draw", deal=617), game_after("draw", "draw", deal=12)
    play = PlayPage(regular.store(saved(mine)))
    cards = play.table.place("3").bounding_box()
    play.follow("#deal=12")
    expect(play.notice).to_contain_text("has been kept")
    play.table.still()
    assert play.table.place("3").bounding_box() == cards
    play.table.play("draw", "draw")
    expect(play.notice).not_to_contain_text("has been kept")
    play.page.go_back()
    play.shows(mine)
    play.reload()
    play.shows(mine)
    play.page.go_forward()
    play.shows(linked)


def test_a_shared_link_has_nothing_that_markdown_or_a_chat_would_change(regular):
    game = seasons.Game(12, "florentine move_back=false")
    game.play(*["draw"] * 46, "redeal")
    link = to_link(game)
    assert all(mark in link for mark in ("_", "~", ".."))
    play = PlayPage(regular, f"#game={link}")  # As the last release wrote it.
    address = play.dialog("Share").locator("#position-link").input_value()
    fragment = address.removeprefix(regular.url)
    assert not any(mark in fragment for mark in ("_", "~", ".."))
    play.close_dialog()
    play.follow("#deal=1")
    play.follow(fragment)
    play.shows(game)


def test_typing_a_deck_and_house_rules(regular):
    deck = seasons.Game(617).deck
    play = PlayPage(regular, "#deal=1")
    chooser = play.dialog("Choose a game")
    field, count = chooser.locator("textarea#deal"), chooser.locator("#deal-help")
    field.fill(f"{' '.join(deck[:50])} {deck[50][0]}")
    expect(count).to_contain_text("50 of 52 cards")
    assert count.locator("p > *").count() == 2
    chooser.get_by_label("New deals").select_option("Winnable")
    play.page.mouse.click(2, 2)
    expect(chooser).to_be_hidden()

    play.reload()
    play.dialog("Choose a game")
    expect(chooser.get_by_label("New deals")).to_have_value("winnable")
    expect(count).to_contain_text("50 of 52 cards")
    field.fill(" ".join([*deck[:51], deck[2]]))
    expect(count).to_contain_text("twice, as cards 3 and 52")
    field.fill(" ".join(deck))
    expect(count).to_have_text("All 52 cards are there.")

    chooser.get_by_text("House rules", exact=True).click()
    for name, good in ("Piles", "6"), ("Redeals", "0"):
        chooser.get_by_label(name, exact=True).fill("")
        play.press("Deal")
        expect(chooser.get_by_role("alert")).to_contain_text(f"{name} needs a whole number from")
        chooser.get_by_label(name, exact=True).fill(good)
    chooser.get_by_label("A king may go on an ace").uncheck()
    play.press("Deal")
    play.shows(seasons.Game(deck, "piles=6 wrap=false"))
    play.table.play("draw")
    for entry in "Statistics", "Your games":
        dialog = play.dialog(entry)
        expect(dialog).to_contain_text("6 piles")
        assert "=" not in dialog.inner_text()
        play.close_dialog()
    expect(play.dialog("Choose a game").locator("#deal")).to_have_value("")


def test_a_friends_own_rule_is_shown_and_can_be_dealt_again(regular):
    rules = seasons.Rules(fits=lambda card, top: abs(card.rank - top.rank) == 1)
    play = PlayPage(regular, f"#game={to_link(seasons.Game(5, rules))}")
    expect(play.dialog("How to play").locator(".fits svg")).to_be_visible()
    play.close_dialog()
    play.dialog("Choose a game").locator("#deal").fill("6")
    play.page.evaluate(HOLD_PYTHON)
    play.page.keyboard.press("Enter")
    play.page.get_by_role("button", name="Deal", exact=True).dblclick()
    play.page.evaluate("letGo()")
    play.shows(seasons.Game(6, rules))
    assert play.game().rules == rules
    assert sum(key.startswith("seasons.kept.") for key in play.storage()) == 2


def test_the_guided_deal_is_played_by_its_arrows_and_counts_for_nothing(regular):
    play = PlayPage(regular)
    play.press("Learn in a minute")
    for number, cue in enumerate(CUES, start=1):
        expect(play.table.message).to_contain_text(cue.words[:12])
        move = seasons.Move(play.table.arrow.get_attribute("data-move"))
        if move.card:
            play.table.drag(move.card, str(move.pile or move.card.suit))
        else:
            play.table.click("stock")
        if number == 3:
            play.table.at_move(3)
            play.reload()
    expect(play.table.message).to_contain_text("That is every rule")
    assert play.statistics() == {}
    play.dialog("How to play")
    play.press("Play the one-minute guide")
    play.press("Skip the guide")
    expect(play.table.arrow).to_be_hidden()
    expect(play.notice).to_be_hidden()
    assert play.game().number


def test_the_menu_puts_first_what_the_moment_needs(regular):
    def groups():
        play.press("Menu")
        headings = play.page.locator("#menu h3:visible")
        expect(headings.first).to_be_visible()
        found = headings.all_text_contents(), play.page.inner_text("#menu")
        play.close_dialog()
        return found

    play = PlayPage(regular, "#deal=617")
    headings, words = groups()
    assert headings[0] == "Another game"
    assert "Restart" not in words
    play.table.play("draw")
    headings, words = groups()
    assert headings[0] == "This game"
    assert "Restart" in words
    play.follow(f"#game={to_link(game_after(*winning_moves()))}")
    assert groups()[0] == ["This game", "Another game", "More"]


def test_it_plays_and_shares_over_plain_http(visit, school_url):
    play = PlayPage(visit(school_url), "#deal=617")
    assert play.page.evaluate("'serviceWorker' in navigator") is False
    play.table.play("draw")
    play.reload()
    play.shows(game_after("draw", deal=617))
    share = play.dialog("Share")
    play.press("Copy the link to this deal")
    expect(share.get_by_role("status")).to_contain_text("copied")
    link = share.locator("#deal-link").input_value()
    play.close_dialog()
    field = play.dialog("Choose a game").locator("#deal")
    field.press("ControlOrMeta+v")
    expect(field).to_have_value(link)
