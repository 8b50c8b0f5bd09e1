"""The analysis board: the card map, the plans, the lines, and the game as Python sees it."""
