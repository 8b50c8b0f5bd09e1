"""Code that runs as a notebook's cell does, with its source where Python can find it."""

import linecache
from itertools import count

CELLS = count()


def cell(source, names=None):
    """Run some code as a notebook does, and give its names."""
    file = f"<cell {next(CELLS)}>"
    linecache.cache[file] = len(source), None, source.splitlines(keepends=True), file
    names = {"__name__": "__main__"} if names is None else names
    exec(compile(source, file, "exec"), names)
    return names
