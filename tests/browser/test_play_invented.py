"""Puzzles, invented rules and positions on the play page."""

from playwright.sync_api import expect

import seasons
from lite.play.reviews import summary_of
from seasons import Game, Rules, solve, strategies
from seasons.formats.links import to_link
from seasons.session.puzzles import easy_finish, numbered_puzzle
from tests.browser.play_page import PlayPage, game_after, saved
from tests.games import careless, one_up_or_down


def work_out(play, game):
    """Play the key moves with the mouse, and let the board finish."""
    for move in solve(game).moves:
        if easy_finish(game.position):
            break
        game.play(move)
        play.table.play(move)
    play.press("Finish")
    expect(play.table.message).to_contain_text("is solved")


def test_puzzles_are_solved_and_the_backup_keeps_that(regular):
    play, game = PlayPage(regular, "#puzzle=1"), numbered_puzzle(1).game()
    play.shows(game)
    play.table.play(strategies.greedy(game.view()))
    play.press("Wrong turn?")
    expect(play.table.message).to_contain_text("was the wrong turn")
    play.press("Take it back")
    play.shows(game)
    work_out(play, game)
    play.press("Next puzzle")
    play.shows(game := numbered_puzzle(2).game())
    play.reload()
    work_out(play, game)
    assert play.statistics() == {}
    backup = play.export()

    play = PlayPage(regular.store({}))
    play.import_file(backup.encode(), "Added")
    dialog = play.dialog("Practice")
    expect(dialog.locator("[data-result]")).to_have_count(2)
    for name in "Puzzle 1, solved with help", "Puzzle 2, solved":
        expect(dialog.get_by_role("link", name=name, exact=True)).to_be_visible()
    play.press("Play puzzle 3")
    play.shows(numbered_puzzle(3).game())


def test_practice_asks_the_players_own_mistakes_offline_and_remembers_a_miss(regular):
    waiting = len(summary_of(game := careless(20), seasons.review(game))["choices"])
    play = PlayPage(regular.store(saved(game)), "#deal=5")
    regular.context.set_offline(True)
    try:
        dialog = play.dialog("Practice")
        expect(dialog.get_by_role("status")).to_contain_text(f"{waiting} of your mistakes are")
        play.press("Start a round")
        expect(play.table.message).to_contain_text("Choice 1 of 10. You missed this one before.")
        play.table.click("stock")
        expect(play.table.message).to_contain_text("Your move draws")
        play.press("Next choice")
        expect(play.table.message).to_contain_text("Choice 2 of 10")
        asked = play.table.cards()
        play.reload()
        expect(play.table.message).to_contain_text("Choice 2 of 10")
        assert play.table.cards() == asked
    finally:
        regular.context.set_offline(False)
    revision = play.table.root.get_attribute("data-revision")
    PlayPage(regular).table.play("draw")
    expect(play.table.root).not_to_have_attribute("data-revision", revision)
    expect(play.table.message).to_contain_text("Choice 2 of 10")
    play.page.keyboard.press("Escape")
    play.shows(game_after("draw", deal=5))
    expect(play.dialog("Practice").get_by_role("status")).to_contain_text(f"{waiting - 1} of your")
    play.close_dialog()
    expect(play.dialog("Statistics")).to_contain_text("Your accuracy was")


def test_a_link_to_an_invented_game_plays_and_explains_itself(regular):
    rules = Rules(fits=one_up_or_down, draw=3)
    game = Game("Base: A\nPile 1: 7H 8C\nPile 2: 6D\nPile 3: KS\nStock: the rest", rules)
    play = PlayPage(regular, f"#game={to_link(game)}")
    play.table.drag("KS", "2")
    expect(play.table.message).to_contain_text("takes any 5 or any 7")
    play.table.drag("7H", "2")
    play.table.at_move(3)
    play.table.play("draw")
    game.play("8C-4", "7H-2", "8C-2", "draw")
    play.shows(game)
    dialog = play.dialog("How to play")
    expect(dialog).to_contain_text("Draw three cards at a time")
    expect(dialog.locator(".fits svg")).to_be_visible()
    play.close_dialog()
    assert play.game().positions == game.positions
