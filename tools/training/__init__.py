"""The coach's trainer: a compiled copy of its search plays itself, and learns from the results."""
