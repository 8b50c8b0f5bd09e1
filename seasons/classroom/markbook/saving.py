"""A markbook as `marks.xlsx` or `marks.csv`: which cells to write, and what to remember."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from seasons.classroom.markbook.book import ABSENT, PERHAPS_ABSENT, Markbook
from seasons.classroom.markbook.hand_ins import (
    NO_WORK,
    PARTNERS,
    HandIn,
    Row,
    correctable,
    csv_of,
    is_an_absence,
    is_ours,
    row_key,
    text_in,
    visible,
)
from seasons.classroom.markbook.workbook import Memory, workbook_of
from seasons.classroom.marking.lessons import title_of
from seasons.classroom.students.class_list import NAME

_CORRECTED = -1
"""Remembered in place of a cell that the teacher changed, so that it goes on differing."""


def as_csv(book: Markbook) -> bytes:
    return csv_of([row for row in _notebook_rows(book) if not _is_blank(row)])


def as_workbook(book: Markbook) -> bytes:
    earlier, rows = book.papers.earlier, _notebook_rows(book)
    if earlier.workbook:
        rows[: len(earlier.rows)] = list(map(_changes, earlier.rows, rows))
    to_check = [
        [f"{book.name_of(work)}, {work.file}: {warning}"]
        for work, warnings in book.warnings().items()
        for warning in warnings
    ]
    to_check += [[book.describe(copy), *each] for copy in book.copies for each in copy.answers[:3]]
    return workbook_of(earlier, _class_rows(book), rows, to_check, _memory(book))


def _class_rows(book: Markbook) -> list[Row]:
    earlier = book.papers.earlier.class_rows
    rows: list[Row] = [{} for _ in earlier]
    for student in book.students:
        row: Row = dict(student.cells)
        if not any(map(row.get, book.name_columns)):  # Their list had other columns for names.
            row.pop(NAME, None)
            row[book.name_columns[0]] = student.name
        row |= {heading: book.cells[student, lesson] for lesson, heading in book.headings.items()}
        if student.line is None:
            rows.append(row)
        else:
            rows[student.line] = _changes(earlier[student.line], row)
    return rows


def _notebook_rows(book: Markbook) -> list[Row]:
    """A row for each notebook, and for each student who lacks one. Earlier rows stay put."""
    rows = [dict(row) for row in book.papers.earlier.rows]
    absences = {text_in(row.get("student")): n for n, row in enumerate(rows) if is_an_absence(row)}
    vacant = {work.line for work in book.set_aside if work.line is not None} | {*absences.values()}
    for line in vacant:
        is_annotated = any(text_in(cell) for k, cell in rows[line].items() if not is_ours(k))
        rows[line] |= {
            k: None for k in rows[line] if is_ours(k) and (k, is_annotated) != ("student", True)
        }

    arriving: list[tuple[int | None, Row]] = []
    for work in book.kept:
        row, old = _row_of(book, work), book.displaced.get(work)
        if work.line is not None:
            rows[work.line] |= row
        elif old and "notes" in old.corrected:
            arriving.append((old.line, row | {"notes": old.row["notes"]}))
        else:
            arriving.append((old.line if old else None, row))
    arriving += [(absences.get(row["student"]), row) for row in _absences(book, set(absences))]

    homeless = []
    for wanted, row in arriving:
        if wanted is not None and wanted in vacant:
            vacant.remove(wanted)
            rows[wanted] |= row
        else:
            homeless.append(row)
    for line in [line for line in sorted(vacant) if _is_blank(rows[line])][: len(homeless)]:
        rows[line] |= homeless.pop(0)
    return rows + homeless


def _row_of(book: Markbook, work: HandIn) -> Row:
    if work.marks is None and not book.register.owners[work]:
        return work.row
    row = work.row | {"student": visible(book.name_of(work))}
    notes = text_in(row.get("notes"))
    if len(book.register.owners[work]) > 1 and not notes.startswith(PARTNERS):
        row["notes"] = " | ".join(filter(None, [PARTNERS, notes]))
    return row


def _absences(book: Markbook, absent_before: set[str]) -> Iterator[Row]:
    senders = {student for some in book.register.owners.values() for student in some}
    for student in book.students:
        cells = {title_of(lesson): book.cells[student, lesson] for lesson in book.lessons}
        missed = [title for title, cell in cells.items() if cell in (ABSENT, PERHAPS_ABSENT)]
        if book.register.is_listed or student.name in absent_before:
            if len(missed) == len(cells) and student not in senders:
                yield {"student": student.name, "notes": NO_WORK}
            elif missed:
                yield {"student": student.name, "notes": f"{NO_WORK} for {', '.join(missed)}"}


def _memory(book: Markbook) -> Memory:
    register, earlier = book.register, book.papers.earlier.memory
    rows = {}
    for work in book.kept:
        owners = register.owners[work]
        # A partner may have handed in again, alone.
        names = [s.name for s in owners if work in book.counted.get((s, work.lesson), [work])]
        row = _row_of(book, work)
        rows[row_key(row)] = [
            names if register.is_settled(work) else work.owners,
            work.typed,
            *(_CORRECTED if k in work.corrected else v for k, v in correctable(row).items()),
        ]
    exercises = {
        work.lesson: [each.name for each in work.marks.exercises]
        for work in book.new
        if work.marks and work.lesson
    }
    return replace(
        earlier,
        name_columns=book.name_columns,
        is_listed=register.is_listed,
        left={each.name: not each.is_only_a_name for each in book.students if each.has_left},
        former={each.name: each.former for each in book.students if each.former},
        answers=book.answers,
        exercises=earlier.exercises | exercises,
        cells={
            s.name: {each: book.marked[s, each] for each in book.lessons} for s in book.students
        },
        rows=rows,
    )


def _is_blank(row: Row) -> bool:
    return not any(map(text_in, row.values()))


def _changes(before: Row, after: Row) -> Row:
    return {k: cell for k, cell in after.items() if text_in(cell) != text_in(before.get(k))}
