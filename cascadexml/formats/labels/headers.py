"""Finding a CSV file's header, below any titles and with whichever delimiter it has."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

_MOST_TITLE_ROWS = 20
_LONGEST_HEADER = 10_000


class Header(NamedTuple):
    cells: list[str]
    delimiter: str
    line: int
    rest: Iterator[str]  # the lines below it

    @property
    def headings(self) -> list[str]:
        """The cells in lower case, and without spaces or punctuation."""
        return [re.sub(r"[\W_]", "", cell.lower()) for cell in self.cells]


def possible_headers(text: str) -> Iterator[Header]:
    """Each of the first lines, as each delimiter would divide it."""
    lines = io.StringIO(text, newline="")
    for number, line in enumerate(islice(lines, _MOST_TITLE_ROWS), 1):
        for delimiter in filter(line.__contains__, ",;\t|"):
            reader = csv.reader(
                [line[:_LONGEST_HEADER]], delimiter=delimiter, skipinitialspace=True
            )
            yield Header(next(reader), delimiter, number, lines)


def records_with(text: str, *headings: str) -> list[dict[str, str]] | None:
    """The rows that are not blank, by heading, or None unless a header has these headings."""
    for header in possible_headers(text):
        if set(names := header.headings).issuperset(headings):
            rows = csv.reader(header.rest, delimiter=header.delimiter, skipinitialspace=True)
            records = (dict(zip(names, map(str.strip, row), strict=False)) for row in rows)
            return [record for record in records if any(record.values())]
    return None
