"""Stepping through code, in the built site's JupyterLite."""

from playwright.sync_api import expect

from tests.browser import lab
from tests.browser.lab import press, wait_until_stored
from tests.browser.table_driver import TableDriver
from tools.notebook_driver import PANEL

notebook, shared_notebook = lab.notebook, lab.shared_notebook

WRONG = """\
from seasons.classroom import check, step_through
def rank_after(rank):
    return rank % 13 + 1
def fits_on_pile(card, pile):
    if not pile:
        return True
    note = "</script><img src=x onerror=alert(1)> $a$"
    return rank_after(card.rank) == pile[-1]
check(fits_on_pile)"""
SIZED = ("felt", "cross")
RULE = 'import seasons\nstep_through(seasons.Game(1).position.refusal, "7H-2")'


def test_a_failed_check_is_stepped_through_by_keys_and_stays_in_the_saved_notebook(notebook):
    page = notebook.page
    loaded = "import seasons.classroom, seasons, os; os.listdir(seasons.__path__[0])"
    expect(notebook.run(loaded)).not_to_contain_text("tracing")

    output = notebook.run(WRONG)
    line = output.locator("[aria-current=step]")
    expect(line).to_be_hidden()
    output.get_by_text("Step through it").click()
    expect(line).to_contain_text("if not pile")
    expect(output.locator(".seasons-trace-expected")).to_contain_text("True")
    expect(output.locator(".seasons-trace-card")).to_have_count(2)

    press(output, "Next")
    page.keyboard.press("ArrowRight")
    expect(output.locator("[data-changed]")).to_contain_text("<img src=x onerror=alert(1)> $a$")
    page.keyboard.press("ArrowRight")
    expect(line).to_contain_text("rank % 13")
    page.keyboard.press("End")
    expect(output.locator(".seasons-trace-met")).to_have_text("1 == 'AH'")
    expect(output.locator("[aria-live]")).to_contain_text("1 == 'AH'")
    page.keyboard.press("ArrowLeft")
    expect(output.get_by_role("slider")).to_have_value("3")

    output = notebook.run(RULE)
    press(output, "Next")
    output.get_by_role("slider").fill("5")
    expect(output.locator(".seasons-card[data-selected]")).to_have_attribute("data-card", "7H")
    heights = [output.locator(f".seasons-{each}").bounding_box()["height"] for each in SIZED]
    assert heights[0] == heights[1]
    page.keyboard.press("End")
    expect(output.locator(".seasons-trace-answer")).to_contain_text("cannot go on")

    path = page.evaluate(f"{PANEL}.context.path")
    page.evaluate(f"{PANEL}.context.save()")
    wait_until_stored(page, path, "piles_build_down")
    page.reload()
    page.wait_for_function("window.jupyterapp")
    notebook.wait_until_idle()
    page.get_by_text("Step through it", exact=True).click()
    press(page.locator(".seasons-retraced"), "Next")
    expect(page.locator(".seasons-retraced [aria-current=step]")).to_contain_text("note =")


def test_inspect_shows_the_rule_that_refused_a_move(notebook):
    output = notebook.run("import seasons\nseasons.play(1)")
    table = TableDriver(output)
    press(output, "Inspect")
    table.drag("7H", "2")
    press(output, "Show me the rule")
    frame = output.frame_locator("iframe")
    expect(frame.get_by_role("slider")).to_be_focused()
    notebook.page.keyboard.press("End")
    expect(frame.locator(".seasons-trace-answer")).to_contain_text("7H cannot go on 9H")
    notebook.page.keyboard.press("Escape")
    expect(output.locator("iframe")).to_have_count(0)

    output = notebook.run('board = seasons.play(1, plain=True)\nboard.game.play("JC-F")\nboard')
    press(output, "Inspect")
    press(output, "Show me the rule")
    frame = output.frame_locator("iframe")
    frame.get_by_role("slider").press("End")
    expect(frame.locator(".seasons-trace-answer")).to_contain_text("None")
