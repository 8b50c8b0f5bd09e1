"""A mark for results that a notebook shows with a picture."""


class Illustrated:
    """`seasons/__init__.py` attaches the drawing, since the results themselves know none."""
