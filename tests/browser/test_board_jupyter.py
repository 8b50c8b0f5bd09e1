"""The board in ordinary JupyterLab and Notebook 7, with a kernel in a process of its own."""

import json
import time

import nbformat
import pytest
from playwright.sync_api import expect

from tests.browser.servers import notebook_server
from tests.browser.table_driver import TableDriver
from tools.notebook_driver import PANEL

CELLS = [
    "import seasons\nboard = seasons.play(1)\nboard",
    "board.game.play('draw')",
    "import seasons.classroom as c\nc.see_search(seasons.strategies.quick_coach, seasons.Game(1))",
]
BUSY_MACHINE = """{
    const timeout = AbortSignal.timeout.bind(AbortSignal);
    AbortSignal.timeout = (ms) => (ms === 2000 ? expired() : timeout(ms));
    const expired = () => {
        const controller = new AbortController();
        queueMicrotask(() => controller.abort());
        return controller.signal;
    };
}"""
"""The two seconds that anywidget gives a script are over before it has loaded."""
NOT_OURS = [
    "Shared module @jupyterlite/services",  # The site's kernel, even when it is disabled.
    "'filebrowser:open-path' not registered",  # Notebook 7, as it opens any notebook.
    r"undefined \(reading 'schema'\)",
    r"403 .*/static/notebook/\w+\.woff2",
]
"""What Jupyter itself logs in this environment."""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    home = tmp_path_factory.mktemp("jupyter")
    for name in ("lab", "notebooks"):
        notebook = nbformat.v4.new_notebook(cells=[*map(nbformat.v4.new_code_cell, CELLS)])
        notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
        nbformat.write(notebook, home / f"{name}.ipynb")
    # The site's kernel is installed beside JupyterLab, and works only in JupyterLite.
    config = {"disabledExtensions": {"@jupyterlite/pyodide-kernel-extension": True}}
    (home / "CONFIG_DIR" / "labconfig").mkdir(parents=True)
    (home / "CONFIG_DIR" / "labconfig" / "page_config.json").write_text(json.dumps(config))
    folders = ("CONFIG_DIR", "DATA_DIR", "RUNTIME_DIR")
    environment = {f"JUPYTER_{name}": str(home / name) for name in folders}
    options = """--no-browser --allow-root --ip=127.0.0.1 --port=0 --expose-app-in-browser
        --JupyterNotebookApp.expose_app_in_browser=True --LabApp.extension_manager=readonly
        --LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate --LabApp.news_url=None"""
    with notebook_server("jupyterlab", options, home, environment) as process:
        yield wait_for_address(process, home / "RUNTIME_DIR")


def wait_for_address(process, runtime):
    for _ in range(1200):
        assert process.poll() is None, "Jupyter stopped"
        for file in runtime.glob("jpserver-*.json"):
            if (text := file.read_text()).endswith("}"):
                return json.loads(text)
        time.sleep(0.1)
    raise TimeoutError("Jupyter did not start")


def run_cell(page, index):
    ready = f"window.jupyterapp && {PANEL}?.sessionContext?.session?.kernel?.status === 'idle'"
    page.wait_for_function(f"() => {ready}", polling=100)
    page.evaluate(
        f"""async () => {{
            {PANEL}.content.activeCellIndex = {index};
            await window.jupyterapp.commands.execute("notebook:run-cell");
        }}"""
    )


@pytest.mark.parametrize("app", ["lab/tree/lab", "notebooks/notebooks"])
def test_play_rerun_restart_and_reopen(server, visit, app):
    visitor = visit(
        server["url"], viewport={"width": 1280, "height": 1000}, reduced_motion="reduce"
    )
    for error in NOT_OURS:
        visitor.tolerate(error)
    page = visitor.new_page()
    if app.startswith("lab"):
        visitor.tolerate("Failed to initialize model")
        page.add_init_script(BUSY_MACHINE)
    page.goto(f"{server['url']}{app}.ipynb?token={server['token']}")
    run_cell(page, 0)
    table = TableDriver(page)
    table.play("JC-F")
    run_cell(page, 1)
    table.at_move(2)
    page.get_by_role("button", name="Hint").click()
    expect(table.arrow).to_be_visible()
    page.get_by_role("button", name="Auto-play").click()
    expect(table.root).not_to_have_attribute("data-moves", "2")

    run_cell(page, 2)
    viewer = page.locator(".seasons-search")
    viewer.get_by_role("slider").press("Home")
    expect(viewer.locator(".seasons-search-total")).to_have_text("1 position")

    run_cell(page, 0)
    table.at_move(0)
    table.play("draw")
    page.evaluate(f"{PANEL}.sessionContext.restartKernel()")
    run_cell(page, 0)
    table.at_move(0)
    table.play("draw", "draw")

    picture = page.get_by_alt_text("deal 1, after 2 moves")
    expect(picture).to_be_attached()
    page.evaluate(f"{PANEL}.sessionContext.shutdown()")
    page.evaluate(f"{PANEL}.context.save()")
    page.reload()
    expect(page.locator(".seasons-replay .seasons-table")).to_have_attribute("data-moves", "2")
