"""`see_search`: recording a search as it runs, and playing it back."""
