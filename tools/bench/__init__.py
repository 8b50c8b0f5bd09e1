"""`make bench`: the search in CPython and in Pyodide, and the site in Chromium."""
