"""Who is in the class, and who handed in what, in the layouts of the learning platforms."""

import random
from pathlib import Path
from zipfile import ZipFile

import openpyxl
import pytest

from seasons import SeasonsError
from seasons.classroom.markbook.book import ABSENT, NO_MARK, PERHAPS_ABSENT, UNDECIDED
from seasons.classroom.marking.deliveries import Delivery
from seasons.classroom.students import names
from seasons.classroom.students.class_list import MAX_STUDENTS, read_class_list
from seasons.classroom.students.names import could_be_same, partners_in, typed_name
from tests.classroom.handed_in import first_sheet, moodle, rows_of, term, work, write, zipped

PUPILS = [("Emma", "Costa"), ("Jörg", "Müßig"), ("Cy", "O'Neil")]
LAYOUTS = {
    "Moodle": "{first} {last}_{id}_assignsubmission_file/{stem}{end}",
    "older Moodle": "{first} {last}_{id}_assignsubmission_file_/{stem}{end}",
    "Moodle without folders": "{first} {last}_{id}_assignsubmission_file_{stem}{end}",
    "Canvas": "{squashed}_{id}_9{size}_{stem}{end}",
    "Canvas, late and sent again": "{squashed}_LATE_{id}_9{size}_{stem}-1{end}",
    "Blackboard": "Week_1_s_{id}x_attempt_2026-09-14-10-05-59_{stem}{end}",
    "Brightspace": "{id}-77 - {first} {last} - Sep 14, 2026 926 PM/{stem}{end}",
    "Teams": "Student Work/Submitted files/{first} {last}/Cards And Rules/Version 1/{stem}{end}",
    "Teams, from inside": "{first} {last}/Cards And Rules/Version 2/{stem}{end}",
    "the name first": "Week 1/{first} {last} - {stem}{end}",
    "the name last": "Week 1/{stem} - {first} {last}{end}",
    "a folder each": "Blue Room/{first} {last}/{stem}{end}",
}
PLATFORMS = list(LAYOUTS)[:8]


def exported(layout, *uploads):
    files = {"index.html": ""} if layout == "Brightspace" else {}
    for number, ((first, last), upload) in enumerate(zip(PUPILS, uploads, strict=False), 101):
        squashed = f"{last}{first}".lower().replace("'", "")
        for name, content in upload.items():
            stem, end = name.split(".")
            fields = {"stem": stem, "end": f".{end}", "size": f"{len(content):04}", "id": number}
            path = LAYOUTS[layout].format(first=first, last=last, squashed=squashed, **fields)
            files[path] = content
        if layout == "Blackboard":
            receipt = f"Name: {first} {last} (s_{number}x)\r\nAssignment: Week_1\r\n"
            files[f"Week_1_s_{number}x_attempt_2026-09-14-10-05-59.txt"] = receipt
    return files


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_student_is_found_and_gets_only_their_own_helper(layout, mark):
    files = exported(
        layout,
        {"01.ipynb": work("Emma", 3), "mine.py": "emma"},
        {"01.ipynb": work()},
        {"01.pdf": "%PDF", "mine.py": "cy"},
    )
    listed = "Name\nEmma Costa\nMuessig Joerg\nBo Ng\nCy O’Neil"
    said = mark(files, "--feedback=pages.zip", class_list=listed)
    assert term() == {
        "Emma Costa": [3],
        "Muessig Joerg": [4],
        "Bo Ng": [ABSENT],
        "Cy O’Neil": [NO_MARK],
    }
    assert "--who" not in said
    helpers = {
        each.typed_name: each.beside.get("mine.py") for each in Delivery(Path("in.zip")).work
    }
    assert helpers == {"Emma": b"emma", "": None}
    with ZipFile("pages.zip") as pages:
        assert [b"PDF" in pages.read(name) for name in pages.namelist()] == [False, False, True]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_another_students_name_is_flagged_and_does_not_stand_for_them(layout, mark):
    files = exported(layout, {"01.ipynb": work("costa emma")}, {"01.ipynb": work("Cy O'Neil", 2)})
    said = mark(files, class_list="Emma Costa\nJörg Müßig\nCy O'Neil")
    theirs = [2, ABSENT] if layout in PLATFORMS else [PERHAPS_ABSENT] * 2
    assert [cell for [cell] in term().values()] == [4, *theirs]
    assert sum(line.startswith("- ") for line in said.splitlines()) == 1


def test_with_no_list_the_platforms_name_counts_or_else_the_typed_one(mark):
    files = {
        moodle("Ann Lee", 1): work("Bo Kim", 1),
        moodle("Ann Lee", 2): work("Ann", 2),
        "costaemma_123_4567_01.ipynb": work("Emma Costa"),
        "Week 3 - Counting Cards.ipynb": work("Ben", 3),
        "Blue Room/a.ipynb": work(),
    }
    assert "Blue Room/a.ipynb" in mark(files)
    assert term() == {"Ann Lee": [1], "Ann Lee (2)": [2], "Emma Costa": [4], "Ben": [3]}
    mark({"costaemma_123_999_02.ipynb": work("", 1, 2), "b.ipynb": work("BEN", 2, 2)})
    assert [cells[1] for cells in term().values()] == [ABSENT, ABSENT, 1, 2]


@pytest.mark.parametrize(
    ("listed", "files", "cells"),
    [
        ("Michael Lee\nMichal Lee", {"a.ipynb": work("Michal Lee")}, [ABSENT, 4]),
        ("Michael Lee\nBo Ng", {"a.ipynb": work("Michal Lee")}, [PERHAPS_ABSENT, ABSENT]),
        ("Name;Vorname\nLee;Tom", {"a.ipynb": work("Ann Lee")}, [ABSENT]),
        ("Ben Ode\nBo Ng", {"a.ipynb": work("Ben")}, [PERHAPS_ABSENT, ABSENT]),
        ("Łukasz Nowak\nBo Ng", {"a.ipynb": work("Lukasz Nowak")}, [4, ABSENT]),
        ("Łukasz Nowak\nLukasz Nowak", {"a.ipynb": work("Lukasz Nowak")}, [ABSENT, 4]),
        ("Thomas James\nJames Thomas", {"a.ipynb": work("James Thomas")}, [ABSENT, 4]),
        ("Anna Lee\nBo Ng", {"a.ipynb": work("Ann Alee")}, [ABSENT, ABSENT]),
        ("王小明\n王小红", {moodle("王小红", 1): work()}, [ABSENT, 4]),
        ("Name,ID\nAnn Lee,7\nAnn Lee,8", {"leeann_8_999_a.ipynb": work()}, [ABSENT, 4]),
        ("Name,ID\nAnn Lee,7\nBo Ng,8", {"leeann_8_999_a.ipynb": work()}, [PERHAPS_ABSENT] * 2),
        ("Name,ID\nRobert Orr,7", {"orrbob_7_999_a.ipynb": work()}, [4]),
        ("No.,Name\n1,Ann Lee\n2,Bo Ng", {"orrcy_2_999_a.ipynb": work()}, [ABSENT] * 2),
        ("Name,ID\nAnn Lee,7", {moodle("Cy Orr", 7): work()}, [ABSENT]),
        ("Ann Lee", {moodle("Ann Lee", n): work() for n in (1, 2)}, [PERHAPS_ABSENT]),
        ("Ann Lee", {"LATE_anon_aB3xZ_4567_01.ipynb": work("Ann Lee")}, [PERHAPS_ABSENT]),
        (
            "Name,Username\nA Person,ann_lee\nB Person,bob_lee\nC Lee,lee",
            {
                f"Week 1_{user}_attempt_2026-09-14-10-05-59_01.ipynb": work("", passes)
                for user, passes in [("ann_lee", 1), ("bob_lee", 2)]
            },
            [1, 2, ABSENT],
        ),
    ],
)
def test_nobody_is_present_on_a_guess(listed, files, cells, mark):
    said = mark(files, class_list=listed)
    assert [row[-1] for row in first_sheet()[1:]] == cells
    assert ("--who" in said) == all(isinstance(cell, str) for cell in cells)


def test_an_answer_is_remembered_unless_the_name_could_be_several_students(mark):
    listed = "Ben Ode\nAnn Lee\nAnn Roy"
    files = {"b.ipynb": work("Ben", 3), "a.ipynb": work("Ann", 2)}
    mark(files, "--who=b.ipynb=Ben Odd", class_list=listed, status=1)
    mark(files, "--who=b.ipynb=ben ode", class_list=listed)
    mark({"c.ipynb": work("Ben", 1, 2), "d.ipynb": work("Ann", 1, 2)}, "--who=a.ipynb=Ann Roy")
    assert term() == {
        "Ben Ode": [3, 1],
        "Ann Lee": [ABSENT, PERHAPS_ABSENT],
        "Ann Roy": [2, PERHAPS_ABSENT],
    }
    mark({"e.ipynb": work("Cy Orr", 4, 2)}, "--who=d.ipynb=", "--who=e.ipynb=Cy Orr")
    assert [cells[1] for cells in term().values()] == [1, ABSENT, ABSENT, 4]


def test_a_hand_in_can_be_given_to_another_student_afterwards(mark):
    mark({"a.ipynb": work("Ann Lee", 3)}, class_list="Ann Lee\nBo Ng")
    mark({"a.ipynb": work("Ann Lee", 3)}, "--who=a.ipynb=Bo Ng")
    assert term() == {"Ann Lee": [ABSENT], "Bo Ng": [3]}


@pytest.mark.parametrize("listed", [{"class_list": "Ann Lee\nBo Kim"}, {}], ids=["a list", "none"])
@pytest.mark.parametrize("file", ["a.ipynb", moodle("Ann Lee", 1, "a.ipynb")])
def test_partners_both_get_the_mark_once_they_are_confirmed(file, listed, mark):
    files = {file: work("Ann Lee and Bo Kim", 3)}
    assert "--who" in mark(files, **listed)
    assert term() == {"Ann Lee": [3 if "/" in file else PERHAPS_ABSENT], "Bo Kim": [PERHAPS_ABSENT]}
    mark(files, "--who=a.ipynb=Ann Lee and Bo Kim")
    assert "--who" not in mark({file: work("Ann Lee and Bo Kim", 2, 2)})
    assert term() == {"Ann Lee": [3, 2], "Bo Kim": [3, 2]}


def test_a_csv_file_keeps_what_was_settled(mark):
    files = {"a.ipynb": work("Ann & Bo", 3), "b.ipynb": work("Ben", 2)}
    answers = "--who=a.ipynb=Ann Lee and Bo Kim", "--who=b.ipynb=Ben Ode"
    mark(files, "--output=marks.csv", *answers, class_list="Ann Lee\nBo Kim\nBen Ode")
    before = Path("marks.csv").read_bytes()
    assert "--who" not in mark(files, "--output=marks.csv", class_list="Ann Lee\nBo Kim\nBen Ode")
    assert Path("marks.csv").read_bytes() == before


def test_a_surname_is_not_taken_for_a_heading():
    assert len(read_class_list("Ann,Lee\nTom,Last\nBo,Ng").students()) == 3


def test_a_partner_who_hands_in_again_alone_changes_only_their_own_mark(mark):
    mark({"a.ipynb": work("Ann Lee and Bo Kim", 2)}, "--who=a=Ann Lee and Bo Kim")
    mark({"b.ipynb": work("Ann Lee", 4)})
    assert "--pick" not in mark({"c.ipynb": work("Ann Lee", 1, 2)})
    assert term() == {"Ann Lee": [4, 1], "Bo Kim": [2, ABSENT]}


def test_an_unplaced_mark_is_not_lost_to_another_file_of_that_name(mark):
    mark({"01.ipynb": work("Ben", 3)}, class_list="Ben Ode\nCy Orr")
    mark({"01.ipynb": work("Cy Orr", 1)})
    mark({"02.ipynb": work("Cy Orr", 1, 2)}, "--who=Ben=Ben Ode")
    assert term() == {"Ben Ode": [3, ABSENT], "Cy Orr": [1, 1]}


def test_the_teacher_picks_among_one_students_hand_ins(mark):
    files = {
        moodle("Ann Lee", 1, "old.ipynb"): work("", 1),
        moodle("Ann Lee", 1, "new.ipynb"): work("Ann", 3),
        "Submitted files/Bo Ng/Cards/Version 1/a.ipynb": work(),
        "Working files/Bo Ng/Cards/a.ipynb": work("", 0),
    }
    assert mark(files).count("--pick") == 1
    assert term() == {"Ann Lee": [UNDECIDED], "Bo Ng": [4]}
    mark(files, "--pick=ipynb", status=1)
    mark(files, "--pick=new", "--feedback=pages.zip")
    assert term() == {"Ann Lee": [3], "Bo Ng": [4]}
    assert len([row for row in openpyxl.load_workbook("marks.xlsx")["Marks"].values if row[0]]) == 3
    with ZipFile("pages.zip") as pages:
        assert len(pages.namelist()) == 2


def test_two_weeks_of_moodle_say_who_missed_which_lesson(mark):
    first = {moodle("Ann Lee", 1): work(), moodle("Bo Ng", 2): work("Ben")}
    second = {moodle("Ann Lee", 2): work("", 2, 2), moodle("Cy Orr", 1): work("", 0, 2)}
    files, listed = {"1.zip": zipped(first), "2.zip": zipped(second)}, "Ann Lee\nBo Ng\nCy Orr\nDi"
    said = mark(files, class_list=listed)
    assert list(term().values()) == [[4, 2], [4, ABSENT], [ABSENT, 0], [ABSENT, ABSENT]]
    assert "Bo Ng (Lesson 2)" in said and "Bo Ng (Lesson 1)" not in said and "--who" not in said
    mark(files, "--output=marks.csv", class_list=listed)
    rows = rows_of(Path("marks.csv").read_bytes())
    assert [row["student"] for row in rows if row["file"]] == [
        "Ann Lee",
        "Bo Ng",
        "Ann Lee",
        "Cy Orr",
    ]
    assert [row["student"] for row in rows if not row["file"]] == ["Bo Ng", "Cy Orr", "Di"]


@pytest.mark.parametrize("matches", [True, False])
def test_matching_compares_each_name_with_only_a_few(matches, mark, monkeypatch):
    dice, compared, compare = random.Random(1), [], names._is_short_for
    monkeypatch.setattr(names, "_is_short_for", lambda *two: compared.append(1) or compare(*two))
    word = lambda: "".join(dice.choices("abcdeklmnor", k=7)).title()  # noqa: E731
    listed = [f"Ann {word()}" for _ in range(300)]
    typed = listed if matches else [f"Ann {word()}" for _ in listed]
    mark({f"{n}.ipynb": work(name) for n, name in enumerate(typed)}, class_list="\n".join(listed))
    assert list(term().values()).count([4]) == 300 * matches
    assert len(compared) <= 50 * len(listed)


@pytest.mark.parametrize(
    ("files", "rows"),
    [
        (["a.ipynb", "b.ipynb", "essay.pdf", "a.pdf", "data/x.csv", "tools.py"], ["essay.pdf"]),
        (
            ["a/1.ipynb", "a/1.png", "b/notes.txt", "b/more.txt", "c/x.rar"],
            ["b/more.txt", "c/x.rar"],
        ),
        (["a.ipynb", "b.pdf"], ["b.pdf"]),
        (["leeann_1_text.html", "a.ipynb"], ["leeann_1_text.html"]),
    ],
)
def test_whoever_sent_no_notebook_has_one_row(files, rows, tmp_path):
    delivery = Delivery(write(tmp_path, dict.fromkeys(files, "x")))
    assert [each.file for each in delivery.without_notebook] == rows


@pytest.mark.parametrize(
    "paths",
    [
        ["Blue Room/a.ipynb", "Blue Room/b.ipynb"],
        ["Lesson One/a.ipynb", "lesson_1_2026_sent/a.ipynb"],
        ["01-cards - Copy.ipynb", "lesson_1_2_final.ipynb", "ann_2026_09_14.ipynb"],
    ],
)
def test_no_name_is_made_up(paths, tmp_path):
    delivery = Delivery(write(tmp_path, dict.fromkeys(paths, work())))
    assert not any(each.origin for each in delivery.work)


@pytest.mark.parametrize(
    ("cells", "name"),
    [
        (["import nothing\nstudent = 'Ann'  # Name", "student = 'Bob'"], "Ann"),
        (['student = ""', 'for student in ["Bob", "Cy"]: pass'], ""),
        (['student = ""', "student: str = 'Ann'"], "Ann"),
        (["student = “Ann O’Neil”"], "Ann O’Neil"),
        (["student = Ann Lee  # Put your name between the quotes."], "Ann Lee"),
        (["student = input()"], ""),
    ],
)
def test_the_typed_name_is_read_without_running_anything(cells, name):
    assert typed_name(cells) == name


def test_which_names_could_be_one_persons():
    same = ["Ann", "ann l.", "Ann Marie Lee", "leeann", "alee", "LEE, ANN", "Ánn-Lee"]
    others = ["Hannah", "Ann Smith", "Bo Lee", "bsmith", "smithann", ""]
    assert [name for name in same + others if could_be_same("Ann Lee", name)] == same


@pytest.mark.parametrize(
    "text",
    [
        "Ann Lee\r\n\r\nBo Ng\r\n",
        "Ann Lee, Bo Ng",
        "Blue Room\nForename,Surname,Group\nAnn,Lee,Red\nBo,Ng,Green",
        "1. Ann Lee\n2) Bo Ng",
        "First name\tLast name\tEmail address\nAnn\tLee\ta@x.test\nBo\tNg\tb@x.test",
        '"Name";"ID"\n"Ann Lee";17\n"Bo Ng";18',
        "first_name,last_name\nAnn,Lee\nBo,Ng",
        "Nom;Prénom\nLee;Ann\nNg;Bo",
        "Name;Vorname\nLee;Ann\nNg;Bo",
        "Apellidos,Nombre\nLee,Ann\nNg,Bo",
        "Class list\nLegal Surname,Preferred Forename,Legal Forename,Parent name\n"
        "Lee,Annie,Ann,X Y\nNg,,Bo,Z",
        'Student,ID,Section\n    Points Possible,,\nAnn Lee,1,A\nBo Ng,2,A\n"Student, Test",3,A',
        'Name,Notes\nAnn Lee,"needs\nlarge print"\nBo Ng,',
        "Student,Name,First name\n1001,Ann Lee,Ann\n1002,Bo Ng,Bo",
        "Uczeń;Numer\nAnn Lee;17\nBo Ng;18",
        "Ann Lee <ann@x.test>\nBo Ng s17",
    ],
)
def test_a_class_list_reads_the_same_however_it_was_pasted(text):
    assert [each.name for each in read_class_list(text).students()] == ["Ann Lee", "Bo Ng"]


def test_a_slip_in_one_line_of_a_class_list_costs_no_other_student():
    dice = random.Random(1)
    names = [f"{first} {last}" for first in ("Ann", "Bo", "Çy") for last in ("Lee", "Ng", "O'Orr")]
    for _ in range(500):
        gap, everyone = dice.choice("\t;,|"), dice.sample(names, 5)
        lines = [name.replace(" ", gap) + f"{gap}s{n}@x.test" for n, name in enumerate(everyone)]
        slipped = dice.randrange(5)
        at = dice.randrange(len(lines[slipped]))
        lines[slipped] = lines[slipped][:at] + dice.choice("\"',;\t\n\0<(") + lines[slipped][at:]
        heading = [f"First name{gap}Last name{gap}Email"] * dice.randrange(2)
        listed = read_class_list(dice.choice(["\n", "\r\n"]).join(heading + lines))
        assert set(everyone) - {each.name for each in listed.students()} <= {everyone[slipped]}


def test_the_teacher_can_choose_the_columns_of_names(mark):
    listed = "Etunimi,Klasa,Sukunimi\nJosé,7b,Núñez\nBo,7b,Ng".encode("cp1252", "replace")
    files = {"a.ipynb": work("José Núñez")}
    assert "'Klasa'" in mark(files, "--name-columns=Name", class_list=listed, status=1)
    mark(files, "--name-columns=1,Sukunimi", class_list=listed)
    assert first_sheet()[1:] == [["José", "7b", "Núñez", 4], ["Bo", "7b", "Ng", ABSENT]]
    with pytest.raises(SeasonsError, match="too long"):
        read_class_list("Ann\n" * 2 * MAX_STUDENTS)


@pytest.mark.parametrize(
    ("typed", "count"),
    [("Lee, Ann", 0), ("Ann & Bo", 2), ("Ann Lee, Bo Kim", 2), ("Ann, Bo and Cy", 3), ("Andy", 0)],
)
def test_how_many_partners_a_name_holds(typed, count):
    assert len(partners_in(typed)) == count
