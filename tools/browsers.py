"""Find the system's browsers, for the tests and the benchmark."""

from __future__ import annotations

import os
import shutil

# Without these, Chromium makes requests of its own that have nothing to do with the page.
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


def chromium_path() -> str | None:
    return _first_found(
        os.environ.get("CHROMIUM"),
        "chromium",
        "chromium-browser",
        "google-chrome",
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
        r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    )


def firefox_path() -> str | None:
    return _first_found(
        os.environ.get("FIREFOX"),
        "firefox-esr",
        "firefox",
        "/Applications/Firefox.app/Contents/MacOS/firefox",
        r"C:\Program Files\Mozilla Firefox\firefox.exe",
    )


def _first_found(*names: str | None) -> str | None:
    return next((path for name in names if name and (path := shutil.which(name))), None)
