"""Thinking about a game: the coach, the solver, the review and simulation."""
