"""Find and start the system's browsers, for the tests and the benchmark."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from playwright.sync_api import Browser

SCHOOL_HOST = "school.test"  # Loopback under a name that browsers do not trust as local.
FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    f"--host-resolver-rules=MAP {SCHOOL_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
]


@contextmanager
def chromium() -> Iterator["Browser"]:
    """A headless Chromium that can reach nothing but this machine."""
    from playwright.sync_api import sync_playwright  # Set-up imports this file before installing.

    path = chromium_path()
    if path is None:
        raise FileNotFoundError("Please install Chromium (apt install chromium).")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=FLAGS)
        try:
            yield browser
        finally:
            browser.close()


@contextmanager
def firefox() -> Iterator["Browser"]:
    """The system's own Firefox, which Playwright drives by WebDriver BiDi."""
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.firefox.launch(
            channel="moz-firefox",
            executable_path=firefox_path(),
            firefox_user_prefs={"network.dns.forceResolve": "127.0.0.1"},
        )
        try:
            yield browser
        finally:
            browser.close()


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
