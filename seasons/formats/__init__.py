"""A game with its variations, and a game outside the program: records, links and files."""
