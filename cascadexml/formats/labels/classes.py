"""Choosing the classes to learn, and their boxes."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from fnmatch import fnmatch
from functools import lru_cache
from pathlib import Path

from cascadexml.errors import DatasetError
from cascadexml.formats.labels.claims import Claim, of_first_file
from cascadexml.formats.labels.records import Mark, describe_box
from cascadexml.formats.names import fold
from cascadexml.formats.problems import MOST_CHOICES_SHOWN


class SeveralClassesError(DatasetError):
    """A class must be chosen."""

    commonest = ""


def count_classes(claims: Iterable[Sequence[Claim]]) -> dict[str, int]:
    """The number of boxes of each class, the commonest first. Points do not count."""
    marks = (mark for each in claims for claim in of_first_file(each) for mark in claim.entry.marks)
    counts = Counter(label for label, box, _, _ in marks if label and box[2] and box[3])
    return dict(counts.most_common())


def choose_classes(path: Path, counts: dict[str, int], wanted: str | None) -> list[str]:
    """The classes named in `wanted`, with commas between and * for any text, or the only one."""
    known = ", ".join(f"{name} ({n})" for name, n in list(counts.items())[:MOST_CHOICES_SHOWN])
    if wanted is None:
        if len(counts) > 1:
            error = SeveralClassesError(
                f"{path}: has several classes; choose with --label from {known}, or '*' for all"
            )
            error.commonest = next(iter(counts))
            raise error
        return list(counts)
    chosen = []
    for name in [wanted] if wanted in counts else map(str.strip, wanted.split(",")):
        # Ultralytics calls a class without a name class_0.
        alike = [each for each in counts if fold(name) in (fold(each), f"class_{each}")]
        is_pattern = "*" in name and not alike
        alike = alike or [each for each in counts if is_pattern and fnmatch(fold(each), fold(name))]
        if name not in counts and (not alike or (len(alike) > 1 and not is_pattern)):
            has = f"its classes are {known}" if known else "it names no classes, so omit --label"
            raise DatasetError(f"{path}: no boxes of class {name!r}; {has}")
        chosen += [name] if name in counts else alike
    return chosen


def of_classes(
    path: Path, marks: list[Mark], classes: list[str], problems: list[str]
) -> Iterator[Mark]:
    """An image's distinct marks of these classes. Those that only may be are marked as ignored."""
    for mark in dict.fromkeys(marks):
        if not classes or mark.label in classes:
            yield mark
        elif not mark.label or _spelling(mark.label) in map(_spelling, classes):
            if not (mark.ignore or mark.difficult):
                misspelt = f"class {mark.label!r} may be a misspelling; if so, add it to --label"
                cause = misspelt if mark.label else "it has no class"
                problems.append(f"{describe_box(path, mark.box)}: ignored, {cause}")
            yield mark._replace(ignore=True)


@lru_cache
def _spelling(name: str) -> str:
    """The same for classes that may be one, such as "cat", "Cat" and "cat."."""
    return fold(name).strip("_.,;:!?'\"")
