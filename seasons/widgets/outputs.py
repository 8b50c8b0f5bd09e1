"""What outlasts a kernel: outputs that carry their own script, and links to the play page.

Such an output is plain HTML, so it works in a cell, a saved notebook, nbconvert's page and a file
of its own. Where scripts are stripped, as on GitHub or in a notebook that is not trusted, its still
picture stays.
"""

import json
import sys
from collections.abc import Callable
from functools import cache
from html import escape
from importlib import import_module
from importlib.resources import files

from seasons.engine import Game
from seasons.formats.links import to_link

# Chat programs and Markdown take these for punctuation.
_ESCAPES = str.maketrans({mark: f"%{ord(mark):02X}" for mark in "_~"})


@cache
def bundled(name: str) -> str:
    """One of the files that `lite/build/bundle.py` makes from `static/`."""
    return (files("seasons.widgets") / "bundled" / name).read_text("utf-8")


def living_html(bundle: str, data: object, still: str, read: Callable[[str], str] = bundled) -> str:
    """The script `bundle` calls `takeOver` in `static/dom.js`, and is given `data`."""
    text = json.dumps(data, separators=(",", ":"), ensure_ascii=True).replace("<", "\\u003c")
    return (
        # Or a notebook would typeset whatever lies between two dollar signs.
        f'<div class="tex2jax_ignore mathjax_ignore"><div>{still}</div>'
        f"<style>{read(f'{bundle}.css')}</style>"
        f'<script type="application/json">{text}</script>'
        f'<script>(() => {{"use strict"; {read(f"{bundle}.js")}}})()</script></div>'
    )


def whole_page(title: str, body: str, language: str = "en") -> str:
    """A file that holds all that it needs, and may ask the network for nothing."""
    policy = "default-src 'none'; img-src data:; style-src 'unsafe-inline'; "
    policy += "script-src 'unsafe-inline'"
    return (
        f'<!doctype html><html lang="{language}"><meta charset="utf-8">'
        f'<meta http-equiv="Content-Security-Policy" content="{policy}">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        '<meta name="color-scheme" content="light dark"><link rel="icon" href="data:,">'
        f'<title>{escape(title)}</title><body style="margin: 0"><main>{body}</main></html>\n'
    )


def output_selector(class_name: str) -> str:
    """For an element and the output that holds it, but not for an `Output` widget round both."""
    output = ".jp-OutputArea-child"
    return f":is(.{class_name}, {output}:has(.{class_name}):not(:has({output})))"


def share_link(game: Game) -> str:
    """The address that opens a game. Away from the site, only its end, from the `#` on."""
    return address_of(to_link(game))


def address_of(link: str) -> str:
    return f"{site_address()}#game={link.translate(_ESCAPES).replace('..', '.%2E')}"


def site_address() -> str:
    """Empty away from the site."""
    if sys.platform != "emscripten":
        return ""
    site, found, _ = str(import_module("js").location.href).rpartition("/jupyter/extensions/")
    return f"{site}/" if found else ""
