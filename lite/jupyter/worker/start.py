"""Start the kernel without what a first move does not need, and download that on import.

The image of Python's memory holds the two warm-ups. `start` follows them, and every waking.
"""

import json
import random
import sys
from collections.abc import Awaitable, Callable, Sequence
from importlib import import_module, invalidate_caches
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType
from typing import Any

TERMINAL, EMBED = "IPython.terminal.", "IPython.terminal.embed"
REQUEST = "#seasons-request "
"""Begins a message that is a call from the page, and no cell."""

RunCode = Callable[[str], Awaitable[dict[str, Any]]]


class Downloader:
    """The last place where Python looks for a module."""

    def __init__(self, archives: dict[str, list[str]], install: Callable[[str], bool]) -> None:
        self._archives, self._install = archives, install
        self._installed: set[str] = set()

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        """An archive is listed under its module's name, or under the package that it adds to."""
        __tracebackhide__ = True
        wanted = self._archives.get(name) or self._archives.get(f"{name.rpartition('.')[0]}.*")
        if not wanted:
            return None
        for address in wanted:
            if address not in self._installed and not self._install(address):
                raise ImportError(
                    f"{name} could not be downloaded. Check the connection, and run the cell again."
                )
            self._installed.add(address)
        invalidate_caches()
        if name.startswith(TERMINAL) and name != EMBED:
            import_module(EMBED)  # These import one another, and work only in this order.
        return PathFinder.find_spec(name, path)


def warm_up_jupyter() -> None:
    # `import IPython` would load its whole terminal, only to offer `IPython.embed`.
    terminal = sys.modules[EMBED] = ModuleType(EMBED)
    vars(terminal)["embed"] = _embed
    shell = import_module("pyodide_kernel").ipython_shell
    del sys.modules[EMBED]
    shell.ask_exit = sys.exit  # For `exit()`.
    shell.kernel.complete = _with_jedi(shell.kernel.complete, shell.Completer)
    shell.kernel.run = _answering_requests(shell.kernel.run)
    shell._showtraceback = _printing_handlers_errors(shell._showtraceback, shell.kernel)
    import_module("piplite.piplite")
    import_module("anywidget")


def warm_up_board() -> None:
    invalidate_caches()
    from seasons import play  # noqa: F401 (it brings the board's modules)


def start(archives: dict[str, list[str]], install: Callable[[str], bool]) -> None:
    random.seed()
    sys.modules.pop("js", None)
    invalidate_caches()
    sys.meta_path.append(Downloader(archives, install))


def _embed(**options: Any) -> None:
    import_module(EMBED).embed(**options)


def _with_jedi(complete: Callable[..., Any], completer: Any) -> Callable[..., Any]:
    """IPython looked for jedi before it could be found. Without it, completion is simpler."""

    def completing(*arguments: Any) -> Any:
        try:
            for name in "jedi.api.helpers", "jedi.api.classes":
                import_module(name)
        except ImportError:
            completer.use_jedi = False
        else:
            jedi = sys.modules["jedi"]
            jedi.settings.case_insensitive_completion = False
            vars(sys.modules["IPython.core.completer"]).update(jedi=jedi, JEDI_INSTALLED=True)
            completer.use_jedi = True
        return complete(*arguments)

    return completing


def _answering_requests(run: RunCode) -> RunCode:
    """The kernel would count a request as a cell, whatever `store_history` says."""

    async def running(code: str) -> dict[str, Any]:
        if not code.startswith(REQUEST):
            return await run(code)
        name, *arguments = json.loads(code.removeprefix(REQUEST))
        try:
            answer = getattr(import_module("seasons_requests"), name)(*arguments)
        except Exception as error:
            return {"status": "error", "ename": "Error", "evalue": str(error), "traceback": []}
        return {"status": "ok", "answer": json.dumps(answer)}

    return running


def _printing_handlers_errors(show: Callable[..., None], kernel: Any) -> Callable[..., None]:
    """The kernel drops what a widget's handler raises."""

    def showing(kind: object, error: object, lines: list[str]) -> None:
        show(kind, error, lines)
        if kernel.get_parent()["header"]["msg_type"] == "comm_msg":
            print(*[part for part in lines if "ipywidgets/" not in part], sep="\n", file=sys.stderr)

    return showing
