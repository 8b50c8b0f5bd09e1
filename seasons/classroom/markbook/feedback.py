"""What each student is told, in a zip file that their platform takes as it is.

Moodle gives a student any new file in the folder that their work came in. Canvas goes by the two
numbers in a file's name, and shows it under the name of what was handed in.
"""

from __future__ import annotations

import io
import json
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from html import escape
from zipfile import ZIP_DEFLATED, ZipFile

from seasons.classroom.checking import Report
from seasons.classroom.markbook.book import Markbook, mark_in_words
from seasons.classroom.markbook.hand_ins import HandIn, number_in
from seasons.classroom.markbook.uploads import Upload
from seasons.classroom.marking.lessons import title_of
from seasons.classroom.marking.marks import Marks

_HIDDEN = Report("failed", "It passes the cases in your notebook, but not one of the hidden ones.")


def feedback(marks: Marks, for_teacher: bool = False) -> str:
    """Only the teacher sees doubts and hidden cases."""
    notes = [*marks.doubts, *marks.notes] if for_teacher else marks.notes
    parts = [f"<p>Note: {escape(_ended(note))}</p>" for note in notes]
    for each in marks.exercises:
        heading = f"{each.title.capitalize()}: <code>{escape(each.name)}</code>"
        if each.report.hidden and for_teacher:
            heading += " (a hidden case, which the student's page leaves out)"
        told = _HIDDEN if each.report.hidden and not for_teacher else each.report
        parts += [f"<h4>{heading}</h4>", told.as_html()]
    return "".join(parts)


def _ended(note: str) -> str:
    return note if note.endswith((".", "?")) else f"{note}."


def feedback_archive(book: Markbook, uploads: Sequence[Upload] = ()) -> bytes:
    sections: dict[str, list[str]] = defaultdict(list)
    counted = [work for work in book.new if work not in book.set_aside]
    for number, work in enumerate(counted, start=1):
        for path in dict.fromkeys(_paths(book, uploads, work, number)):
            sections[path].append(_section(book, work))
    data = io.BytesIO()
    with ZipFile(data, "w", ZIP_DEFLATED) as archive:
        for path, some in sections.items():
            archive.writestr(path, _as_file(path, "".join(some)))
    return data.getvalue()


def _paths(book: Markbook, uploads: Sequence[Upload], work: HandIn, number: int) -> Iterator[str]:
    origin = work.origin
    if origin and origin.platform == "Canvas":
        yield _plain(work.file.removeprefix(origin.folder).partition("/")[0])
    elif origin and origin.platform == "Moodle":
        yield _in_moodle(origin.name.removesuffix(f" {origin.number}"), origin.number)
    else:
        name = re.sub(r"[\0-/:-@\[-`{-\xa0]+", "-", _plain(book.name_of(work) or work.file))
        yield f"{number:02}-{name.strip('-')[-60:]}.html"
    for upload in uploads:  # A partner who sent nothing has a number only on the sheet.
        if upload.sheet.platform == "Moodle" and work.lesson in upload.lessons.values():
            for student in book.register.owners[work]:
                theirs = upload.sheet.numbers.get(upload.lines.get(student, -1))
                if theirs and not (origin and origin.number == theirs):
                    yield _in_moodle(student.name, theirs)


def _in_moodle(name: str, number: str) -> str:
    return f"{_plain(name).replace('_', ' ')}_{number}_assignsubmission_file/feedback.html"


def _plain(name: str) -> str:
    return re.sub(r'[/\\:*?"<>|]|^\.', "-", "".join(filter(str.isprintable, name)))


def _section(book: Markbook, work: HandIn) -> str:
    title = book.name_of(work) or work.file
    if work.lesson:
        title += f", {title_of(work.lesson)}: {_mark_of(book, work)}"
    file = work.origin.own_path if work.origin else work.file
    return f"<h1>{escape(title)}</h1><p>{escape(file)}</p>{work.marks and feedback(work.marks)}"


def _mark_of(book: Markbook, work: HandIn) -> str:
    """A teacher's correction is the student's mark."""
    places = [(student, work.lesson) for student in book.register.owners[work]]
    marks = {number_in(book.cells[at]) for at in places if book.counted.get(at) == [work]}
    if len(marks) > 1:  # Partners get the same page, and must not see each other's marks.
        return "your teacher will give each of you your mark"
    if marks and (mark := marks.pop()) is not None and work.out_of:
        return f"{mark:g} of {work.out_of:g}{'' if work.lesson.isdecimal() else ' points'}"
    return mark_in_words(work)


def _as_file(path: str, body: str) -> bytes:
    page = (
        '<!doctype html><html lang="en"><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width"><title>Your feedback</title>'
        "<style>body { max-width: 44em; margin: 2em auto; padding: 0 1em; "
        f"font: 16px/1.5 system-ui, sans-serif }} img {{ max-width: 100% }}</style>{body}</html>"
    ).encode(errors="replace")
    if path.lower().endswith(".zip"):
        data = io.BytesIO()
        with ZipFile(data, "w", ZIP_DEFLATED) as archive:
            archive.writestr("feedback.html", page)
        return data.getvalue()
    if ".ipynb" not in path.lower():
        return page
    # On one line and inside a <div>, nothing that a student wrote is read as Markdown.
    text = re.sub(r"[\r\n$]", lambda found: f"&#{ord(found[0])};", f"<div>{body}</div>")
    cell = {"cell_type": "markdown", "id": "feedback", "metadata": {}, "source": text}
    return json.dumps(
        {"cells": [cell], "metadata": {}, "nbformat": 4, "nbformat_minor": 5}
    ).encode()
