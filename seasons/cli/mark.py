"""`seasons mark`."""

from __future__ import annotations

import shutil
import signal
from argparse import Namespace
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from itertools import zip_longest
from pathlib import Path
from typing import TypeVar

from seasons.analysis.simulation.games import with_progress
from seasons.classroom.markbook.book import Markbook, Papers
from seasons.classroom.markbook.copies import Copy
from seasons.classroom.markbook.feedback import feedback_archive
from seasons.classroom.markbook.grading_sheets import NOT_A_SHEET, read_grading_sheet
from seasons.classroom.markbook.hand_ins import HandIn
from seasons.classroom.markbook.register import Query, file_key
from seasons.classroom.markbook.saving import as_csv, as_workbook
from seasons.classroom.markbook.uploads import Upload, questions_in, remarks_in, uploads_of
from seasons.classroom.markbook.workbook import MAX_BYTES, Earlier, read_marks, table_in
from seasons.classroom.marking.confinement import refuse_if_unable
from seasons.classroom.marking.deliveries import Delivery, notebook_at
from seasons.classroom.marking.judge import teachers_lesson
from seasons.classroom.marking.lessons import Lesson, teachers_notebooks, title_of
from seasons.classroom.marking.marks import Marks, marks_for, unmarked
from seasons.classroom.marking.orders import TIME_LIMIT
from seasons.classroom.marking.process import in_processes
from seasons.classroom.students.class_list import ClassList, read_class_list
from seasons.classroom.students.names import are_same, partners_in
from seasons.cli.options import AddCommand, add_count, one_line
from seasons.engine import SeasonsError
from seasons.words.sentences import counted

T = TypeVar("T")

_OTHER_WORKBOOKS = {".xlsm", ".xlsb", ".xls", ".ods", ".numbers"}
_REPEATED = {
    "--checks": ("NOTEBOOK", "your notebook of your own exercises"),
    "--grading-sheet": ("FILE", "from Moodle, Canvas or Blackboard; a copy is filled in"),
    "--who": ("FILE=NAME", 'whose a notebook is; "A and B" for partners, or nothing for nobody'),
    "--pick": ("FILE", "the one that counts of a student's hand-ins"),
    "--column": ("LESSON=HEADING", "where a lesson's marks go in the grading sheet"),
}
_SIDE, _LINES_SHOWN = 58, 12


def add_commands(command: AddCommand) -> None:
    sub = command(mark)
    sub.add_argument("folder", help="searched at any depth; or a zip file, or one notebook")
    sub.add_argument(
        "--output",
        default="marks.csv",
        metavar="FILE",
        help="a .csv or .xlsx, which is added to if it exists; default marks.csv",
    )
    sub.add_argument(
        "--earlier", metavar="FILE", help="earlier marks, to begin a new --output with"
    )
    sub.add_argument("--feedback", metavar="ZIP", help="a new zip file of each student's feedback")
    sub.add_argument("--class-list", metavar="FILE", help="text, CSV or .xlsx: who is in the class")
    sub.add_argument(
        "--name-columns", metavar="A,B", help="the class list's, by heading or by number from 1"
    )
    for flag, (value, meaning) in _REPEATED.items():
        sub.add_argument(
            flag, action="append", default=[], metavar=value, help=f"{meaning}; may be repeated"
        )
    add_count(sub, "--time-limit", TIME_LIMIT, "seconds for sleeps and calls into C")
    sub.add_argument(
        "--unconfined",
        action="store_true",
        help="run the students' code with your own permissions, so that it can change your files",
    )


def mark(options: Namespace) -> None:
    """check a folder of handed-in lessons"""
    if not options.unconfined:
        refuse_if_unable()
    output = Path(options.output)
    _check_names(output, options)
    papers = Papers(_earlier_marks(output, options), _class_list(options))
    for name in options.grading_sheet:
        sheet = _read(name, lambda data: read_grading_sheet("", data))
        if sheet is None:
            raise SeasonsError(f"cannot use {name!r}: {NOT_A_SHEET}")
        papers.sheets.append(replace(sheet, file=Path(name).name))
    delivery = Delivery(Path(options.folder))
    with _hang_up_as_ctrl_c():
        own = _own_lessons(delivery, papers, options)
        for path, why in delivery.left_out.items():
            print(one_line(f"Not marked: {path}: {why}"))
        if not (delivery.work or delivery.without_notebook):
            raise SeasonsError(f"there is no .ipynb file, or other notebook, in {options.folder!r}")
        marks = [unmarked(work, own) for work in [*delivery.work, *delivery.without_notebook]]
        _contents(_answered(marks, papers, options), output)  # Any refusal comes before the wait.
        with _writing(output), output.open("ab"):
            done, total = 0, len(delivery.work)
        try:
            for work in with_progress(delivery.work, total, "marking"):
                marking = marks_for(work, own, options.time_limit)
                marks[done] = in_processes(marking, not options.unconfined)
                done += 1
        finally:
            papers.earlier = _earlier_marks(output, options)  # It may have been edited meanwhile.
            book = _answered(marks, papers, options, is_strict=False)
            uploads = uploads_of(book)
            filled = _save(book, uploads, output, options.feedback)
            share = f"{done} of " if done < total else ""
            _tell(book, uploads)
            for line in [*filled, f"Marked {share}{counted(total, 'notebook')} into {output}"]:
                print(one_line(line))


def _check_names(output: Path, options: Namespace) -> None:
    if output.suffix.lower() in _OTHER_WORKBOOKS:
        raise SeasonsError(
            f"the marks are written as CSV or .xlsx, not {output.suffix}: "
            f"use --output {output.with_suffix('.xlsx')}, which any spreadsheet opens"
        )
    feedback = options.feedback
    if feedback and (Path(feedback).exists() or not Path(feedback).parent.is_dir()):
        raise SeasonsError(f"--feedback needs a new file in a folder that exists, not {feedback!r}")
    if options.earlier and output.exists():
        raise SeasonsError(f"with --earlier, --output needs a new file, and not {str(output)!r}")
    if options.name_columns and not options.class_list:
        raise SeasonsError("--name-columns needs a --class-list")


def _read(name: str | Path, reader: Callable[[bytes], T]) -> T:
    try:
        with Path(name).open("rb") as file:
            data = file.read(MAX_BYTES + 1)
        if len(data) > MAX_BYTES:
            raise SeasonsError(f"it is over {MAX_BYTES // 10**6} MB")
        return reader(data)
    except OSError as error:
        raise SeasonsError(f"cannot open {str(name)!r}: {error.strerror or error}") from None
    except SeasonsError as error:
        raise SeasonsError(f"cannot use {str(name)!r}: {error}") from None


def _earlier_marks(output: Path, options: Namespace) -> Earlier:
    if not (options.earlier or output.exists()):
        return Earlier()
    earlier = _read(options.earlier or output, read_marks)
    if earlier is None and options.earlier:
        raise SeasonsError(f"{options.earlier!r} is not a file of marks")
    if earlier is None or (earlier.workbook and not (options.earlier or _is_a_workbook(output))):
        raise SeasonsError(f"{str(output)!r} holds something else: choose another --output")
    return earlier


def _is_a_workbook(output: Path) -> bool:
    return output.suffix.lower() == ".xlsx"


def _class_list(options: Namespace) -> ClassList | None:
    if not options.class_list:
        return None
    wanted = filter(None, map(str.strip, (options.name_columns or "").split(",")))
    columns = [int(each) - 1 if each.isdecimal() else each for each in wanted]
    class_list = read_class_list(_read(options.class_list, table_in), columns)
    if not (students := class_list.students()):
        raise SeasonsError(f"the class list {options.class_list!r} has no names in it")
    headings = " and ".join(class_list.headings[at] for at in class_list.name_columns)
    names = f"{counted(len(students), 'student')}, from {students[0].name} to {students[-1].name}"
    print(one_line(f"Class list: {names} (names from {headings}; see --name-columns)"))
    return class_list


def _own_lessons(delivery: Delivery, papers: Papers, options: Namespace) -> list[Lesson]:
    given = [notebook_at(Path(name)) for name in options.checks]
    notebooks = given or teachers_notebooks(delivery.work)
    delivery.leave_out_copies_of(notebooks)
    seconds = max(options.time_limit, TIME_LIMIT)
    return papers.with_own(
        [
            (each, in_processes(teachers_lesson(each, seconds), not options.unconfined))
            for each in notebooks
        ]
    )


def _answered(
    marks: list[list[Marks]], papers: Papers, options: Namespace, is_strict: bool = True
) -> Markbook:
    """Each kind of answer may raise questions of the next kind."""
    everything, papers = [each for some in marks for each in some], replace(papers, answers={})
    book = Markbook(everything, papers)
    for flags, answers in ((options.who, _who), (options.pick, _pick), (options.column, _column)):
        for flag in flags:
            with suppress(*(() if is_strict else (SeasonsError,))):
                papers.answers |= answers(book, flag)
        book = Markbook(everything, papers) if flags else book
    return book


def _hand_ins(book: Markbook, flag: str, part: str) -> list[HandIn]:
    """Those of one notebook, whether it came now or is in the earlier marks."""
    found: list[HandIn] = []
    for among in (book.new, book.earlier):
        found = found or (
            [work for work in among if work.file == part]
            or [work for work in among if part in (work.typed, work.origin and work.origin.name)]
            or [work for work in among if part in work.file]
        )
    files = {work.file for work in found}
    if len(files) != 1:
        raise SeasonsError(
            f"{flag} {part!r} fits {counted(len(files), 'notebook')}: give one's path from the "
            "file column, or a part of it that no other has"
        )
    return found


def _who(book: Markbook, flag: str) -> dict[str, list[str]]:
    part, sign, given = flag.rpartition("=")
    if not sign:
        raise SeasonsError(f'--who needs a file and a name, as in --who "{flag}=Ann Lee"')
    register, found = book.register, _hand_ins(book, "--who", part)
    names = [] if register.called(given) else partners_in(given)
    names = names or [given.strip()] * bool(given.strip())
    question = register.questions.get(register.asked.get(found[0], ""))
    offered = [name for some in question.options.values() for name in some] if question else []
    for name in names:
        is_a_newcomer = any(are_same(name, each) for each in offered)
        if not register.called(name) and register.is_listed and not is_a_newcomer:
            raise SeasonsError(f"--who: no one student on the class list is called {name!r}")
    return {register.asked.get(work) or file_key(work): names for work in found}


def _pick(book: Markbook, flag: str) -> dict[str, list[str]]:
    answer = [_hand_ins(book, "--pick", flag)[0].file]
    picks = (each for each in book.questions if each.kind == "pick")
    return {each.key: answer for each in picks if answer in each.options.values()}


def _column(book: Markbook, flag: str) -> dict[str, list[str]]:
    lesson, _, part = (each.strip() for each in flag.partition("="))
    found = [
        (question.key, heading)
        for upload in uploads_of(book)
        for question in upload.questions
        if lesson.casefold() in (question.about.casefold(), title_of(question.about).casefold())
        for heading in question.options.values()
        if heading and part in f"{upload.sheet.file}: {heading[0]}"
    ]
    found = [each for each in found if each[1] == [part]] or found
    if len(found) != 1:
        raise SeasonsError(
            f"--column {flag!r} fits {counted(len(found), 'column')}: give a lesson that is being "
            'marked and a part of one heading, as in --column "1=Week 1"'
        )
    return dict(found)


def _contents(book: Markbook, output: Path) -> bytes:
    return as_workbook(book) if _is_a_workbook(output) else as_csv(book)


def _save(book: Markbook, uploads: list[Upload], output: Path, feedback: str | None) -> list[str]:
    """Returns what to say of the other files."""
    said = []
    _write(output, _contents(book, output))
    if feedback:
        _write(Path(feedback), feedback_archive(book, uploads))
    for upload in (each for each in uploads if each.lessons):
        _write(path := _unused(output.with_name(upload.sheet.filled_name)), upload.as_file())
        filled = counted(len(upload.cells), "mark")
        said.append(f"Filled {filled} into {path}: upload it to {upload.sheet.platform}")
    return said


def _unused(path: Path) -> Path:
    numbered = (path.with_stem(f"{path.stem}-{n}") if n > 1 else path for n in range(1, 10**6))
    return next(each for each in numbered if not each.exists())


def _write(path: Path, data: bytes) -> None:
    """All or nothing, since the file may hold a term's marks."""
    target = path.resolve()
    draft = _unused(target.with_name(f"{target.name}.unfinished"))
    with _writing(path):
        try:
            draft.touch()
            if target.exists():
                shutil.copymode(target, draft)
            draft.write_bytes(data)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)


def _tell(book: Markbook, uploads: Sequence[Upload]) -> None:
    lines = [
        *(_as_asked(each) for each in questions_in(book, uploads) if each.answer is None),
        *(f"{work.file}: {each}" for work, some in book.warnings().items() for each in some),
        *remarks_in(book, uploads),
    ]
    lines = [f"- {line}" for line in lines]
    for copy in book.copies:
        lines += [f"- {book.describe(copy)}", *_side_by_side(copy)]
    if lines:
        print("Please check:")
    for line in lines:
        print(line if line.isprintable() else one_line(line))
    for lesson, students in book.missing().items():
        for student in students:
            print(one_line(f"Missing: {student.name} ({title_of(lesson)})"))


def _as_asked(question: Query) -> str:
    options = "; ".join(label for label, answer in question.options.items() if answer)
    flag = "--who" if question.kind == "partners" else f"--{question.kind}"
    perhaps = f" Perhaps: {options}." if options else ""
    file = f" ({question.about})" if flag == "--who" else ""
    return f"{question.text}{file}{perhaps} Answer with {flag} {_REPEATED[flag][0]}"


def _side_by_side(copy: Copy) -> Iterator[str]:
    """The longest of the answers."""
    _, *sides = copy.answers[0]
    lines = (side.expandtabs(4).splitlines()[:_LINES_SHOWN] for side in sides)
    for left, right in zip_longest(*lines, fillvalue=""):
        yield f"    {left[:_SIDE]:{_SIDE}} | {right[:_SIDE]}"


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise SeasonsError(f"cannot write {str(path)!r}: {error.strerror or error}") from error


@contextmanager
def _hang_up_as_ctrl_c() -> Iterator[None]:
    """So that closing the terminal also ends the student's process, and saves the marks so far."""

    def interrupt(number: int, frame: object) -> None:
        signal.signal(number, signal.SIG_IGN)  # A closing terminal sends it twice.
        raise KeyboardInterrupt

    with ExitStack() as restore:
        for number in signal.Signals:
            is_an_end = number.name in ("SIGHUP", "SIGTERM", "SIGBREAK")
            if is_an_end and signal.getsignal(number) == signal.SIG_DFL:
                with suppress(ValueError):  # Only the main thread may.
                    signal.signal(number, interrupt)
                    restore.callback(signal.signal, number, signal.SIG_DFL)
        yield
