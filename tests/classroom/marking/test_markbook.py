"""The workbook, from week to week."""

import io
import pickle
import re
import shutil
from datetime import date
from pathlib import Path
from zipfile import ZipFile

import openpyxl
import pytest
from openpyxl.worksheet.table import Table

from seasons.classroom.checking import Report
from seasons.classroom.markbook.book import ABSENT, NO_MARK
from seasons.classroom.marking import marks
from seasons.classroom.marking.deliveries import Submission
from seasons.classroom.marking.judge import Judgement
from seasons.classroom.marking.marks import Marks
from seasons.classroom.tester import Case
from tests.classroom.handed_in import (
    code_cells,
    first_sheet,
    moodle,
    rows_for,
    rows_of,
    term,
    work,
    write,
    zipped,
)

SAMPLES = Path(__file__).parents[2] / "release" / "samples"
LIST = "Name,Email,No\nAnn Lee,ann@x.test,007\nBo Ng,bo@x.test,008\nCy Orr,cy@x.test,009"
WEEK_1 = {"a.ipynb": work("Ann Lee", 3), "b.ipynb": work("Bo Ng", 0)}
WEEK_2 = {"a.ipynb": work("Ann Lee", 2, 2), "c.ipynb": work("Cy Orr", None, 2)}


def edit(change):
    book = openpyxl.load_workbook("marks.xlsx")
    change(book)
    book.save("marks.xlsx")


def notebooks():
    return [row[:4] for row in openpyxl.load_workbook("marks.xlsx")["Marks"].values if row[0]][1:]


def test_each_week_adds_a_column_and_an_absence_is_no_zero(mark):
    mark(WEEK_1, class_list=LIST)
    mark(WEEK_2)
    assert first_sheet() == [
        ["Name", "Email", "No", "Lesson 1 (out of 4)", "Lesson 2 (out of 4)"],
        ["Ann Lee", "ann@x.test", "007", 3, 2],
        ["Bo Ng", "bo@x.test", "008", 0, ABSENT],
        ["Cy Orr", "cy@x.test", "009", ABSENT, NO_MARK],
    ]
    before = first_sheet(), notebooks()
    mark(WEEK_2, class_list=LIST)
    assert (first_sheet(), notebooks()) == before
    assert len(notebooks()) == 4


def test_what_the_teacher_added_is_kept_however_they_moved_things(mark):
    def as_a_teacher(book):
        sheet = book.worksheets[0]
        sheet["D3"], sheet["D4"], sheet["E1"], sheet["E2"] = 2, "ill", "Double", "=D2*2"
        sheet.move_range("A2:E2", rows=3, translate=True)
        sheet.insert_rows(1)
        sheet["A1"], sheet.title = "Autumn", "7b"
        book["Marks"]["M1"], book["Marks"]["M2"] = "seen", "yes"
        book.create_sheet("Seats", 0)["A1"] = "Ann"

    mark(WEEK_1, class_list=LIST)
    edit(as_a_teacher)
    mark(WEEK_2)
    said = mark({"a.ipynb": work("Ann Lee", 4), "b2.ipynb": work("Bo Ng", 1)})
    book = openpyxl.load_workbook("marks.xlsx")
    assert [(row[0], *row[3:]) for row in book["7b"].values][3:] == [
        ("Bo Ng", 2, None, ABSENT),
        ("Cy Orr", "ill", None, NO_MARK),
        ("Ann Lee", 4, "=D5*2", 2),
    ]
    assert [line for line in said.splitlines() if line.startswith("- Bo Ng")]
    assert book["Seats"]["A1"].value == "Ann"
    assert (book["Marks"]["D2"].value, book["Marks"]["M2"].value) == (4, "yes")
    edit(lambda book: book["7b"].__setitem__("D4", None))
    mark(WEEK_2)
    assert openpyxl.load_workbook("marks.xlsx")["7b"]["D4"].value == 1


def test_shapes_charts_and_comments_come_through_to_the_byte(mark):
    def parts():
        with ZipFile("marks.xlsx") as archive:
            return {name: archive.read(name) for name in archive.namelist()}

    shutil.copy(Path(__file__).with_name("edited-in-libreoffice.xlsx"), "marks.xlsx")
    before = parts()
    mark({"b.ipynb": work("Ben Ode", 2, 2)})
    after, sheet = parts(), "xl/worksheets/sheet1.xml"
    theirs = [name for name in before if re.search("drawing|chart|comment|sheets/_rels", name)]
    assert b"Ask about Dev" in before["xl/drawings/drawing1.xml"]
    assert [after[name] for name in theirs] == [before[name] for name in theirs]
    assert after[sheet].split(b"</sheetData>")[1] == before[sheet].split(b"</sheetData>")[1]
    assert term()["Ben Ode"] == [3.5, 2]
    stale_total = openpyxl.load_workbook("marks.xlsx", data_only=True)["Class"]["D3"].value
    assert (first_sheet()[2][3], stale_total) == ("=SUM(C3,E3:Z3)", None)


def test_a_filter_and_a_table_grow_so_that_sorting_leaves_no_mark_behind(mark):
    def as_a_teacher(book):
        book["Class"].add_table(Table(displayName="Pupils", ref="A1:B3"))
        book["Marks"].auto_filter.ref = "A1:K3"

    mark(WEEK_1)
    edit(as_a_teacher)
    mark(WEEK_2)
    book = openpyxl.load_workbook("marks.xlsx")
    table = book["Class"].tables["Pupils"]
    assert (table.ref, table.autoFilter.ref) == ("A1:C4", "A1:C4")
    assert table.column_names == first_sheet()[0]
    assert book["Marks"].auto_filter.ref == "A1:K5"
    with ZipFile("marks.xlsx") as parts:  # LibreOffice goes by this name for the filter's range.
        assert b"!$A$1:$K$5<" in parts.read("xl/workbook.xml")


def test_a_formula_is_never_written_over_and_counts_until_it_is_worked_out_again(mark):
    mark(WEEK_1)
    edit(lambda book: book["Class"].__setitem__("B2", "=3+D2"))
    with ZipFile("marks.xlsx") as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    with_result = {
        name: re.sub(rb"<v ?/>|<v></v>", b"<v>3</v>", xml) for name, xml in parts.items()
    }
    write(Path(), {"marks.xlsx": zipped(with_result)})
    for passes in 1, 2:
        said = mark({"a.ipynb": work("Ann Lee", passes)})
        assert f"your correction, 3, was kept; marking gave {passes}" in said
        assert term()["Ann Lee"] == ["=3+D2"]


def test_the_teachers_own_sheets_headings_and_notes_are_not_taken_for_ours(mark):
    def as_a_teacher(book):
        sheet = book["Class"]
        sheet["D1"], sheet["E1"], sheet["E2"] = "Lesson 1 (out of 4), 14 May", "Lesson 1", "here"
        sheet["A6"], sheet["A7"], sheet["D7"] = "Test on Friday", "Best", "=MAX(D2:D4)"
        sheet.title = "7b"
        book.create_sheet("Class", 0).append(["Name", "Seat"])

    mark(WEEK_1, class_list=LIST)
    edit(as_a_teacher)
    mark(WEEK_2)
    book = openpyxl.load_workbook("marks.xlsx")
    assert list(book["Class"].values) == [("Name", "Seat")]
    assert [row[3:] for row in book["7b"].values][1:] == [
        (3, "here", 2),
        (0, None, ABSENT),
        (ABSENT, None, NO_MARK),
        *[(None, None, None)] * 2,
        ("=MAX(D2:D4)", None, None),
    ]
    edit(lambda book: book.copy_worksheet(book["7b"]))
    mark(WEEK_2)
    edit(lambda book: setattr(book["7b"], "title", "7c"))
    assert "'7c' and '7b Copy' are alike" in mark(WEEK_2, status=1)


@pytest.mark.parametrize(
    ("cells", "remark"),
    [
        ({"B2": 0, "B3": 3}, "2 marks have changed places"),
        ({"B1": "Cards"}, "no column is headed “Lesson 1 (out of 4)”"),
        ({"B1": "Lesson 1 (out of 10)"}, "its marks count as out of 4"),
        ({"B2": 35}, "35 is not a mark out of 4"),
        ({"B2": date(2026, 4, 3)}, "is not a mark out of 4"),
    ],
)
def test_a_slip_in_the_first_sheet_is_pointed_out(cells, remark, mark):
    mark(WEEK_1)
    edit(lambda book: [book["Class"].__setitem__(*each) for each in cells.items()])
    assert remark in mark(WEEK_2)


def test_a_merged_cell_in_the_way_is_refused_before_any_marking(mark):
    mark(WEEK_1)
    edit(lambda book: book["Class"].merge_cells("B2:C2"))
    said = mark({"a.ipynb": work("Ann Lee", 1, 2)}, status=1)
    assert said == "seasons: unmerge C2 in the sheet 'Class'\n"


@pytest.mark.parametrize(("other", "told"), [(3.5, "3.5 of 4"), (1, "your teacher will give")])
def test_partners_feedback_has_their_corrected_mark_and_not_each_others(other, told, mark):
    files, flag = {"a.ipynb": work("Ann Lee and Bo Ng", 2)}, "--who=a.ipynb=Ann Lee and Bo Ng"
    mark(files, flag)
    edit(lambda book: [book["Class"].cell(row, 2, new) for row, new in [(2, 3.5), (3, other)]])
    mark(files, "--feedback=feedback.zip")
    with ZipFile("feedback.zip") as pages:
        assert f"Lesson 1: {told}" in pages.read(*pages.namelist()).decode()


@pytest.mark.parametrize("papers", [{}, {"class_list": "Name\nAnn Lee\nBo Ng"}])
def test_a_student_whose_name_the_teacher_changes_keeps_one_row(papers, mark):
    mark(WEEK_1, **papers)
    edit(lambda book: book["Class"].__setitem__("A2", "Annie Leigh"))
    said = mark({"a.ipynb": work("Ann Lee", 4)}) + mark({"a.ipynb": work("Ann Lee", 2, 2)})
    assert term() == {"Annie Leigh": [4, 2], "Bo Ng": [0, ABSENT]}
    assert "Please check" not in said


def test_a_correction_in_a_notebooks_row_is_kept_too(mark):
    mark(WEEK_1)
    edit(lambda book: book["Marks"].__setitem__("D3", 2))
    for _ in range(2):
        mark(WEEK_1)
        assert term() == {"Ann Lee": [3], "Bo Ng": [2]}


@pytest.mark.parametrize("output", ["marks.xlsx", "marks.csv"])
@pytest.mark.parametrize(("outcome", "status"), [("interrupt", 130), (None, 0)])
def test_a_finished_mark_is_never_replaced_by_an_unfinished_one(output, outcome, status, mark):
    mark(WEEK_1, f"--output={output}")
    mark(WEEK_2, f"--output={output}")
    again = {"a.ipynb": work("Ann Lee", 4), "b.ipynb": work("Bo Ng", outcome)}
    mark(again | {"d.ipynb": work("Di", outcome)}, f"--output={output}", status=status)
    if output == "marks.csv":
        rows = rows_of(Path(output).read_bytes())
        assert [row["passed"] for row in rows] == ["4", "0", "2", "", ""]
    else:
        assert [cells[0] for cells in term().values()] == [4, 0, ABSENT, NO_MARK]


@pytest.mark.parametrize("gone", ["Marks", "Seasons memory"])
def test_the_marks_outlive_a_sheet_that_was_deleted(gone, mark):
    mark(WEEK_1, class_list=LIST)
    edit(lambda book: (book.remove(book[gone]), book["Class"].__setitem__("D3", 1)))
    mark(WEEK_2)
    assert term() == {"Ann Lee": [3, 2], "Bo Ng": [1, ABSENT], "Cy Orr": [ABSENT, NO_MARK]}


def test_a_later_class_list_says_who_is_in_the_class_and_nobodys_marks_go(mark):
    mark(WEEK_1 | {"d.ipynb": work("Di", 1)})
    later = "Last name,First name\nLEE,Ann\nOrr,Cy\nRoy,Di"
    mark(WEEK_2, "--who=d.ipynb=Di Roy", class_list=later)
    expected = {
        "Ann LEE": [3, 2],
        "Bo Ng": [0, None],
        "Di": [None, None],
        "Cy Orr": [ABSENT, NO_MARK],
        "Di Roy": [1, ABSENT],
    }
    assert term() == expected
    mark({"a.ipynb": work("Ann Lee", 1, 3)}, class_list="Ann Lee\nCy Orr")
    assert term()["Di Roy"] == [1, ABSENT, None]


@pytest.mark.parametrize("sample", ["marks-3.0.xlsx", "marks-3.0.csv"])
def test_the_last_releases_marks_are_added_to(sample, mark):
    mark({moodle("Bo Ng", 7): work("", 1, 2)}, f"--earlier={SAMPLES / sample}")
    assert term() == {
        "Bo Ng": [ABSENT, 1, ABSENT],
        "Ann Lee": [4, 4, 0],
        "Cy Orr": [0, ABSENT, ABSENT],
        "Di Roy": [NO_MARK, ABSENT, ABSENT],
        "José Núñez": [3, ABSENT, ABSENT],
        "Ed Poe": [ABSENT, ABSENT, ABSENT],
    }
    assert len(notebooks()) == 8
    shutil.copy(SAMPLES / sample, sample)
    mark({moodle("Bo Ng", 7): work("", 1, 2)}, f"--output={sample}")
    if sample.endswith("csv"):
        before, after = (rows_of(path.read_bytes()) for path in (SAMPLES / sample, Path(sample)))
        assert [row | {"student": ""} for row in after[:7]] == [
            row | {"student": ""} for row in before[:7]
        ]
    else:
        assert term(sample) == term()


def test_the_first_markbook_opens_with_its_answers_and_corrections(mark):
    shutil.copy(SAMPLES / "markbook-4.0.xlsx", "marks.xlsx")
    mark({"b.ipynb": work("Ben", 1, 3), "a.ipynb": work("Ann Lee", 1)})
    assert term() == {
        "Ann Lee": [3.5, 4, ABSENT],
        "Ben Ode": [3, 4, 1],
        "José Núñez": [ABSENT, NO_MARK, ABSENT],
    }


def test_a_file_that_cannot_be_added_to_is_left_as_it_was(mark):
    other = io.BytesIO()
    openpyxl.Workbook().save(other)
    mark(WEEK_1)
    ours = Path("marks.xlsx").read_bytes()
    with ZipFile("marks.xlsx", "a") as archive:
        archive.writestr("xl/vbaProject.bin", "")
    with_macros = Path("marks.xlsx").read_bytes()
    for data in other.getvalue(), with_macros, ours[:-300], zipped({"a": "b"}), b"Name\nAnn":
        write(Path(), {"marks.xlsx": data})
        mark(WEEK_2, status=1)
        assert Path("marks.xlsx").read_bytes() == data
    write(Path(), {"marks.xlsx": bytes.fromhex("d0cf11e0a1b11ae1") + bytes(504)})
    assert "it has a password" in mark(WEEK_2, status=1)


def test_a_students_text_stays_text_in_the_workbook(mark):
    texts = ["=A1+b", "https://x.test", "<r><t>a</t></r>", "@SUM(x)", "Zoë 王", "-x\0y"]
    for _ in range(2):
        mark({f"={n}.ipynb": work(text) for n, text in enumerate(texts)})
    book = openpyxl.load_workbook("marks.xlsx")
    cells = [cell for sheet in book for row in sheet for cell in row]
    assert "f" not in {cell.data_type for cell in cells}
    assert [row[1] for row in notebooks()] == [text.replace("\0", " ") for text in texts]
    with ZipFile("marks.xlsx") as parts:
        assert not any(b"<f>" in parts.read(name) for name in parts.namelist())


@pytest.mark.parametrize(
    ("text", "cell"),
    [
        ("=1+1", "'=1+1"),
        ("\t @SUM(A1)", "'@SUM(A1)"),
        ("-2;+3", "'-2;'+3"),
        ("＝1", "'＝1"),
        ('Ann "A", Lee\r\n=1', 'Ann "A", Lee  =1'),
        ("\udc80x", "x"),
    ],
)
def test_no_text_becomes_a_formula(text, cell):
    (row,) = rows_for([Marks(text, text, notes=[text])])
    assert row["file"] == row["student"] == row["notes"] == cell


def test_marks_can_be_kept_over_a_reload_whatever_a_failing_case_held(monkeypatch):
    def judged(work, lessons, time_limit):
        failed = Report("failed", "", case=Case("f", [lambda: 0]))
        yield from ()
        return [Judgement(one, {each.name: failed for each in one.exercises}) for one in lessons]

    monkeypatch.setattr(marks, "judged", judged)
    with pytest.raises(StopIteration) as end:
        next(marks.marks_for(Submission("a.ipynb", code_cells(work("Ann").encode()))))
    assert rows_for(pickle.loads(pickle.dumps(end.value.value)))[0]["passed"] == "0"
