"""Intents in, one table state out, and no widgets. Start with `presenter`."""
