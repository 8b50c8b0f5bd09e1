"""The notebook board: ipywidgets around the card table."""
