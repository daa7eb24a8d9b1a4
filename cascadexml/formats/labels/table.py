"""CSV with a row for each box. The columns are recognised by their header."""

import csv
import json
import re
from collections import defaultdict
from collections.abc import Iterator
from operator import itemgetter
from pathlib import Path

from cascadexml.formats.labels import via
from cascadexml.formats.labels.headers import Header, possible_headers
from cascadexml.formats.labels.records import Entry, Mark, entry_of, is_set, numbers, stated_size
from cascadexml.formats.names import fold, split_of

Row = list[str]

# What each column may be called, in lower case and without spaces or punctuation.
_HEADINGS = {
    "image": "filename imagename imagepath filepath image imgname img file path imageid name frame",
    "class": "class classname labelname label category categoryname species classid categoryid "
    "classes labels annotationtag tag type object name",
    "xmin": "xmin x1 xtl bboxx x left roix1 startx upperleftcornerx",
    "ymin": "ymin y1 ytl bboxy y top roiy1 starty upperleftcornery",
    "xmax": "xmax x2 xbr right roix2 endx lowerrightcornerx",
    "ymax": "ymax y2 ybr bottom roiy2 endy lowerrightcornery",
    "box width": "bboxwidth boxwidth bboxw w width",
    "box height": "bboxheight boxheight bboxh h height",
    "image width": "imagewidth imgwidth width",
    "image height": "imageheight imgheight height",
    "split": "split subset",
    "difficult": "difficult",
    "crowd": "iscrowd isgroupof ignore",
    "shape": "regionshapeattributes",  # VIA's
    "attributes": "regionattributes",
}
_CORNERS = ("xmin", "ymin", "xmax", "ymax")
_CORNER_AND_SIZE = ("xmin", "ymin", "box width", "box height")
_COUNTED_FROM_ZERO = {f"{axis}{n}": f"{axis}{n + 1}" for axis in "xy" for n in range(3)}  # corners
_GROUPED = re.compile(r"[-+]?[1-9][.,]\d{3}")  # a thousand or so pixels, or about one


def read(path: Path, text: str) -> list[Entry] | None:
    for header in possible_headers(text):
        if columns := _columns(header):
            return _Table(header.cells, columns, header.delimiter).entries(header.rest, header.line)
    return None


def _columns(header: Header) -> dict[str, int] | None:
    """Where each known column is, or None unless these name an image and give a box."""
    headings = header.headings
    if "x0" in headings:
        headings = [_COUNTED_FROM_ZERO.get(each, each) for each in headings]
    columns: dict[str, int] = {}
    for column, names in _HEADINGS.items():
        # Plain width and height are the box's, unless it has a second corner.
        if not (column.startswith("box") and columns.keys() & {"xmax", "ymax"}):
            places = (headings.index(name) for name in names.split() if name in headings)
            if (place := next((p for p in places if p not in columns.values()), None)) is not None:
                columns[column] = place
    has_box = any(columns.keys() >= set(each) for each in (_CORNERS, _CORNER_AND_SIZE, ["shape"]))
    if "image" not in columns or not has_box or "x3" in headings:  # x3 is a third corner
        return None
    for place in columns.values():
        if headings.count(headings[place]) > 1:
            raise ValueError(f"two columns are called {header.cells[place]}")
    return columns


class _Table:
    def __init__(self, header: Row, columns: dict[str, int], delimiter: str) -> None:
        self._header, self._columns, self._delimiter = header, columns, delimiter
        self._sides = _CORNERS if "xmax" in columns else _CORNER_AND_SIZE
        self._has_boxes = "shape" not in columns

    def entries(self, lines: Iterator[str], header_line: int) -> list[Entry]:
        reader = csv.reader(lines, delimiter=self._delimiter, skipinitialspace=True)
        images: dict[str, list[Row]] = defaultdict(list)
        first_lines: dict[str, int] = {}
        column, width = self._columns["image"], len(self._header)
        try:
            for row in reader:
                row += [""] * (width - len(row))
                if row != self._header and (row[column] or "".join(row).strip()):
                    images[name := row[column].strip()].append(row)
                    first_lines.setdefault(name, header_line + reader.line_num)
        except csv.Error as error:
            raise ValueError(
                f"not valid CSV at line {header_line + reader.line_num}: {error}"
            ) from None
        if any(self._has_shape(row) for row in images.pop("", [])):
            raise ValueError(f"line {first_lines['']} has a box, but names no image")
        entries = [self._entry(name, rows, first_lines[name]) for name, rows in images.items()]
        # No object is as small as a pixel, so such boxes are fractions of the image's size.
        marks = [mark for entry in entries for mark in entry.marks]
        if not (marks and all(max(mark.box) <= 1.01 for mark in marks)):
            return entries
        if self._has_boxes and self._header[self._columns["xmin"]].strip().lower() == "x":
            raise ValueError(
                "x and y could be a box's corner or its centre; call a corner xmin, ymin"
            )
        return [entry._replace(relative=True) for entry in entries]

    def _entry(self, name: str, rows: list[Row], line: int) -> Entry:
        sides = {side: self._cell(rows[0], f"image {side}") for side in ("width", "height")}
        size = stated_size({side: _plain_size(text) for side, text in sides.items()})
        split = split_of(text := self._cell(rows[0], "split")) or fold(text)
        marks = self._boxes(rows) if self._has_boxes else self._regions(rows)
        return entry_of([name], marks, stated_size=size, line=line, split=split)

    def _boxes(self, rows: list[Row]) -> Iterator[Mark]:
        cells_of = itemgetter(*(self._columns[side] for side in self._sides))
        label, crowd, difficult = map(self._columns.get, ("class", "crowd", "difficult"))
        width, has_corners = len(self._header), self._sides == _CORNERS
        for row in rows:
            if len(row) > width and "".join(row[width:]).strip():
                raise ValueError("a row has more cells than the header")
            cells = cells_of(row)
            name = None if label is None else row[label].strip() or None
            if not ((joined := "".join(cells).strip()) or name):
                continue  # an image without objects
            if not joined.isdecimal():
                cells = list(map(self._plain_number, cells))
            x, y, third, fourth = numbers(cells, self._sides)
            yield Mark(
                name,
                (x, y, third - x, fourth - y) if has_corners else (x, y, third, fourth),
                crowd is not None and is_set(row[crowd]),
                difficult is not None and is_set(row[difficult]),
            )

    def _regions(self, rows: list[Row]) -> Iterator[Mark]:
        for row in rows:
            if shape := json.loads(self._cell(row, "shape") or "{}"):
                yield via.mark(shape, json.loads(self._cell(row, "attributes") or "{}"))

    def _plain_number(self, cell: str) -> str:
        """Where commas separate the cells, 1.234 is plain. Any other such number is ambiguous."""
        cell = cell.strip()
        if _GROUPED.fullmatch(cell) and ("," in cell or self._delimiter == ";"):
            raise ValueError(f"a number may or may not have a thousands separator: {cell}")
        return cell.replace(",", ".")

    def _has_shape(self, row: Row) -> bool:
        return all(
            self._cell(row, side) for side in (self._sides if self._has_boxes else ["shape"])
        )

    def _cell(self, row: Row, column: str) -> str:
        return row[self._columns[column]].strip() if column in self._columns else ""


def _plain_size(text: str) -> str:
    """No image is a few pixels wide, so 1.234 and 1,234 can only be thousands."""
    return re.sub("[.,]", "", text) if _GROUPED.fullmatch(text) else text.replace(",", ".")
