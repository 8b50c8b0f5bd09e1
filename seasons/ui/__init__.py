"""Showing a game: the presenter, pictures, the card table and the notebook boards."""
