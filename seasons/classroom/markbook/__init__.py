"""The term's marks: whose each notebook is, the workbook, and what goes back to a platform.

Start with `book.py`. Nothing here runs a student's code.
"""
