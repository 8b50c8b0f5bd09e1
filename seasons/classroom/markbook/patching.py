"""Putting changed cells into a workbook's own file, and leaving the rest of it as it is.

openpyxl saves only what it understands, and so would lose a teacher's shapes, sparklines, tick
boxes and the looks of their charts. The XML is edited as text, since Excel goes by its prefixes.
"""

from __future__ import annotations

import io
import re
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from html import escape, unescape
from itertools import count
from typing import Literal, NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile

from seasons.engine import SeasonsError

Look = Literal["", "heading", "wrapped"]

_MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
_LINKS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
_SHEET_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.worksheet+xml"
_TYPES, _STYLES = "[Content_Types].xml", "xl/styles.xml"
_NEW_SHEET = (
    f'<worksheet xmlns="{_MAIN}"><sheetViews><sheetView workbookViewId="0">'
    '<pane xSplit="1" ySplit="1" topLeftCell="B2" activePane="bottomRight" state="frozen"/>'
    "</sheetView></sheetViews><sheetData/></worksheet>"
)
_RESULT = re.compile(r"(</f>|<f\b[^<>]*/>)\s*<v\b[^<>]*>[^<]*</v>")


class Patch(NamedTuple):
    """For one sheet. Rows and columns count from 1."""

    cells: dict[tuple[int, int], tuple[object, Look]]
    """A cell with no look keeps the style that it had."""
    widths: dict[int, int]


class Growth(NamedTuple):
    """How a sheet's list of rows has grown."""

    left: int
    top: int
    right: int
    bottom: int
    """These four are its edges as they were."""
    headings: Sequence[str]
    """Of the new columns."""
    new_bottom: int


class WorkbookFile:
    def __init__(self, data: bytes) -> None:
        from openpyxl.packaging.relationship import get_rels_path
        from openpyxl.reader.excel import ExcelReader

        reader = ExcelReader(io.BytesIO(data))
        reader.read_manifest()
        reader.read_workbook()
        self._original: ZipFile = reader.archive
        self._book: str = reader.parser.workbook_part_name
        self._links: str = get_rels_path(self._book)
        self._sheets = {sheet.name: link.target for sheet, link in reader.parser.find_sheets()}
        self._parts = {name: self._text(name) for name in (self._book, self._links, _TYPES)}
        for name in (*self._sheets.values(), _STYLES):
            # Every formula is worked out afresh, since a cell that it uses may have changed.
            self._parts[name] = _RESULT.sub(r"\1", self._text(name))
        self._styles: dict[Look, int] = {}

    def add_sheet(self, title: str, is_first: bool = False, is_hidden: bool = False) -> None:
        taken = {*self._original.namelist(), *self._parts}
        last = max(map(int, re.findall(r"\bsheetId=.(\d+)", self._parts[self._book])))
        number = next(n for n in count(last + 1) if f"xl/worksheets/sheet{n}.xml" not in taken)
        name = self._sheets[title] = f"xl/worksheets/sheet{number}.xml"
        self._parts[name] = _NEW_SHEET
        self._append(_TYPES, "Types", f'<Override PartName="/{name}" ContentType="{_SHEET_TYPE}"/>')
        link = f'Id="seasons{number}" Type="{_LINKS}/worksheet" Target="/{name}"'
        self._append(self._links, "Relationships", f"<Relationship {link}/>")
        entry = (
            f'<sheet name="{escape(title)}" sheetId="{number}" xmlns:r="{_LINKS}" '
            f'state="{"hidden" if is_hidden else "visible"}" r:id="seasons{number}"/>'
        )
        if not is_first:
            self._append(self._book, "sheets", entry)
            return
        book = self._parts[self._book].replace("<sheets>", f"<sheets>{entry}")
        self._parts[self._book] = re.sub(
            r"(?<=\blocalSheetId=.)\d+", lambda place: str(int(place[0]) + 1), book
        )
        for each, xml in self._parts.items():
            self._parts[each] = re.sub(r' (activeTab|tabSelected)="\w+"(?=[^<>]*>)', "", xml)

    def apply(self, title: str, patch: Patch) -> None:
        from openpyxl.utils import get_column_letter

        changed: dict[int, dict[int, Callable[[str], str]]] = defaultdict(dict)
        for (row, column), (value, look) in patch.cells.items():
            place = f"{get_column_letter(column)}{row}"
            changed[row][column] = partial(self._cell, place, value, look)
        xml = re.sub(r"<dimension\b[^<>]*/>", "", self._parts[self._sheets[title]], count=1)
        xml = re.sub(r"<sheetData\s*/>", "<sheetData></sheetData>", xml)
        head, inside, tail = re.split(r"</?sheetData>", xml)
        rows = _merged(inside, "row", {n: partial(_row, n, cells) for n, cells in changed.items()})
        for column, width in patch.widths.items():
            head = _with_width(head, column, width)
        self._parts[self._sheets[title]] = f"{head}<sheetData>{rows}</sheetData>{tail}"

    def stretch(self, title: str, growth: Growth) -> None:
        """Take the new cells into a filter or a table, or sorting it would leave them behind."""
        from openpyxl.packaging.relationship import get_dependents, get_rels_path

        def stretched_if_here(found: re.Match[str]) -> str:
            is_here = unescape(found["sheet"]).replace("'", "") == title.replace("'", "")
            return found[1] + _stretched(found["cells"], growth) if is_here else found[0]

        name = self._sheets[title]
        self._parts[name] = _with_ranges_stretched(self._parts[name], growth)
        self._parts[self._book] = re.sub(
            r'(\._FilterDatabase"[^<>]*>(?P<sheet>[^<]*)!)(?P<cells>[$A-Z\d:]+)',
            stretched_if_here,
            self._parts[self._book],
        )
        if (links := get_rels_path(name)) in self._original.namelist():
            for link in get_dependents(self._original, links).find(f"{_LINKS}/table"):
                self._parts[link.target] = _stretched_table(self._text(link.target), growth)

    def saved(self) -> bytes:
        """Without Excel's list of formulas, which it makes again, and refuses if it is wrong."""
        for name in (_TYPES, self._links):
            self._parts[name] = re.sub(r"<[^<>]*calcChain\.xml[^<>]*/>", "", self._parts[name])
        settings = re.sub(r' fullCalcOnLoad="\w+"', "", self._parts[self._book])
        self._parts[self._book] = settings.replace("<calcPr", '<calcPr fullCalcOnLoad="1"')
        data = io.BytesIO()
        with ZipFile(data, "w", ZIP_DEFLATED) as archive:
            for name in dict.fromkeys([*self._original.namelist(), *self._parts]):
                if not name.endswith("calcChain.xml"):
                    archive.writestr(name, self._parts.get(name) or self._original.read(name))
        return data.getvalue()

    def _text(self, name: str) -> str:
        """A few programs give a prefix even to the commonest tags."""
        try:
            xml = self._original.read(name).decode()
        except UnicodeDecodeError:
            raise SeasonsError("its parts are not in UTF-8: save it again as .xlsx") from None
        if root := re.match(r'(?:[^<]|<\?)*<(\w+):[^<>]*? xmlns:\1=("[^"]*")', xml):
            xml = xml.replace(root[0], f"{root[0]} xmlns={root[2]}", 1)
            return re.sub(rf"(</?){root[1]}:", r"\1", xml)
        return xml

    def _append(self, name: str, parent: str, child: str) -> None:
        self._parts[name] = self._parts[name].replace(f"</{parent}>", f"{child}</{parent}>")

    def _cell(self, place: str, value: object, look: Look, old: str) -> str:
        style = self._style(look) if look else _attribute(old, "s") or 0
        start = f'<c r="{place}" s="{style}"'
        if value is None:
            return f"{start}/>"
        if isinstance(value, int | float):
            return f"{start}><v>{value}</v></c>"
        return (
            f'{start} t="inlineStr"><is><t xml:space="preserve">{escape(str(value))}</t></is></c>'
        )

    def _style(self, look: Look) -> int:
        if look not in self._styles:
            bold = '<font><b/><sz val="11"/><name val="Calibri"/></font>'
            font = self._listed("fonts", "font", bold) if look == "heading" else 0
            alignment = '<alignment vertical="top" wrapText="1"/>' * (look == "wrapped")
            start = f'<xf numFmtId="0" fontId="{font}" applyFont="1" applyAlignment="1">'
            self._styles[look] = self._listed("cellXfs", "xf", f"{start}{alignment}</xf>")
        return self._styles[look]

    def _listed(self, parent: str, tag: str, child: str) -> int:
        """Its place in one of the lists of styles, to which it is added if need be."""
        [old] = _elements(self._parts[_STYLES], parent)
        children = _elements(old, tag)
        children += [child] * (child not in children)
        new = f'<{parent} count="{len(children)}">{"".join(children)}</{parent}>'
        self._parts[_STYLES] = self._parts[_STYLES].replace(old, new)
        return children.index(child)


def _elements(xml: str, tag: str) -> list[str]:
    return re.findall(rf"(?s)<{tag}\b[^<>]*?(?:/>|>.*?</{tag}>)", xml)


def _attribute(element: str, name: str) -> str:
    found = re.match(rf"<[^<>]*?\s{name}=[\"']([^\"']*)", element)
    return found[1] if found else ""


def _merged(xml: str, tag: str, changes: Mapping[int, Callable[[str], str]]) -> str:
    """Rows, or a row's cells, in order. Each change is given what was in its place."""
    from openpyxl.utils import coordinate_to_tuple

    elements, number = {}, 0
    for element in _elements(xml, tag):
        place = _attribute(element, "r") or str(number + 1)
        number = int(place) if place.isdecimal() else coordinate_to_tuple(place)[1]
        elements[number] = element
    elements |= {number: change(elements.get(number, "")) for number, change in changes.items()}
    return "".join(elements[number] for number in sorted(elements))


def _row(number: int, changes: Mapping[int, Callable[[str], str]], old: str) -> str:
    start = re.sub(r' spans="[^"]*"|/$', "", old.partition(">")[0]) or f'<row r="{number}"'
    return f"{start}>{_merged(old, 'c', changes)}</row>"


def _stretched(cells: str, growth: Growth) -> str:
    """A range such as A1:C4 or $A$1:$C$4. It moves only the edges that the new cells touch."""
    from openpyxl.utils import get_column_letter, range_boundaries

    left, top, right, bottom = range_boundaries(cells)
    if top != growth.top or not left or left > growth.left:  # It is over some other list.
        return cells
    if right >= growth.right:
        right = max(right, growth.right + len(growth.headings))
    if bottom >= growth.bottom:
        bottom = max(bottom, growth.new_bottom)
    sign = "$" * ("$" in cells)
    return f"{cells.partition(':')[0]}:{sign}{get_column_letter(right)}{sign}{bottom}"


def _stretched_table(xml: str, growth: Growth) -> str:
    """A table lists its columns too, under names that Excel requires to differ."""
    from openpyxl.utils import range_boundaries

    [table], columns = _elements(xml, "table"), _elements(xml, "tableColumn")
    if _attribute(table, "tableType") or _attribute(table, "headerRowCount") == "0":
        return xml
    cells = _attribute(table, "ref")
    names = [*(unescape(_attribute(each, "name")) for each in columns), *growth.headings]
    left, _, right, _ = range_boundaries(_stretched(cells, growth))
    if right - left + 1 != len(names) or len({*map(str.casefold, names)}) < len(names):
        growth = growth._replace(headings=())
    if _attribute(table, "totalsRowCount") not in ("", "0"):
        growth = growth._replace(new_bottom=0)
    last = max(int(_attribute(each, "id")) for each in columns)
    for number, heading in enumerate(growth.headings, start=last + 1):
        columns.append(f'<tableColumn id="{number}" name="{escape(heading)}"/>')
    [listed] = _elements(xml, "tableColumns")
    xml = xml.replace(
        listed, f'<tableColumns count="{len(columns)}">{"".join(columns)}</tableColumns>'
    )
    return _with_ranges_stretched(xml, growth)


def _with_ranges_stretched(xml: str, growth: Growth) -> str:
    ranges = r'(<(?:table|autoFilter)\b[^<>]*? ref=")([^"]+)'
    return re.sub(ranges, lambda found: found[1] + _stretched(found[2], growth), xml)


def _with_width(head: str, column: int, width: int) -> str:
    """One entry may cover many columns, and no two may overlap."""
    entries = {column: f'<col min="{column}" max="{column}" width="{width}" customWidth="1"/>'}
    for entry in _elements(head, "col"):
        first, last = (int(_attribute(entry, end)) for end in ("min", "max"))
        for low, high in (first, min(last, column - 1)), (max(first, column + 1), last):
            if low <= high:
                rest = re.sub(r"^<col| (min|max)=.\d+.", "", entry)
                entries[low] = f'<col min="{low}" max="{high}"{rest}'
    others = re.sub(r"(?s)<cols>.*</cols>|<cols/>", "", head)
    return f"{others}<cols>{''.join(entries[low] for low in sorted(entries))}</cols>"
