"""How long the marking page takes to match a very large class, and to add to its workbook."""

import json
import random
import time
from pathlib import Path

from playwright.sync_api import FilePayload, Page

from tools.browsers import chromium
from tools.hosting import Hosting

STUDENTS = 1000
PATIENCE = 600_000


def report(site: Path) -> None:
    dice = random.Random(1)

    def names() -> list[str]:
        words = ("".join(dice.choices("aeiouklmnrst", k=7)).title() for _ in range(2 * STUDENTS))
        return [f"{first} {next(words)}" for first in words]

    listed, workbook = names(), b""
    print(f"The marking page with {STUDENTS:,} students, whose notebooks are not run")
    with Hosting(site) as hosting, chromium() as browser:
        for label, typed in [("all on the list", listed), ("a second week, none on it", names())]:
            page = browser.new_page()
            page.set_default_timeout(PATIENCE)
            page.goto(f"{hosting.url}mark/")
            workbook = _week(page, label, listed, typed, workbook)
            page.close()


def _week(page: Page, label: str, listed: list[str], typed: list[str], earlier: bytes) -> bytes:
    page.set_input_files("#list-file", _file("class.csv", "\n".join(listed).encode()))
    page.wait_for_selector("#columns")  # Python has started.
    exercise = "top_cards" if earlier else "rank_after"
    files = [_file("marks.xlsx", earlier)] if earlier else []
    for number, name in enumerate(typed):
        source = f"import seasons\nstudent = {name!r}\ndef {exercise}(x): pass"
        text = json.dumps({"cells": [{"cell_type": "code", "source": source}]})
        files.append(_file(f"{number}.ipynb", text.encode()))
    start = time.monotonic()
    page.set_input_files("#files", files)
    page.click("#mark")
    page.wait_for_selector("#marks", state="attached")
    matched = time.monotonic()
    page.evaluate("document.getElementById('stop').click()")
    page.wait_for_selector("#working", state="hidden")
    stopped = time.monotonic()
    with page.expect_download() as download:
        page.click("#workbook")
    saved = time.monotonic() - stopped
    print(f"  {label}: read and matched in {matched - start:.1f} s; workbook in {saved:.1f} s")
    return download.value.path().read_bytes()


def _file(name: str, data: bytes) -> FilePayload:
    return FilePayload(name=name, mimeType="application/octet-stream", buffer=data)
