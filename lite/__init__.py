"""Builds and serves the static site: the play page, JupyterLite and the Pyodide runtime."""
