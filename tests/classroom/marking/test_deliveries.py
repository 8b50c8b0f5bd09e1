import io
import json
import subprocess
import sys
from itertools import product
from unicodedata import normalize
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from seasons.classroom.marking import archives, deliveries
from seasons.classroom.marking.deliveries import MAX_NOTEBOOK_BYTES, Delivery
from tests.classroom.handed_in import code_cells, lesson, notebook, write, zipped

WORK = notebook("x = 1")


def problems(delivery):
    return {work.file: work.problem for work in delivery.work}


def test_every_file_gets_a_row_or_a_line(tmp_path):
    renamed = ["work.json", "work.ipynb (1).txt", "work", ".hidden/work"]
    files = dict.fromkeys(renamed, WORK) | {
        "class.zip": zipped({"ann.zip": zipped({"a\\b.ipynb": WORK}), "__MACOSX/._a.ipynb": "x"}),
        "zip with no ending": zipped({"work.txt": WORK}),
        "cut.zip": zipped({"a.ipynb": WORK})[:40],
        "odd.zip": zipped({"a.ipynb": WORK}, ZIP_BZIP2),
        "essay.docx": zipped({"[Content_Types].xml": ""}),
        "work.rar": "Rar!",
        "mangled.ipynb": WORK.replace('"code"', '"c0de"'),
        "settings.json": '{"theme": "dark"}',
    }
    delivery = Delivery(write(tmp_path, files))
    packed = ["class.zip/ann.zip/a/b.ipynb", "zip with no ending/work.txt"]
    assert problems(delivery) == dict.fromkeys([*renamed, *packed], "") | {
        "cut.zip": "the zip file is damaged: ask for it again",
        "mangled.ipynb": "cell 1 is damaged: ask for it again",
        "odd.zip/a.ipynb": "it is compressed in an unusual way: unpack it first",
    }
    assert delivery.left_out == {
        "class.zip/__MACOSX/._a.ipynb": "Jupyter or macOS made it, as a hidden copy or note",
        "essay.docx": "it is an office document: ask for the .ipynb file",
        "settings.json": "it is not a notebook",
        "work.rar": "only zip archives are opened: unpack it first",
    }


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
def test_a_notebook_reads_the_same_however_it_was_saved(encoding, tmp_path):
    text = lesson(1, student="Zoë")
    saved = f"\n{text}\n\n".replace("\n", "\r\n").encode(encoding, errors="replace")
    [work] = Delivery(write(tmp_path, {"work": saved})).work
    assert work.cells == code_cells(text.encode())
    assert "Zoë" in work.cells[0]


def test_a_notebook_gets_the_files_beside_it_and_nobody_elses(tmp_path):
    files = {
        "ann/work.ipynb": notebook("open('data/a.txt')"),
        "ann/notes.txt": "",
        "ann/data/a.txt": "",
        "bo.ipynb": notebook("import bo_tools, ann"),
        "bo_tools.py": "open('shared.txt')",
        "cy.ipynb": WORK,
        "cy_tools.py": "",
        "shared.txt": "",
    }
    files |= {f"di/{n}.ipynb": notebook("student = 'Di'") for n in (1, 2)} | {"di/mine.py": ""}
    files |= {f"Week 1 - {name}.ipynb": notebook("import answers") for name in ("Ed", "Flo")}
    files["Week 1 - answers.py"] = ""
    write(tmp_path, files).joinpath("ann/link.txt").symlink_to(tmp_path / "shared.txt")
    works = Delivery(tmp_path).work
    assert {work.file: (set(work.beside), set(work.withheld)) for work in works} == {
        "ann/work.ipynb": ({"notes.txt", "data/a.txt"}, set()),
        "bo.ipynb": (set(), {"bo_tools.py", "shared.txt"}),
        "cy.ipynb": (set(), set()),
        "di/1.ipynb": ({"mine.py"}, set()),
        "di/2.ipynb": ({"mine.py"}, set()),
        "Week 1 - Ed.ipynb": (set(), {"answers.py"}),
        "Week 1 - Flo.ipynb": (set(), {"answers.py"}),
    }


def test_a_large_class_with_many_loose_files_is_told_apart_by_what_each_names(tmp_path):
    files = {f"{n}.ipynb": notebook(f"import tools_{n}") for n in range(300)}
    files |= {f"tools_{n}.py": "" for n in range(1500)}
    works = Delivery(write(tmp_path, {"class.zip": zipped(files)})).work
    assert {work.file: [*work.withheld] for work in works} == {
        f"class.zip/{n}.ipynb": [f"tools_{n}.py"] for n in range(300)
    }


def test_no_name_in_an_archive_leads_out_of_its_folder(tmp_path):
    names = ["../a.py", "..\\b.py", f"{tmp_path}/c.py", "C:d.py", "e/../../f.py", ".. /g.py"]
    files = dict.fromkeys(names, "") | {"work.ipynb": notebook(f"{names} e tmp ..")}
    delivery = Delivery(write(tmp_path, {"in/work.zip": zipped(files)}) / "in")
    assert (delivery.work[0].beside, len(delivery.left_out)) == ({}, len(names))
    assert [path.name for path in tmp_path.rglob("*")] == ["in", "work.zip"]


on_linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux can cap the memory")


def problems_in_150_megabytes(folder):
    capped = (
        "import resource; resource.setrlimit(resource.RLIMIT_AS, (150 * 10**6,) * 2)\n"
        "import sys, pathlib; from seasons.classroom.marking.deliveries import Delivery\n"
        "for work in Delivery(pathlib.Path(sys.argv[1])).work: print(work.problem)"
    )
    return subprocess.check_output([sys.executable, "-c", capped, folder], text=True).splitlines()


@on_linux
def test_millions_of_tiny_values_are_refused_in_little_memory(tmp_path):
    write(tmp_path, {"junk.ipynb": b'{"cells": [' + b"{}," * 16_000_000 + b"{}]}"})
    assert problems_in_150_megabytes(tmp_path) == [
        "not a notebook, or its outputs need clearing: it holds over 5,000,000 values"
    ]


@pytest.mark.parametrize(
    "output",
    [
        {"text": ["\n"] * 4000},
        {"data": {"application/vnd.plotly.v1+json": {"data": [{"y": [0] * 4000}]}}},
        {"text": '{"a": [1]}, ' * 3400},
    ],
    ids=["blank lines", "a chart", "printed JSON"],
)
def test_dense_outputs_reach_the_limit_on_size_first(output, monkeypatch):
    cell = {"cell_type": "code", "source": "x = 1", "outputs": [output]}
    saved = json.dumps({"cells": [cell]}, indent=1).encode()  # As Jupyter writes it.
    to_scale = deliveries.MAX_VALUES * len(saved) // MAX_NOTEBOOK_BYTES
    monkeypatch.setattr(deliveries, "MAX_VALUES", to_scale)
    assert code_cells(saved) == ["x = 1"]


@on_linux
def test_archives_past_the_limits_are_refused_in_little_memory_and_cost_nobody_else(tmp_path):
    bomb = io.BytesIO()
    with (
        ZipFile(bomb, "w", ZIP_DEFLATED, compresslevel=1) as archive,
        archive.open("a.ipynb", "w") as file,
    ):
        for _ in range(archives.MAX_BYTES // 10**6 + 1):
            file.write(bytes(10**6))
    liar = bytearray(bomb.getvalue())
    size_at = liar.rindex(b"PK\1\2") + 24
    liar[size_at : size_at + 4] = (100).to_bytes(4, "little")
    deep = WORK
    for _ in range(archives.MAX_DEPTH):
        deep = zipped({"deep.zip": deep})
    inside = {
        "bomb.zip": bomb.getvalue(),
        "deep.zip": deep,
        "liar.zip": liar,
        "many.zip": zipped(dict.fromkeys(map(str, range(archives.MAX_FILES + 1)), "")),
        "work.ipynb": WORK,
    }
    write(tmp_path, {"class.zip": zipped(inside)})
    assert problems_in_150_megabytes(tmp_path) == [
        "it unpacks to too much: the limit is 200 MB",
        "zip files are opened only 3 deep",
        "it is damaged inside the zip file: ask for it again",
        "it holds too many files: the limit is 2,000",
        "",
    ]


def test_the_outermost_zip_file_may_hold_more_and_beyond_that_is_nobodys_work(
    tmp_path, monkeypatch
):
    monkeypatch.setattr(archives, "MAX_FILES", 2)
    files = {
        f"{count}.zip": zipped(dict.fromkeys(map(str, range(count)), WORK)) for count in (10, 11)
    }
    delivery = Delivery(write(tmp_path, files))
    assert problems(delivery) == {f"10.zip/{n}": "" for n in range(10)}
    assert delivery.left_out == {
        "11.zip": "it holds too many files: the limit is 10. Unpack it, and mark the folder"
    }


def test_no_notebook_vanishes_whichever_byte_of_the_directory_is_damaged(tmp_path):
    whole = zipped({"a.ipynb": WORK, "b.txt": "b", "c.ipynb": WORK})
    for at, byte in product(range(whole.index(b"PK\1\2"), len(whole)), b"\0/\xff"):
        data = whole[:at] + bytes([byte]) + whole[at + 1 :]
        files = set(problems(Delivery(write(tmp_path, {"x.zip": data}) / "x.zip")))
        assert files == {"x.zip"} or files >= {"x.zip/a.ipynb", "x.zip/c.ipynb"}, (at, byte)


@settings(max_examples=100)
@given(st.dictionaries(st.integers(0, 250), st.integers(0, 255), max_size=4))
def test_a_damaged_archive_is_always_accounted_for(tmp_path_factory, damage):
    data = bytearray(zipped({"a.ipynb": WORK, "b.txt": "b"}))
    for at, byte in damage.items():
        data[at] = byte
    delivery = Delivery(
        write(tmp_path_factory.getbasetemp(), {"damaged.zip": data}) / "damaged.zip"
    )
    assert delivery.work or delivery.left_out


@pytest.mark.parametrize(
    ("name", "stored"),
    [
        ("Jörg Müßig", "Jörg Müßig".encode()),
        ("Jörg Müßig", normalize("NFD", "Jörg Müßig").encode()),
        ("王小明", "王小明".encode()),
        ("Jörg Müßig", "Jörg Müßig".encode("cp437")),
    ],
    ids=["zip -r", "macOS", "another script", "Windows"],
)
def test_a_name_is_read_from_a_zip_file_that_does_not_say_how(name, stored, tmp_path):
    blank = "?" * len(stored)
    data = zipped({f"{blank}/01.ipynb": WORK}).replace(blank.encode(), stored)
    [work] = Delivery(write(tmp_path, {"a.zip": data})).work
    assert work.file == f"a.zip/{name}/01.ipynb"
