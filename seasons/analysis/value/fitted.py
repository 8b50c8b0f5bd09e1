"""The constants that are fitted to the coach's games. `python -m tools.train_coach` writes them."""

# In log-odds, the weights of the facts that `tools/training/fits.py` lists for each name.
FITTED: dict[str, tuple[float, ...]] = {
    "corners": (
        2.8,
        -0.13,
        -0.518,
        -0.091,
        0.229,
        -0.103,
        1.18,
        -0.005,
        0.359,
        -0.892,
        -0.064,
        0.075,
        -2.421,
    ),
    "florentine-chance": (
        0.849,
        1.755,
    ),
    "points-chance": (
        1.144,
        -0.152,
        4.524,
        0.495,
    ),
    "four-seasons-chance": (
        0.916,
        0.278,
    ),
    "czarina-chance": (
        0.886,
        0.229,
    ),
    "draw-two-chance": (
        0.731,
        -0.971,
    ),
}
