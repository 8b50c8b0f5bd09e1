"""The markbook as HTML. Every word that came from a file is escaped here."""

from __future__ import annotations

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from html import escape
from textwrap import shorten

from seasons.classroom.checking import Report
from seasons.classroom.markbook.book import Markbook, mark_in_words
from seasons.classroom.markbook.copies import Copy
from seasons.classroom.markbook.feedback import feedback
from seasons.classroom.markbook.hand_ins import HandIn, text_in
from seasons.classroom.markbook.register import Query, file_key
from seasons.classroom.markbook.uploads import Upload, questions_in, remarks_in
from seasons.classroom.marking.lessons import title_of
from seasons.classroom.marking.marks import NOT_REACHED, Marks
from seasons.classroom.students.names import plain_words
from seasons.words.sentences import counted

_SIGNS = {"passed": "✓", "failed": "✗", "not started": "–", "not checked": "?"}
_HARDEST_SHOWN, _COPIES_SHOWN = 5, 3


def table(name: str, headings: Iterable[str], rows: Iterable[str]) -> str:
    head = "".join(f'<th scope="col">{heading}</th>' for heading in headings)
    return (
        f'<table id="{name}"><thead><tr>{head}</tr></thead><tbody>{"".join(rows)}</tbody></table>'
    )


def row(*cells: str, kind: str = "") -> str:
    return f'<tr class="{kind}">{"".join(f"<td>{cell}</td>" for cell in cells)}</tr>'


def list_of(texts: Iterable[str]) -> str:
    """Unlike a cell, an item is plain text."""
    return f"<ul>{''.join(f'<li>{escape(text)}</li>' for text in texts)}</ul>"


def results(book: Markbook, uploads: Sequence[Upload] = ()) -> str:
    names = "".join(f'<option value="{escape(each.name)}">' for each in book.students)
    counted_now = [work.marks for work in book.new if work.marks and work not in book.set_aside]
    return (
        f'<datalist id="students">{names}</datalist>{_to_check(book, uploads)}{_missing(book)}'
        f"{_term(book)}{_hardest(counted_now)}{_notebooks(book)}"
    )


def _folded(key: str, summary: str, inside: str) -> str:
    """The page keeps it open, by its key, when it draws the results again."""
    return (
        f'<details data-key="{escape(key)}"><summary>{escape(summary)}</summary>{inside}</details>'
    )


def _to_check(book: Markbook, uploads: Sequence[Upload]) -> str:
    questions = questions_in(book, uploads)
    warned = defaultdict(list)
    for work, warnings in book.warnings().items():
        for warning in warnings:
            warned[warning].append(book.name_of(work) or work.file)
    lines = [f"{', '.join(dict.fromkeys(names))}: {warning}" for warning, names in warned.items()]
    if waiting := {w.file for w in book.new if w.marks and NOT_REACHED in w.marks.notes}:
        lines.insert(0, f"{counted(len(waiting), 'notebook')} still to mark")
    items = [
        *(_question(each) for each in questions if each.answer is None),
        *(f"<li>{escape(line)}</li>" for line in [*lines, *remarks_in(book, uploads)]),
    ]
    copies = [f"<li>{_copy(book, copy)}</li>" for copy in book.copies]
    if len(copies) > _COPIES_SHOWN:
        summary = f"{len(copies)} notebooks match a classmate’s, or the worked solution"
        copies = ["<li>", _folded("copies", summary, f"<ul>{''.join(copies)}</ul>"), "</li>"]
    items += copies
    box = f'<div id="to-check"><h3>Please check</h3><ul>{"".join(items)}</ul></div>' * bool(items)
    if answered := [_question(each) for each in questions if each.answer is not None]:
        summary = f"{counted(len(answered), 'question')} settled"
        box += _folded("settled", summary, f'<ul id="settled">{"".join(answered)}</ul>')
    return box


def _question(question: Query) -> str:
    options = dict(question.options)
    if question.answer is not None and question.answer not in options.values():
        options[" and ".join(question.answer)] = question.answer
    buttons = "".join(
        f'<button type="button" value="{escape(json.dumps(answer))}" '
        f'aria-pressed="{json.dumps(answer == question.answer)}">{escape(label)}</button>'
        for label, answer in options.items()
    )
    is_of_a_file = question.kind in ("who", "partners")
    other = _name_field("Another name") if is_of_a_file else ""
    file = f"<small>{escape(question.about)}</small>" if is_of_a_file else ""
    return (
        f'<li class="question" data-question="{escape(question.key)}">{escape(question.text)}'
        f'{file}<div class="answers">{buttons}{other}</div></li>'
    )


def _name_field(label: str) -> str:
    return f'<input list="students" placeholder="{label}" aria-label="{label}" autocomplete="off">'


def _copy(book: Markbook, copy: Copy) -> str:
    names = [book.name_of(each) or each.file for each in (copy.work, copy.source) if each]
    headings = [*map(escape, names), "The worked solution"][:2]
    pairs = "".join(
        f"<pre>{escape(one)}</pre><pre>{escape(other)}</pre>" for _, one, other in copy.answers
    )
    sides = f'<div class="sides"><b>{headings[0]}</b><b>{headings[1]}</b>{pairs}</div>'
    note = '<p class="quiet">This changes no mark.</p>'
    return _folded(f"copy|{file_key(copy.work)}", book.describe(copy), sides + note)


def _missing(book: Markbook) -> str:
    if missing := book.missing():
        lines = (
            f"{title_of(lesson)}: no work was found for {'; '.join(s.name for s in students)}."
            for lesson, students in missing.items()
        )
        return f'<div id="missing">{list_of(lines)}</div>'
    is_known = book.register.is_listed and book.new_lessons
    return '<p id="all-in">Everyone on the class list has handed in.</p>' if is_known else ""


def _term(book: Markbook) -> str:
    if not (book.lessons and book.students):
        return ""
    headings = [
        escape(title_of(lesson)) + (f" <small>out of {out_of:g}</small>" if out_of else "")
        for lesson, out_of in book.lessons.items()
    ]
    rows = (
        row(*(escape(text_in(each)) for each in [student.name, *cells]))
        for student in book.students
        for cells in [[book.cells[student, lesson] for lesson in book.lessons]]
    )
    whole = table("term", ["Student", *headings], rows)
    return f'<h3>The class</h3><div class="wide" tabindex="0">{whole}</div>'


def _notebooks(book: Markbook) -> str:
    if not book.new:
        return ""
    ordered = sorted(book.new, key=lambda w: (not book.name_of(w), plain_words(book.name_of(w))))
    flagged = book.warnings()
    rows = (_marks_row(book, work, work.marks, work in flagged) for work in ordered if work.marks)
    key = ", ".join(f"{sign} {status}" for status, sign in _SIGNS.items())
    return (
        f'<h3>Each notebook</h3><p class="quiet">{key}. A stretch task is in brackets.</p>'
        f"{table('marks', ['Student', 'Lesson', 'Mark', 'Exercises', 'Feedback'], rows)}"
    )


def _marks_row(book: Markbook, work: HandIn, marks: Marks, is_flagged: bool) -> str:
    signs = []
    for each in marks.exercises:
        status = each.report.status
        sign = _SIGNS[status] if each.worth is not None else f"({_SIGNS[status]})"
        label = escape(f"{each.title}, {each.name}: {status}")
        kind = status.replace(" ", "-")
        signs.append(f'<span class="{kind}" role="img" title="{label}">{sign}</span>')
    notes = [*marks.doubts, *marks.notes]
    opening = shorten(notes[0], 80, placeholder="…") if notes else "Read"
    # A platform's paths are long, and say little that the name does not.
    brief = marks.origin.own_path if marks.origin else marks.file
    whose = f'<p data-question="{escape(file_key(work))}">{_name_field("Change whose it is")}</p>'
    kind = "flagged" if is_flagged or not book.register.owners[work] else ""
    return row(
        f'{escape(book.name_of(work))}<small title="{escape(marks.file)}">{escape(brief)}</small>',
        escape(title_of(work.lesson)),
        mark_in_words(work),
        " ".join(signs),
        _folded(f"{work.lesson}|{work.file}", opening, feedback(marks, for_teacher=True) + whose),
        kind="set-aside" if work in book.set_aside else kind,
    )


def _hardest(everyone: Sequence[Marks]) -> str:
    """Stretch tasks are left out, since few are meant to reach them."""
    reports: dict[str, list[Report]] = defaultdict(list)
    for marks in everyone:
        for each in marks.exercises:
            if marks.lesson and each.worth is not None and each.report.status != "not checked":
                reports[f"{title_of(marks.lesson)}, {each.title}: {each.name}"].append(each.report)
    rates = {name: sum(map(bool, some)) / len(some) for name, some in reports.items()}
    rows = []
    for name in sorted(rates, key=rates.__getitem__)[:_HARDEST_SHOWN]:
        unpassed = [report for report in reports[name] if not report]
        if slips := Counter(
            r.message if r.status == "failed" else "Not started." for r in unpassed
        ):
            [(slip, count)] = slips.most_common(1)
            passed = f"{sum(map(bool, reports[name]))} of {len(reports[name])}"
            rows.append(row(escape(name), passed, f"{escape(slip)} ({counted(count, 'student')})"))
    hardest = table("hardest", ["Exercise", "Passed", "The commonest report"], rows)
    return f"<h3>The hardest exercises</h3>{hardest}" if rows else ""
