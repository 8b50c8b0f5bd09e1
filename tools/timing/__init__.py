"""Timings in Chromium, for `make bench`."""
