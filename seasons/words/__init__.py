"""Sentences made from facts, the catalogues that translate them, and the rules in words."""
