from pathlib import Path

from tests.browser.play_page import PlayPage, game_after, saved

MONKEY = (Path(__file__).parent / "play_monkey.js").read_text("utf-8")


def come_to_rest(play):
    """Stop auto-play and searches, close whatever opens late, and go back from any analysis.

    The way back may lie under a viewer, a card in hand and a notice, and each takes one Escape.
    """
    play.wait_until(
        """async () => {
            const table = document.querySelector(".seasons-table");
            for (let calm = 0; calm < 4; calm += 1) {
                const state = table.dataset.revision, open = document.querySelector("dialog[open]");
                open?.close();
                table.dispatchEvent(new KeyboardEvent("keydown", { key: "Escape" }));
                await new Promise((wake) => setTimeout(wake, 200));
                const wayBack = table.querySelector('.seasons-offer[data-type="resume"]');
                wayBack?.click();
                const still = table.dataset.busy === "false" && table.dataset.revision === state;
                if (open || wayBack || !still) return false;
            }
            return true;
        }"""
    )


def test_a_monkey_leaves_the_table_the_engine_and_the_storage_in_agreement(regular):
    play, states = PlayPage(regular, "#deal=617"), 0
    play.page.set_viewport_size({"width": 360, "height": 640})  # Small frames are quick to paint.
    for seed, motion, count in (1, "no-preference", 250), (2, "reduce", 500), (3, "reduce", 500):
        play.page.emulate_media(reduced_motion=motion)
        play.page.evaluate(f"(options) => {{ {MONKEY} return monkey(options); }}", [seed, count])
        come_to_rest(play)
        states += int(play.table.root.get_attribute("data-revision"))
        game = play.game()
        play.shows(game)
        play.reload()
        play.shows(game)
    play.page.keyboard.press("h")
    play.reload()  # In the middle of a search.
    play.shows(game)
    assert states > 140
    for tally in play.statistics().values():
        assert int(tally["Won"]) <= int(tally["Played"])


def test_a_game_of_ten_thousand_moves_plays_on(regular):
    game = game_after(deal=617)
    there, back = next(
        (move, back)
        for move in game.legal_moves()
        for back in game.position.after(move).legal_moves()
        if game.position.after(move).after(back) == game.position
    )
    game.play(*[there, back] * 5000)
    play = PlayPage(regular.store(saved(game)))
    play.table.play("draw")
    play.reload()
    play.press("Undo")
    play.shows(game)
