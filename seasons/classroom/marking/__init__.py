"""Marking handed-in notebooks, for the command and for the site's marking page.

Only `runner` runs beside a student's code, in a Python that is confined and then thrown away.
"""
