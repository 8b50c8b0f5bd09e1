"""How long the marking page takes over a class's notebooks."""

import time
from pathlib import Path
from statistics import median

from playwright.sync_api import FilePayload

from tools.bench.start_up import stock
from tools.browsers import chromium
from tools.course import notebook_text, sources
from tools.hosting import Hosting

STUDENTS = 30
LESSON = "04"
"""Its checks play forty games, which makes it the slowest to mark."""


def report(site: Path) -> None:
    source = next(source for source in sources() if source.name.startswith(LESSON))
    solved = notebook_text(source, "solved").encode()
    files = [
        FilePayload(name=f"{number}.ipynb", mimeType="application/json", buffer=solved)
        for number in range(STUDENTS)
    ]
    with Hosting(site) as hosting, chromium() as browser:
        page = browser.new_page()
        page.goto(f"{hosting.url}mark/")
        page.set_input_files("#files", files)
        start = time.monotonic()
        page.get_by_role("button", name="Mark", exact=True).click()
        page.wait_for_selector("#working", state="hidden", timeout=0)
        seconds = time.monotonic() - start
        right = page.locator(
            "#marks tbody tr:not(:has(.failed, .not-checked)):has(.passed)"
        ).count()
    print(f"Marking {STUDENTS} solved copies of {source.stem} in the browser")
    boot = median(stock()["Stock Pyodide, booted"] for _ in range(3)) / 1000
    print(f"  {seconds:.0f} s, which is {seconds / boot:.0f} stock boots; {right} got full marks")
