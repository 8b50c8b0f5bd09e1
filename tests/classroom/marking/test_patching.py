"""Changing a workbook's own file. openpyxl is the judge of what it then holds."""

import io
import re
from zipfile import ZipFile

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl.worksheet.table import Table

from seasons import SeasonsError
from seasons.classroom.markbook.patching import Growth, Patch, WorkbookFile
from tests.classroom.handed_in import zipped

SHEET = "xl/worksheets/sheet1.xml"
PLACES = st.tuples(st.integers(1, 6), st.integers(1, 30))
TEXTS = st.sampled_from(["</c></row>", " a\nb ", '<c r="A1"/>', "é & 王", "</f><v>1</v>", "\\1"])
CELLS = st.dictionaries(PLACES, st.none() | st.integers(-9, 9) | st.just(2.5) | TEXTS)


def parts_of(data):
    with ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


def saved(book):
    book.save(data := io.BytesIO())
    return data.getvalue()


def with_prefixes(xml):
    return re.sub(r"(</?)(?=\w+[ />])", r"\1x:", xml).replace("xmlns=", "xmlns:x=")


@settings(max_examples=40)
@given(CELLS, CELLS, st.sampled_from(["", "heading", "wrapped"]), st.booleans())
def test_the_cells_that_are_changed_are_changed_and_no_others(old, new, look, is_prefixed):
    book = openpyxl.Workbook()
    for place, value in old.items():
        book.active.cell(*place, value).number_format = "0.0"
    parts = parts_of(saved(book))
    for name in (SHEET, "xl/styles.xml", "xl/workbook.xml") * is_prefixed:
        parts[name] = with_prefixes(parts[name])
    file = WorkbookFile(zipped(parts))
    file.apply("Sheet", Patch({place: (value, look) for place, value in new.items()}, {}))
    file.add_sheet("<Last>", is_hidden=True)
    sheet, last = openpyxl.load_workbook(io.BytesIO(file.saved()))
    assert {place: cell.value for place, cell in sheet._cells.items()} == old | new
    assert (last.title, last.sheet_state) == ("<Last>", "hidden")
    for place, cell in sheet._cells.items():
        given_look = look if place in new else ""
        assert (cell.number_format == "0.0") == (place in old and not given_look)
        assert bool(cell.font.b) == (given_look == "heading")
        assert bool(cell.alignment.wrap_text) == (given_look == "wrapped")


def test_a_new_columns_width_cuts_a_range_in_two():
    book = openpyxl.Workbook()
    book.active.column_dimensions.group("B", "F")
    file = WorkbookFile(saved(book))
    file.apply("Sheet", Patch({}, {4: 30}))
    columns = openpyxl.load_workbook(io.BytesIO(file.saved())).active.column_dimensions.values()
    found = [(each.min, each.max, each.outlineLevel, each.width == 30) for each in columns]
    assert found == [(2, 3, 1, False), (4, 4, 0, True), (5, 6, 1, False)]


@pytest.mark.parametrize(
    ("table", "heading", "stretched"),
    [
        ({"ref": "A1:B3"}, "R&D", "A1:C5"),
        ({"ref": "A1:B3"}, "NOTES", "A1:B5"),
        ({"ref": "A1:B3", "totalsRowCount": 1}, "R&D", "A1:C3"),
        ({"ref": "A1:A2"}, "R&D", "A1:A2"),
        ({"ref": "B1:B3"}, "R&D", "B1:B3"),
        ({"ref": "A2:B3"}, "R&D", "A2:B3"),
    ],
)
def test_a_table_grows_only_where_excel_would_still_open_it(table, heading, stretched):
    book = openpyxl.Workbook()
    for row in ["Name", "notes"], ["Ann", "a"], ["Bo", "b"]:
        book.active.append(row)
    book.active.add_table(Table(displayName="Pupils", **table))
    file = WorkbookFile(saved(book))
    file.stretch("Sheet", Growth(1, 1, 2, 3, headings=[heading], new_bottom=5))
    after = openpyxl.load_workbook(io.BytesIO(file.saved())).active.tables["Pupils"]
    assert (after.ref, after.column_names[2:]) == (stretched, [heading] * ("C" in stretched))


def test_a_new_first_sheet_is_the_only_one_selected_and_takes_nobodys_print_area():
    book = openpyxl.Workbook()
    book.active.print_area = "A1:B2"
    file = WorkbookFile(saved(book))
    file.add_sheet("Class", is_first=True)
    first, second = openpyxl.load_workbook(io.BytesIO(file.saved()))
    assert (first.title, first.print_area, second.print_area) == ("Class", "", "'Sheet'!$A$1:$B$2")
    assert not second.sheet_view.tabSelected


def test_excels_list_of_formulas_goes_with_every_mention_of_it():
    parts = parts_of(saved(openpyxl.Workbook())) | {"xl/calcChain.xml": "<calcChain/>"}
    for name, mention in {
        "[Content_Types].xml": '<Override PartName="/xl/calcChain.xml" ContentType="a/b"/>',
        "xl/_rels/workbook.xml.rels": '<Relationship Id="c" Type="a/b" Target="calcChain.xml"/>',
    }.items():
        parts[name] = parts[name].replace("</", f"{mention}</")
    assert "calcChain" not in str(parts_of(WorkbookFile(zipped(parts)).saved()))


def test_a_sheet_in_utf_16_is_refused_with_the_cause():
    parts = parts_of(saved(openpyxl.Workbook()))
    with pytest.raises(SeasonsError, match="not in UTF-8"):
        WorkbookFile(zipped(parts | {SHEET: parts[SHEET].encode("utf-16")}))
