"""The manual: `docs/` as a small site with search, made by MkDocs."""

import json
import os
import re
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from lite.build.cache import LITE, PINS, ROOT, run, step

DOCS = ROOT / "docs"
CHANGELOG = ROOT / "CHANGELOG.md"
SOURCE = LITE / "manual"
# A page that is not named here goes at the end of the last part.
PARTS = {
    "Playing": ["playing.md", "winning.md", "puzzles.md"],
    "Teaching": ["teaching.md", "marking.md", "exercises.md", "card-games.md", "study.md"],
    "Programming": [
        "notebook.md",
        "api.md",
        "rules.md",
        "advice.md",
        "agents.md",
        "records.md",
        "cli.md",
    ],
    "Publishing": ["site.md"],
    "How it is made": [
        "architecture.md",
        "coach.md",
        "training.md",
        "speed.md",
        "site-internals.md",
        "contributing.md",
    ],
}
# A link to a notebook opens it on the site. A link to source code, which is not there, is text.
TO_NOTEBOOK = re.compile(r"\[([^\]]+)\]\(\.\./(notebooks/([^)]+))\)")
TO_SOURCE = re.compile(r"\[([^\]]+)\]\(\.\./([^)#]+)\)")
# The docs give addresses under this one, and `manual.js` shows the site's own in its place.
ON_SITE = re.compile(r"`https://example\.org/seasons/([\w/?=&#.-]*)`")
NEVER_REQUESTED = ["sitemap.xml*", "404.html", "css/fonts/*.eot", "css/fonts/*.svg"]
NEVER_REQUESTED += ["css/fonts/*.ttf", "css/fonts/*.woff"]


def build_manual() -> Path:
    inputs = [DOCS, CHANGELOG, SOURCE, Path(__file__), PINS]
    return step("manual", inputs, lambda folder: write_manual(DOCS, folder))


def write_manual(docs: Path, output: Path) -> None:
    """Raises BuildError if a link leads to no page, heading, picture or file."""
    with TemporaryDirectory() as scratch:
        pages = Path(shutil.copytree(docs, Path(scratch, "docs")))
        changes = CHANGELOG.read_text("utf-8").replace("](docs/", "](")
        (pages / "changelog.md").write_text(changes, "utf-8")
        for page in pages.glob("*.md"):
            page.write_text(_with_site_links(page.read_text("utf-8")), "utf-8")
        shutil.copytree(SOURCE / "pages", pages, dirs_exist_ok=True)
        Path(scratch, "mkdocs.yml").write_text(json.dumps(_settings(docs)))
        fixed = os.environ | {"SOURCE_DATE_EPOCH": "1767225600"}
        command = ["mkdocs", "build", "--strict", "--site-dir", str(output)]
        run(sys.executable, "-m", *command, cwd=Path(scratch), env=fixed)
    for pattern in NEVER_REQUESTED:
        for path in output.glob(pattern):
            path.unlink()


def _settings(docs: Path) -> dict[str, object]:
    found = sorted(page.name for page in docs.glob("*.md"))
    parts = {title: [name for name in names if name in found] for title, names in PARTS.items()}
    named = {name for names in parts.values() for name in names}
    parts["How it is made"] += [name for name in found if name not in named]
    return {
        "site_name": "Seasons manual",
        "use_directory_urls": False,
        "nav": [
            "index.md",
            "changelog.md",
            *({title: names} for title, names in parts.items() if names),
        ],
        # The theme's highlighter would come from another host.
        "theme": {
            "name": "readthedocs",
            "highlightjs": False,
            "sticky_navigation": False,
            "custom_dir": str(SOURCE / "theme"),
        },
        "extra_css": ["manual.css"],
        "extra_javascript": ["manual.js"],
        "validation": dict.fromkeys(["anchors", "absolute_links", "unrecognized_links"], "warn"),
    }


def _with_site_links(text: str) -> str:
    """A link whose file is missing is left as it is, for MkDocs to refuse."""

    def to_notebook(link: re.Match[str]) -> str:
        anchor = f'<a href="../jupyter/lab/?path={link[3]}">{link[1]}</a>'
        return anchor if (ROOT / link[2]).exists() else link[0]

    def to_source(link: re.Match[str]) -> str:
        return f"{link[1]} (`{link[2]}`)" if (ROOT / link[2]).exists() else link[0]

    text = text.replace("](../CHANGELOG.md", "](changelog.md")
    text = TO_SOURCE.sub(to_source, TO_NOTEBOOK.sub(to_notebook, text))
    return ON_SITE.sub(r'<a href="../\1">\g<0></a>', text)
