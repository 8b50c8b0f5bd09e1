"""Notebooks and zip files as students hand them in."""

import ast
import csv
import io
import json
import re
from zipfile import ZIP_DEFLATED, ZipFile

import openpyxl

from seasons.classroom.authoring import cases
from seasons.classroom.authoring.student_copy import student_copy
from seasons.classroom.exercises import LESSONS
from seasons.classroom.markbook.book import Markbook, Papers
from seasons.classroom.markbook.saving import as_csv
from seasons.classroom.marking.deliveries import cells_in
from tools.course import notebook_text, sources


def code_cells(data):
    return cells_in(data)[0]


def code_cell(source):
    return {"cell_type": "code", "source": source, "metadata": {}, "outputs": []}


def notebook(*sources):
    return json.dumps({"cells": [*map(code_cell, sources)], "metadata": {}})


def lesson(
    number,
    edition="solved another way",
    *,
    student="Ann",
    first_cell=None,
    last_cell=None,
    swaps=(),
):
    """Our lesson with that number, or else the notebook with that name."""
    start = f"{number:02}" if isinstance(number, int) else number
    start += "-" if start.isdigit() else ""  # Project 1 is not lesson 10.
    source = next(source for source in sources() if source.name.startswith(start))
    text = edited(
        notebook_text(source, edition), ('student = ""', f"student = {student!r}"), *swaps
    )
    whole = json.loads(text)
    before, after = ([code_cell(cell)] if cell else [] for cell in (first_cell, last_cell))
    whole["cells"] = [*before, *whole["cells"], *after]
    return json.dumps(whole, indent=1, ensure_ascii=False)


def edited(text, *swaps):
    whole = json.loads(text)
    code = [cell for cell in whole["cells"] if cell["cell_type"] == "code"]
    for old, new in swaps:
        cell = next(cell for cell in code if old in "".join(cell["source"]))
        cell["source"] = "".join(cell["source"]).replace(old, new, 1)
    return json.dumps(whole)


def run_here(text):
    names = {}
    for cell in json.loads(text)["cells"]:
        if cell["cell_type"] == "code":
            exec("".join(cell["source"]), names)
    return names


def definitions(text):
    """A lesson's imports, constants and functions, without its demonstrations."""
    code = "\n".join(code_cells(text.encode()))
    return [
        ast.get_source_segment(code, step)
        for step in ast.parse(code).body
        if isinstance(step, ast.Import | ast.ImportFrom | ast.FunctionDef | ast.ClassDef)
        or (
            isinstance(step, ast.Assign)
            and re.fullmatch("deck|pairs|[A-Z_]+S", ast.unparse(step.targets[0]))
        )
    ]


def copy_for_students(text):
    try:
        run_here(text)
        return student_copy(text)
    finally:
        cases.defined.clear()


def zipped(files, method=ZIP_DEFLATED):
    data = io.BytesIO()
    with ZipFile(data, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def rows_of(data):
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"), newline="")))


def rows_for(marks):
    """As marks.csv has them."""
    return rows_of(as_csv(Markbook(marks, Papers())))


def work(student="", passes=4, number=1):
    """For the tests' own judge, which takes it at its word."""
    names = "".join(f"def {each.name}(): pass\n" for each in LESSONS[number])
    return notebook(f"import seasons, mine\nstudent = {student!r}  # passes {passes}", names)


def moodle(name, number, file="01.ipynb"):
    return f"{name}_{number}_assignsubmission_file/{file}"


def first_sheet(path="marks.xlsx"):
    return [list(row) for row in openpyxl.load_workbook(path).worksheets[0].values]


def term(path="marks.xlsx"):
    """Each student's marks, by their first cell."""
    headings, *rows = first_sheet(path)
    lessons = [at for at, heading in enumerate(headings) if "(out of" in (heading or "")]
    return {row[0]: [row[at] for at in lessons] for row in rows}
