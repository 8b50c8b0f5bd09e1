"""The public names, which are kept for good, and the examples in the docs."""

import doctest
import re
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

import seasons
from seasons.formats.links import to_link

ROOT = Path(__file__).parents[1]

WITH_EXAMPLES = [
    ".".join(file.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
    for file in sorted(ROOT.glob("seasons/**/*.py"))
    if re.search(r"(?m)^ *>>> ", file.read_text("utf-8"))
]


def test_every_public_name_loads():
    assert all(getattr(seasons, name) for name in seasons.__all__)


def test_the_names_that_the_lessons_show_live_where_they_say():
    for home, name in [
        ("seasons.engine.errors", "SeasonsError"),
        ("seasons.engine.table", "piles_build_down"),
        ("seasons.analysis.simulation", "wilson"),
    ]:
        assert getattr(import_module(home), name).__module__ == home


def test_importing_loads_neither_widgets_nor_weights():
    code = "import seasons, sys; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).split()
    assert "seasons.engine.game" in loaded
    assert not [
        name
        for name in loaded
        if re.match("ipywidgets|tqdm|charset|seasons.(analysis|drawing|session|widgets)", name)
    ]


@pytest.mark.parametrize("module", WITH_EXAMPLES)
def test_the_examples_in_docstrings(module):
    failed, tried = doctest.testmod(import_module(module))
    assert tried and not failed


@pytest.mark.parametrize(
    "page", ["README.md", *(f"docs/{name}.md" for name in ("api", "rules", "advice", "agents"))]
)
def test_the_examples_in_the_docs(page):
    blocks = re.findall(r"```pycon\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)
    examples = doctest.DocTestParser().get_doctest("\n".join(blocks), {}, page, page, 0)
    failed, tried = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert tried and not failed


def test_the_records_in_the_docs_are_as_they_are_written_and_the_link_is_the_first():
    pages = "".join((ROOT / f"docs/{name}.md").read_text("utf-8") for name in ("records", "links"))
    *records, _, link = re.findall(r"```text\n(.*?)```", pages, re.DOTALL)
    assert [seasons.dumps(seasons.Tree.loads(text)) for text in records] == records
    assert to_link(seasons.loads(records[0])) == link.strip()


def test_every_link_in_the_docs_leads_to_a_file_and_its_heading():
    for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]:
        links = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8"))
        for name, anchor in links:
            target = page.parent / name if name else page
            assert target.exists(), f"{page.name} links to {name}"
            if anchor:
                headings = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8").lower())
                anchors = [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings]
                assert anchor in anchors, f"{page.name} links to {name}#{anchor}"
