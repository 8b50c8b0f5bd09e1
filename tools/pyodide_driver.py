"""Run Python in the site's own Pyodide, in a browser, with our wheel installed."""

import json
from pathlib import Path
from typing import Any

from playwright.sync_api import Page

START = """async ([runtime, wheel]) => {
    const { loadPyodide } = await import(`${runtime}/pyodide.mjs`);
    window.python = await loadPyodide({ indexURL: runtime });
    python.unpackArchive(await (await fetch(wheel)).arrayBuffer(), "wheel");
}"""


def open_blank_page(page: Page, url: str) -> None:
    """An empty page beside the files at `url`, free of the play page's security policy."""
    body = '<!doctype html><link rel="icon" href="data:,">'
    page.route(f"{url}blank", lambda route: route.fulfill(content_type="text/html", body=body))
    page.goto(f"{url}blank")


class Pyodide:
    def __init__(self, page: Page, site: Path, url: str) -> None:
        self._page = page
        open_blank_page(page, url)
        paths = [next(site.glob(pattern)) for pattern in ("pyodide/*", "play/*/*.whl")]
        page.evaluate(START, [url + path.relative_to(site).as_posix() for path in paths])

    def call(self, source: Path, expression: str) -> Any:
        """Run a module's source, then give the value of an expression, by way of JSON."""
        code = (
            "import json, sys, types\n"
            "module = sys.modules['visitor'] = types.ModuleType('visitor')\n"
            f"exec({source.read_text('utf-8')!r}, vars(module))\n"
            f"json.dumps(eval({expression!r}, vars(module)))"
        )
        return json.loads(self._page.evaluate("(code) => python.runPython(code)", code))
