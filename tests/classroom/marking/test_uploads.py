"""What goes back to a platform, read by the rules of its importer."""

import csv
import io
import re
from pathlib import Path
from zipfile import ZipFile

import nbformat
import pytest

from tests.classroom.handed_in import first_sheet, moodle, term, work

MOODLE = """\ufeffIdentifier,"Full name","Email address",Status,Grade,"Maximum Grade",\
"Grade can be changed","Last modified (submission)","Last modified (grade)","Feedback comments"
"Participant 11","Ann Lee",a@x.test,Submitted,,10.00,Yes,"Monday, 14 September 2026",-,"Well
done, ""A""."
"Participant 12","Ann Lee",b@x.test,Submitted,,10.00,Yes,-,-,
"Participant 13","Bo_Kim",c@x.test,"No submission",,10.00,Yes,-,-,
"Participant 14","Cy Orr",d@x.test,"No submission",5.00,10.00,Yes,-,-,
"Participant 15","Di Roy",e@x.test,Submitted,,10.00,Yes,-,-,
"""
CANVAS = """Student,ID,SIS User ID,SIS Login ID,Section,Essay (70),Week 1 (71),Current Score
,,,,,,Manual Posting,
    Points Possible,,,,,5.00,20.00,(read only)
"Costa, Emma",123,124,ec,7b,4.00,,80
"Orr, Robert",124,123,ro,7b,,,
"Ng, Bo",125,s3,bn,7b,3.00,EX,60
"Roy, Di",126,s4,dr,7b,,,
"""
BLACKBOARD = """"Last Name","First Name","Username","Student ID","Last Access","Availability",\
"Total [Total Pts: up to 53 Score] |1","Essay [Total Pts: 45 Score] |2",\
"Week_1 [Total Pts: 8 Score] |3"
"Lee","Ann","ann_lee","007","2026-09-14","Yes","40","40","Needs Grading"
"Lee","Bob","bob_lee","008","2026-09-14","Yes","","",""
"Núñez","José","lee","009","2026-09-14","Yes","","",""
"""


def cells_of(text, delimiter=","):
    return list(csv.reader(io.StringIO(text.lstrip("\ufeff"), newline=""), delimiter=delimiter))


def only_change(given, column, encoding="utf-8", delimiter=","):
    """The cells of one column, once every other is known to be as it was."""
    filled = Path("grading_sheet-filled.csv").read_bytes().decode(encoding)
    before, after = cells_of(given, delimiter), cells_of(filled, delimiter)
    assert before[0] == after[0]
    column_cells = [row.pop(column) for row in after]
    assert after == [row[:column] + row[column + 1 :] for row in before]
    return column_cells[1:]


def feedback_in_moodle():
    """By the participant's number: the second of four or more parts of a folder's name."""
    with ZipFile("feedback.zip") as archive:
        parts = {name: name.split("/")[0].split("_", 4) for name in archive.namelist()}
        assert all(each[2:4] == ["assignsubmission", "file"] for each in parts.values())
        return {int(each[1]): archive.read(name).decode() for name, each in parts.items()}


def test_moodles_worksheet_and_feedback(mark):
    files = {
        moodle("Ann Lee", 11): work("Ann Lee and Bo Kim", 3),
        moodle("Ann Lee", 12): work("", 0),
        moodle("Di Roy", 15): work("", None),
    }
    partners = "--who=_11_=Ann Lee (a@x.test) and Bo Kim"
    mark(files, "--feedback=feedback.zip", partners, grading_sheet=f"Week 1,,,,\n{MOODLE[1:]}")
    assert only_change(MOODLE, 4) == ["7.5", "0", "7.5", "5.00", ""]
    assert first_sheet()[0] == ["Full name", "Email address", "Lesson 1 (out of 4)"]
    pages = feedback_in_moodle()
    assert sorted(pages) == [11, 12, 13, 15]
    assert "3 of 4" in pages[13] and "<b>$" not in pages[13] and "stopped" not in pages[15]


def test_moodle_in_another_language_and_marked_blind(mark):
    sheet = (
        'ID,Status,Bewertung,Bestwertung,"Bewertung kann geändert werden","Zuletzt geändert"\n'
        'Teilnehmer/in11,Abgegeben,,"10,00",Ja,-\nTeilnehmer/in12,Abgegeben,,"10,00",Ja,-\n'
    )
    files = {moodle("Teilnehmerin", 11): work("Ann", 1), moodle("Teilnehmerin", 12): work("Bo")}
    mark(files, "--feedback=feedback.zip", grading_sheet=sheet)
    assert only_change(sheet, 2) == ["2,5", "10"]
    assert sorted(feedback_in_moodle()) == [11, 12]


def test_moodles_number_finds_a_student_whom_the_class_list_calls_otherwise(mark):
    listed = "Name,Email\nCyrus Smith,d@x.test\nDiana Jones,e@x.test"
    mark({moodle("Di Roy", 15): work("", 2)}, grading_sheet=MOODLE, class_list=listed)
    assert first_sheet()[2] == ["Diana Jones", "e@x.test", 2]
    assert only_change(MOODLE, 4) == ["", "", "", "5.00", "5"]


def test_another_weeks_worksheet_gets_no_marks(mark):
    said = mark({moodle("Cy Orr", 15): work(), moodle("Di Roy", 14): work()}, grading_sheet=MOODLE)
    assert "--column" in said and not list(Path().glob("*filled*"))


@pytest.mark.parametrize("delimiter", ",;")
def test_canvas_gradebook_and_feedback(delimiter, mark):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(cells_of(CANVAS))
    files = {
        "costaemma_123_4567_01.ipynb": work("", 3),
        "orrbob_LATE_124_4568_my_2_work.ipynb": work("", 0),
        "ngbo_125_4569_01.ipynb": work(),
    }
    assert "--column" in mark(files, grading_sheet=text.getvalue())
    mark(files, "--column=1=e", grading_sheet=text.getvalue(), status=1)
    mark(files, "--column=1=Week", "--feedback=feedback.zip", grading_sheet=text.getvalue())
    marks = only_change(text.getvalue(), 6, delimiter=delimiter)
    assert marks == ["Manual Posting", "20.00", "15", "0", "EX", ""]
    with ZipFile("feedback.zip") as archive:
        numbers = [[p for p in name.split("_") if p.isdigit()][:2] for name in archive.namelist()]
        assert numbers == [["123", "4567"], ["125", "4569"], ["124", "4568"]]
        told = nbformat.reads(archive.read(archive.namelist()[0]), as_version=4)
    nbformat.validate(told)
    assert "3 of 4" in told.cells[0].source and not re.search(
        r"[\n$]|<b>[^NP]", told.cells[0].source
    )


@pytest.mark.parametrize(("encoding", "delimiter"), [("utf-8-sig", ","), ("utf-16", "\t")])
def test_blackboards_grade_center(encoding, delimiter, mark):
    sheet = BLACKBOARD.replace('","', f'"{delimiter}"')
    files = {
        f"Week_1_{user}_attempt_2026-09-14-10-05-59_01.ipynb": work("", passes)
        for user, passes in [("ann_lee", 3), ("bob_lee", 0)]
    }
    mark(files, grading_sheet=sheet.encode(encoding))
    assert only_change(sheet, 8, encoding, delimiter) == ["6", "0", ""]
    assert Path("grading_sheet-filled.csv").read_text(encoding).startswith('"Last Name"')


def test_a_sheet_that_is_no_platforms_is_refused(mark):
    mark({"a.ipynb": work()}, grading_sheet="Name,Mark\nAnn Lee,", status=1)
    scale = MOODLE.replace("Maximum Grade", "Scale").replace("10.00", "Pass")
    assert "scale" in mark({"a.ipynb": work()}, grading_sheet=scale, status=1)


def gradebook(*rows):
    headings = "Student,ID,SIS Login ID,Section,Lesson 1 (71),Lesson 2 (72)"
    return "\n".join([headings, "Points Possible,,,,4,4", *(f"{row},7b,," for row in rows)])


ANN, NAMESAKE, BO = '"Lee, Ann",123,al', '"Lee, Ann",124,al2', '"Ng, Bo",125,bn'
NEWCOMERS = {"leeann_124_901_a.ipynb": work("", 1, 2), "ngbo_125_902_a.ipynb": work("", 2, 2)}


def test_a_class_that_came_from_a_grading_sheet_grows_with_the_next(mark):
    mark({"leeann_123_900_a.ipynb": work("", 3)}, grading_sheet=gradebook(ANN))
    mark(NEWCOMERS, grading_sheet=gradebook(NAMESAKE, ANN, BO))
    assert [(row[1], *row[4:]) for row in first_sheet()[1:]] == [
        ("123", 3, "not handed in"),
        ("124", "not handed in", 1),
        ("125", "not handed in", 2),
    ]
    for passes in 4, 0:
        third = {"leeann_126_903_a.ipynb": work("", passes)}
        mark(third, grading_sheet=gradebook('"Lee, Ann",126,al3', NAMESAKE, ANN, BO))
    assert [row[4] for row in first_sheet()[1:]] == [3, "not handed in", "not handed in", 0]
    said = mark({"leeann_123_904_a.ipynb": work("", 1, 3)}, grading_sheet=gradebook(ANN))
    assert "Missing: Ng, Bo (Lesson 3)" in said


def test_a_namesake_who_is_only_on_the_grading_sheet_gives_nobody_their_mark(mark):
    mark({"leeann_123_900_a.ipynb": work("", 3)}, class_list="Name,Login\nAnn Lee,al")
    said = mark(NEWCOMERS, "--who=ngbo=Bo Ng", grading_sheet=gradebook(NAMESAKE, ANN, BO))
    assert "from Lee, Ann (number 124), and several students have that name" in said
    assert term() == {"Ann Lee": [3, "not handed in?"], "Bo Ng": ["not handed in", 2]}
