"""Two weeks of a term on the marking page, on a phone in dark mode."""

import io
import re

import openpyxl
import pytest
from playwright.sync_api import Error, expect

from seasons.classroom.markbook.book import ABSENT
from tests.browser.lab import press
from tests.browser.test_marking_page import drop, finished, saved
from tests.browser.visitor import PATIENCE, PHONE
from tests.classroom.handed_in import first_sheet, lesson, moodle, notebook, write, zipped

LIST = "Klasa;Imię;Nazwisko;Nr\n7b;Ann;Lee;1\n7b;Ben;Ode;2\n7b;Cy;Orr;3"
SHEET = (
    "Identifier,Full name,Status,Grade,Maximum Grade,Last modified (grade)\r\n"
    "Participant 7,Ann Lee,,,100.00,-\r\nParticipant 8,Cy Orr,,,100.00,-\r\n"
)
EVERYTHING_STORED = """async () => [
    ...Object.keys(localStorage), ...Object.keys(sessionStorage), document.cookie,
    ...(await indexedDB.databases()).map(({name}) => name),
].filter(Boolean)"""
IS_TOO_WIDE = "document.documentElement.scrollWidth > innerWidth"


def test_a_term_survives_accidents_and_ends_with_its_tab(visit, hosting, site_url, tmp_path):
    visitor, asked = visit(site_url, color_scheme="dark", **PHONE), []
    page = visitor.new_page()
    page.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.accept()))
    cells, short = page.locator("#term td"), "def rank_after(rank): return rank % 13 + 1"
    files = {
        "a.ipynb": lesson(1, student="Ann Lee"),
        "b.ipynb": notebook("import seasons\nstudent = 'Ben'", short),
    }
    drop(page, site_url, files)
    page.get_by_text("Paste your class list").click()
    page.fill("#class-list", LIST)
    expect(page.locator("#listed")).to_contain_text(": Ann Lee", timeout=PATIENCE)
    page.get_by_label("Nazwisko").uncheck()
    expect(page.locator("#listed")).to_contain_text(": Ann; Ben")
    page.get_by_label("Nazwisko").check()
    expect(page.locator("#listed")).to_contain_text(": Ann Lee")
    press(page, "Mark")
    finished(page, "Marked 2 notebooks.")
    expect(page.locator("#missing")).to_contain_text("Ben Ode; Cy Orr")
    page.locator("#to-check").get_by_role("button", name="Ben Ode").dblclick()
    week_1 = ["Ann Lee", "4", "Ben Ode", "1", "Cy Orr", ABSENT]
    expect(cells).to_have_text(week_1)
    page.locator("#to-check summary").click()
    expect(page.locator(".sides pre").nth(1)).to_contain_text("def fits_")
    assert not page.evaluate(IS_TOO_WIDE)
    paper = page.evaluate("getComputedStyle(document.documentElement).backgroundColor")
    assert max(map(int, re.findall(r"\d+", paper))) < 64

    hosting.down = True
    with pytest.raises(Error, match="net::"):
        page.reload()
    page.wait_for_url("chrome-error:**")
    hosting.down = False
    page.goto(f"{site_url}mark/")
    expect(cells).to_have_text(week_1, timeout=PATIENCE)
    with page.context.expect_page() as manual:
        page.get_by_role("link", name="Manual").click()
    manual.value.wait_for_url("**/manual/**")
    assert manual.value.evaluate("sessionStorage.length") == 0
    expect(page.locator("#class-list")).to_have_value(LIST)
    book = openpyxl.load_workbook(io.BytesIO(saved(page, "Download marks.xlsx")))
    assert asked == ["beforeunload"]
    book.worksheets[0]["E3"] = 2
    book.save(tmp_path / "marks.xlsx")
    with page.expect_event("close"):
        page.close(run_before_unload=True)
    assert len(asked) == 1

    page = visitor.new_page()
    page.goto(f"{site_url}mark/")
    assert page.evaluate(EVERYTHING_STORED) == []
    week_2 = zipped({moodle("Cy Orr", 8): lesson(2, "student", student="")})
    write(tmp_path, {"week 2.zip": week_2, "grades.csv": SHEET})
    page.set_input_files("#files", [tmp_path / "week 2.zip", tmp_path / "grades.csv"])
    page.set_input_files("#earlier", tmp_path / "marks.xlsx")
    expect(page.locator("#recognised")).to_contain_text("marks.xlsx", timeout=PATIENCE)
    expect(page.locator("#term")).to_be_visible()
    page.reload()  # The files are gone from the page, and what they held is not.
    press(page, "Mark")
    finished(page, "Marked 1 notebook.")
    filled = saved(page, "Download grades-filled.csv for Moodle").decode()
    assert filled == SHEET.replace("Cy Orr,,", "Cy Orr,,0")
    _, *rows = first_sheet(io.BytesIO(saved(page, "Download marks.xlsx")))
    assert [row[4:] for row in rows] == [[4, ABSENT], [2, ABSENT], [ABSENT, 0]]

    # As in a reopened tab, the page is loaded anew from the history, and its storage is there.
    page.goto(f"{site_url}icon.svg")
    assert page.evaluate("sessionStorage.length") > 0
    page.go_back()
    assert page.evaluate("sessionStorage.length") == 0
