"""One JupyterLite page and kernel for all the tests of a module, since each takes long to start."""

import pytest

from tests.browser.visitor import Visitor
from tools.hosting import Hosting
from tools.notebook_driver import Notebook

LAPTOP = {"width": 1366, "height": 657}
CUSTOM_WIDGET = """
import seasons, inspect, sys
anywidget = __import__("anywidget")  # Hidden from the kernel, as seasons hides its own import.
class Hello(anywidget.AnyWidget):
    _esm = "export default { render({ el }) { el.textContent = 'a custom ' + 'widget'; } }"
Hello()
"""


class OpenNotebook(Notebook):
    """The one that a page shows already."""

    def __init__(self, page):
        self.page = page
        self.wait_until_idle()


@pytest.fixture(scope="module")
def shared_notebook(browser, site):
    with Hosting(site) as hosting:
        visitor = Visitor(browser, hosting.url, reduced_motion="reduce")
        # JupyterLab asks about the paths in any traceback, also in a saved one.
        visitor.tolerate("404.*api/(resolvePath|contents/lib/python)")
        visitor.tolerate("ERR_FILE_NOT_FOUND.*blob:")  # That is how Python learns of Stop.
        yield visitor, Notebook(visitor.new_page(), hosting.url)
        visitor.leave()


@pytest.fixture
def notebook(shared_notebook):
    """An empty notebook on a laptop's screen."""
    visitor, notebook = shared_notebook
    notebook.page.set_viewport_size(LAPTOP)
    notebook.wait_until_idle()  # The last test may have reloaded the page.
    notebook.start_over()
    known = len(visitor.problems())
    yield notebook
    problems = visitor.problems()[known:]
    assert not problems, "\n".join(problems)


def press(scope, label):
    scope.get_by_role("button", name=label, exact=True).click()


def from_the_menu(board, label):
    press(board, "Menu")
    press(board.get_by_role("dialog", name="Menu"), label)


def stored(page, path):
    """A notebook's cells as the browser has saved them, as one text."""
    script = """async (path) => JSON.stringify(
        (await jupyterapp.serviceManager.contents.get(path, { content: true })).content.cells)"""
    return page.evaluate(script, path)


def wait_until_stored(page, path, text):
    for _ in range(300):
        if text in stored(page, path):
            return
        page.wait_for_timeout(100)
    raise AssertionError(f"{text!r} was not saved within 30 s")
