"""Open and run notebooks in the site's JupyterLite, for the tests and the benchmark."""

from collections.abc import Sequence
from typing import Any

from playwright.sync_api import Locator, Page

PATIENCE = 300_000  # Milliseconds. A kernel starts slowly on a busy machine.
PANEL = "window.jupyterapp.shell.currentWidget"

NO_NAME = "The work already here"


def say_who_is_there(page: Page, who: str = NO_NAME) -> bool:
    """Wait for JupyterLab to start. Returns whether it asked."""
    asks_or_starts = "() => window.jupyterapp || document.querySelector('.seasons-names')"
    page.wait_for_function(asks_or_starts, timeout=PATIENCE)
    question = page.get_by_role("dialog", name="Who is there?")
    if not question.count():
        return False
    known = question.get_by_role("button", name=who, exact=True)
    if known.count():
        known.click()
    else:
        question.get_by_role("textbox").fill(who)
        page.keyboard.press("Enter")
    page.wait_for_function("() => window.jupyterapp", timeout=PATIENCE)
    return True


class Notebook:
    """The notebook at `path` on the site, or a new one, once it is ready to run.

    If the page asks who is there, `who` is the button to press, or else a new name.
    """

    def __init__(
        self, page: Page, site_url: str, path: str | None = None, who: str = NO_NAME
    ) -> None:
        self.page = page
        page.goto(f"{site_url}jupyter/lab/" + (f"?path={path}" if path else ""))
        say_who_is_there(page, who)
        page.evaluate("() => window.jupyterapp.restored.then(() => null)")
        if path is None:
            self.command("notebook:create-new", {"kernelName": "python"})
        else:  # A notebook from the last visit may come back first.
            is_open = f"(path) => {PANEL}?.context?.path === path"
            page.wait_for_function(is_open, arg=path, timeout=PATIENCE)
        self.wait_until_idle()

    def wait_until_idle(self) -> None:
        """A notebook without code has no kernel to wait for."""
        self.page.wait_for_function("() => window.jupyterapp", timeout=PATIENCE)
        idle = f"""() => {PANEL}?.sessionContext?.session?.kernel?.status === "idle" ||
            {PANEL}?.context?.isReady && {PANEL}.context.model.cells.length &&
            [...{PANEL}.context.model.cells].every((cell) => cell.type !== "code")"""
        self.page.wait_for_function(idle, timeout=PATIENCE, polling=100)

    def command(self, name: str, arguments: dict[str, Any] | None = None) -> None:
        """Run a JupyterLab command, such as "docmanager:save", to its end."""
        self.page.evaluate(
            "async ([name, args]) => { await window.jupyterapp.commands.execute(name, args); }",
            [name, arguments or {}],
        )

    def run(self, code: str) -> Locator:
        """Run code in a new last cell, which must not raise. Returns the cell's output area."""
        index = self.add(code)
        self.command("notebook:run-cell")
        if errors := _errors_in(self.cells()[index:]):
            raise AssertionError(errors[0])
        return self.output(index)

    def begin(self, code: str) -> Locator:
        """Start code in a new last cell, and leave it running."""
        index = self.add(code)
        self.page.evaluate("() => void window.jupyterapp.commands.execute('notebook:run-cell')")
        return self.output(index)

    def add(self, code: str) -> int:
        """Add a last cell, and select it. Returns its index."""
        index: int = self.page.evaluate(
            f"""(source) => {{
                const notebook = {PANEL}.content, index = notebook.widgets.length;
                notebook.model.sharedModel.insertCell(index, {{cell_type: "code", source}});
                notebook.deselectAll();
                notebook.activeCellIndex = index;
                return index;
            }}""",
            code,
        )
        return index

    def start_over(self, cells: Sequence[dict[str, Any]] = ()) -> None:
        """Have just these cells, and a kernel with no names or widgets. A new one takes longer."""
        self.run("import ipywidgets; ipywidgets.Widget.close_all(); get_ipython().reset(False)")
        self.page.evaluate(
            f"""(cells) => {{
                const {{ sharedModel }} = {PANEL}.content.model, old = sharedModel.cells.length;
                sharedModel.insertCells(old, cells);
                sharedModel.deleteCellRange(0, old);
            }}""",
            list(cells) or [{"cell_type": "code", "source": ""}],
        )

    def run_all(self) -> list[str]:
        """Run every cell. Returns the tracebacks, so an empty list means that all went well."""
        self.command("notebook:run-all-cells")
        return _errors_in(self.cells())

    def cells(self) -> list[dict[str, Any]]:
        """The cells as they would be saved, outputs included."""
        return list(self.page.evaluate(f"() => {PANEL}.content.model.toJSON().cells"))

    def output(self, index: int) -> Locator:
        cells = self.page.locator(".jp-NotebookPanel:visible .jp-Cell")
        return cells.nth(index).locator(".jp-Cell-outputArea")


def _errors_in(cells: list[dict[str, Any]]) -> list[str]:
    return [
        "\n".join([f"{output['ename']}: {output['evalue']}", *output["traceback"]])
        for cell in cells
        for output in cell.get("outputs", [])
        if output["output_type"] == "error"
    ]
