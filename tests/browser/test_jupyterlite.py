from playwright.sync_api import expect

from tools.notebook_driver import Notebook

WIDGET = """
import seasons, inspect, sys
anywidget = __import__("anywidget")  # Hidden from the kernel, as seasons hides its own import.
class Hello(anywidget.AnyWidget):
    _esm = "export default { render({ el }) { el.textContent = 'a custom ' + 'widget'; } }"
Hello()
"""


def test_a_new_notebook_has_our_package_with_its_source_and_its_widgets(page, site_url):
    notebook = Notebook(page, site_url)
    expect(notebook.run(WIDGET)).to_contain_text("a custom widget")
    expect(notebook.run("print(inspect.getsource(seasons.Game))")).to_contain_text("def undo(")
    expect(notebook.run("seasons.Game??")).to_contain_text("def undo(")
    completions = (
        "import jedi; [c.name for c in jedi.Interpreter('seasons.Ga', [globals()]).complete()]"
    )
    expect(notebook.run(completions)).to_contain_text("['Game']")
    expect(notebook.run("import os; os.getcwd()")).to_contain_text("/drive")


def test_notebooks_run_over_plain_http(visit, school_url):
    notebook = Notebook(visit(school_url).new_page(), school_url)
    assert notebook.page.evaluate("isSecureContext") is False
    expect(notebook.run(WIDGET)).to_contain_text("a custom widget")
