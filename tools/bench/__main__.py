"""Measure everything in one run, or only the parts that are named: python -m tools.bench [part]"""

import argparse
import os
import platform
from collections.abc import Callable

from lite.build.cache import ROOT
from lite.build.site import build
from tools.bench import (
    engine,
    environment,
    markbook,
    marking,
    pyodide,
    response,
    search,
    start_up,
    stepping,
)

PARTS = (
    "engine",
    "search",
    "environment",
    "pyodide",
    "start-up",
    "response",
    "marking",
    "markbook",
    "stepping",
)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.bench", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="part", help=f"any of {', '.join(PARTS)}")
    parser.add_argument("--deals", type=int, default=100, help="deals for the search part")
    parser.add_argument("--rules", default="four-seasons", help="rules for the search part")
    parser.add_argument("--against", default="343a775", help="a commit for the engine part")
    parser.add_argument("--rounds", type=int, default=5, help="cold starts of each page")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"there is no part called {unknown.pop()}: choose from {', '.join(PARTS)}")
    if min(options.deals, options.rounds) < 1:
        parser.error("--deals and --rounds must be 1 or more")

    site = ROOT / "_site"
    reports: dict[str, Callable[[], None]] = {
        "engine": lambda: engine.report(options.against),
        "search": lambda: search.report(options.deals, options.rules),
        "environment": environment.report,
        "pyodide": lambda: pyodide.report(build(site)),
        "start-up": lambda: start_up.report(build(site), options.rounds),
        "marking": lambda: marking.report(build(site)),
        "markbook": lambda: markbook.report(build(site)),
        "stepping": lambda: stepping.report(build(site)),
        "response": lambda: response.report(build(site)),
    }
    print(f"Python {platform.python_version()} on {platform.machine()}, {os.cpu_count()} cores")
    for part in options.parts or PARTS:
        print(flush=True)
        reports[part]()


if __name__ == "__main__":
    main()
