"""Reading elements and numbers a column at a time, and writing numbers back.

A cascade has thousands of alike elements, so each kind is gathered and converted in one call.
"""

import re
from collections.abc import Iterable, Sequence
from itertools import chain, pairwise
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from lxml import etree
from numpy.typing import NDArray

from cascadexml.errors import ModelError

Element: TypeAlias = etree._Element

# cv2 reads integers as C does, so a leading 0 means octal and 0x means hexadecimal.
_LEADING_ZERO = re.compile(r" [-+]?0\d")
_OCTAL = re.compile(r"[-+]?0\d+")
_HEXADECIMAL = re.compile(r"[-+]?0[xX][0-9a-fA-F]+")
_NOT_FINITE = re.compile(r"(?i)[-+]?\.(inf|nan)")


def fault(element: Element, cause: str) -> ModelError:
    """An error that gives the element's place."""
    place = f"line {element.sourceline}: " if element.sourceline else ""
    parent = element.getparent()
    if element.tag == "_" and parent is not None and parent.tag != "_":
        return ModelError(f"{place}an item of <{parent.tag}> {cause}")
    return ModelError(f"{place}<{element.tag}> {cause}")


def require(elements: Sequence[Element], sound: NDArray[np.bool_], cause: str) -> None:
    """Raise for the first of the elements that is not sound."""
    if not sound.all():
        raise fault(elements[int(np.argmin(sound))], cause)


class Records:
    """Alike elements, whose children are fetched by tag. Of a repeated tag the first counts."""

    def __init__(self, elements: Sequence[Element]) -> None:
        self.elements = elements
        self.fields = [
            {child.tag: child for child in element.iterchildren(reversed=True)}
            for element in elements
        ]

    def column(self, *tags: str) -> list[Element]:
        """From each record, the child with the first of these tags that it has."""
        found = [fields.get(tags[0]) for fields in self.fields]
        for index in [index for index, child in enumerate(found) if child is None]:
            fields = self.fields[index]
            found[index] = next((fields[tag] for tag in tags if tag in fields), None)
            if found[index] is None:
                raise fault(self.elements[index], "has no <" + "> or <".join(tags) + ">")
        return found  # type: ignore[return-value]

    def has(self, tag: str) -> NDArray[np.bool_]:
        return np.array([tag in fields for fields in self.fields], np.bool_)

    def numbers(self, *tags: str) -> NDArray[np.float64]:
        """A column of single numbers."""
        return read_table(self.column(*tags), 1)[:, 0]

    def optional_numbers(self, tag: str) -> NDArray[np.float64]:
        """A column of single numbers, which are 0 where the child is missing."""
        given = [fields[tag] for fields in self.fields if tag in fields]
        values = np.zeros(len(self.fields))
        values[self.has(tag)] = read_table(given, 1)[:, 0]
        return values

    def text(self, tag: str) -> str:
        """The text of the first record's child, without quotes."""
        return " ".join(words(self.column(tag)[0])).strip('"')


class Items(NamedTuple):
    """The items of several lists, end to end."""

    elements: list[Element]
    counts: NDArray[np.intp]  # of each list


def read_items(lists: Sequence[Element], if_empty: str = "") -> Items:
    """The children of each element, whatever their tags.

    An empty list is an error, unless `if_empty` gives the XML of an item to stand in it.
    """
    stand_in = [etree.fromstring(if_empty)] if if_empty else []
    children = [list(element) or stand_in for element in lists]
    counts = np.fromiter(map(len, children), np.intp, len(children))
    require(lists, counts > 0, "is empty")
    items = list(chain.from_iterable(children))
    for element in lists:
        if element.text and element.text.strip():
            raise fault(element, "holds text outside its items")
    for item in items:
        if item.tail and item.tail.strip():
            raise fault(item, "is followed by text that is in no item")
    return Items(items, counts)


def starts(counts: NDArray[np.intp]) -> NDArray[Any]:
    """Where each run begins, and where the last one ends."""
    return np.concatenate([[0], np.cumsum(counts)])


def words(element: Element) -> list[str]:
    text = element.text if len(element) == 0 else " ".join(map(str, element.itertext()))
    return text.split() if text else []


def read_numbers(elements: Sequence[Element]) -> tuple[NDArray[np.float64], NDArray[np.intp]]:
    """The numbers in all the elements, end to end, and how many each element holds."""
    runs = list(map(words, elements))
    counts = np.fromiter(map(len, runs), np.intp, len(runs))
    tokens = list(chain.from_iterable(runs))
    try:
        return _plain_numbers(tokens), counts
    except ValueError:
        numbers = [_number(token, element) for element in elements for token in words(element)]
        return np.array(numbers, np.float64), counts


def read_table(elements: Sequence[Element], width: int) -> NDArray[np.float64]:
    """(elements, width): a row of numbers from each element."""
    numbers, counts = read_numbers(elements)
    require(elements, counts == width, f"must hold {width} number{'s' * (width > 1)}")
    return numbers.reshape(-1, width)


def whole(numbers: NDArray[np.float64]) -> NDArray[np.int32]:
    """Round as cv2 does. NaN and huge numbers become ones that no valid cascade holds."""
    most = np.iinfo(np.int32).max
    return np.rint(np.nan_to_num(numbers, nan=most).clip(-most, most)).astype(np.int32)


def _plain_numbers(tokens: list[str]) -> NDArray[np.float64]:
    """The fast way, for tokens that Python reads as cv2 does."""
    text = " ".join(["", *tokens])
    if "_" in text or _LEADING_ZERO.search(text):
        raise ValueError
    return np.fromiter(map(float, tokens), np.float64, len(tokens))


def _number(token: str, element: Element) -> float:
    try:
        if _HEXADECIMAL.fullmatch(token):
            return float.fromhex(token)
        if _OCTAL.fullmatch(token):
            return float(int(token, 8))
        if _NOT_FINITE.fullmatch(token):
            return float(token.replace(".", ""))
        return float(token.replace("_", "?"))
    except (ValueError, OverflowError):
        hint = "; decimals need a point, not a comma" if re.search(r"\d,\d", token) else ""
        raise fault(element, f"holds {token[:40]!r}, which is not a number{hint}") from None


def format_reals(values: NDArray[np.float32]) -> list[str]:
    """Each value, flattened, in a form that cv2 reads back as the same 32-bit float."""
    distinct, indices = np.unique(values.ravel(), return_inverse=True)
    texts = [_format_real(value) for value in distinct.tolist()]
    return [texts[index] for index in indices.tolist()]


def _format_real(value: float) -> str:
    if value.is_integer() and abs(value) < 1e6:
        return f"{value:.0f}."
    return f"{value:.8e}".replace("inf", ".Inf")


def format_rows(table: NDArray[np.int32]) -> list[str]:
    """Each row of whole numbers as text."""
    template = " ".join(["%d"] * table.shape[1])
    return [template % row for row in zip(*table.T.tolist(), strict=True)]


def join_runs(texts: list[str], bounds: Iterable[int], separator: str) -> list[str]:
    """The texts between each bound and the next, joined."""
    return [separator.join(texts[first:end]) for first, end in pairwise(bounds)]
