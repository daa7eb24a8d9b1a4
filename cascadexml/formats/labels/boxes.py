"""Checking an image's boxes against the image, and against other files that label it."""

from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np

from cascadexml.errors import DatasetError, ImageError
from cascadexml.formats.labels.claims import Claim, of_first_file
from cascadexml.formats.labels.classes import of_classes
from cascadexml.formats.labels.records import Box, Entry, LabelledImage, Mark, Purpose, describe_box
from cascadexml.formats.problems import at_line, skipped
from cascadexml.images import box_turner, image_size
from cascadexml.limits import Size
from cascadexml.overlap import as_boxes

_CONVERSION_ERROR = 2.0  # pixels, between formats that round, or count from 0 and from 1
_SAME_SHAPE = 0.01  # how much resizing may change the ratio of an image's sides


def labelled_image(
    path: Path, claims: Sequence[Claim], classes: list[str], purpose: Purpose, problems: list[str]
) -> LabelledImage | None:
    """The image with its boxes of these classes, or None if its labels cannot be used."""
    own = of_first_file(claims)
    if faults := [skipped(at_line(f.path, e.line), e.fault) for f, e, _ in own if e.fault]:
        problems += faults
        return None
    try:
        size = image_size(path)
        marks = [mark for claim in own for mark in _in_pixels(claim.entry, path, size)]
    except ImageError as error:
        problems.append(skipped(path, error))
        return None
    if len(own) < len(claims):
        _require_agreement(path, size, marks, claims, problems)

    return _with_boxes(path, size, of_classes(path, marks, classes, problems), purpose, problems)


def _with_boxes(
    path: Path, size: Size, marks: Iterable[Mark], purpose: Purpose, problems: list[str]
) -> LabelledImage | None:
    boxes, ignored, faulty = [], [], []
    for _, box, ignore, difficult in marks:
        x, y, width, height = box
        if not (width and height and -width < x < size[0] and -height < y < size[1]):
            faulty.append(box)
        elif ignore or difficult:
            ignored.append((box, difficult))
        else:
            boxes.append(box)
    if faulty and _leave_doubt(path, faulty, boxes, problems):
        if purpose == "evaluation" or not boxes:
            return None
        ignored.append(((0, 0, *size), False))  # so that nothing on it is mined
    regions, mask = [box for box, _ in ignored], [difficult for _, difficult in ignored]
    return LabelledImage(path, as_boxes(boxes), as_boxes(regions), any(mask) and np.array(mask))


def _in_pixels(entry: Entry, path: Path, size: Size) -> list[Mark]:
    """The marks on the upright image, with positive sides. Raises if they are for another size."""
    marks, seen = entry.marks, entry.stated_size or size
    turn = box_turner(path) if seen != size and seen == size[::-1] else None
    if seen != size and not turn:
        is_resized = abs(seen[0] / seen[1] * size[1] / size[0] - 1) < _SAME_SHAPE
        if not (entry.relative and is_resized):
            actual, stated = ("{:g}x{:g}".format(*each) for each in (size, seen))
            raise ImageError(f"it is {actual}, but was labelled at {stated}")
        seen = size
    if entry.relative:
        across, down = seen
        marks = [
            Mark(label, (x * across, y * down, w * across, h * down), ignore, difficult)
            for label, (x, y, w, h), ignore, difficult in marks
        ]
    elif marks and all(max(mark.box) <= 1 and 0 < mark.box[2] < 1 for mark in marks):
        raise ImageError("its boxes are fractions of its size, where the format has pixels")
    if any(mark.box[2] < 0 or mark.box[3] < 0 for mark in marks):  # dragged from the far corner
        marks = [mark._replace(box=_with_positive_sides(*mark.box)) for mark in marks]
    return [mark._replace(box=turn(*mark.box)) for mark in marks] if turn else marks


def _with_positive_sides(x: float, y: float, width: float, height: float) -> Box:
    return min(x, x + width), min(y, y + height), abs(width), abs(height)


def _require_agreement(
    path: Path, size: Size, marks: list[Mark], claims: Sequence[Claim], problems: list[str]
) -> None:
    """Stop unless every file that labels the image says the same."""
    first, *others = {claim.file.path: claim.file for claim in claims}.values()
    for other in others:
        entries = [claim.entry for claim in claims if claim.file is other]
        try:
            theirs = [mark for entry in entries for mark in _in_pixels(entry, path, size)]
        except ImageError:
            continue  # it was made for another image
        if any(entry.fault for entry in entries):
            continue
        if other.format is first.format:
            agree = set(marks) == set(theirs)
            problems.append(f"{other.path}: repeats labels, which count once: see {first.path}")
        else:
            agree = _are_near(marks, theirs) and _are_near(theirs, marks)
        if not agree:
            raise DatasetError(
                f"{first.path} and {other.path} label {path} differently; "
                "name the file, folder or pattern of the labels to use"
            )


def _are_near(marks: list[Mark], others: list[Mark]) -> bool:
    """Whether each box has a counterpart. A conversion may drop points and difficult boxes."""
    boxes = [
        box for _, box, ignore, difficult in marks if all(box[2:]) and not (ignore or difficult)
    ]
    theirs = as_boxes([mark.box for mark in others])
    return all((np.abs(theirs - box) <= _CONVERSION_ERROR).all(axis=1).any() for box in boxes)


def _leave_doubt(path: Path, faulty: list[Box], boxes: list[Box], problems: list[str]) -> bool:
    """Whether an object may lack its box. A point inside a box is a landmark or a stray click."""
    doubt = False
    for box in faulty:
        x, y, width, height = box
        if not (width or height) and any(
            a <= x <= a + w and b <= y <= b + h for a, b, w, h in boxes
        ):
            problems.append(f"{describe_box(path, box)}: skipped, it is only a point")
        else:
            fault = "lies outside the image" if width and height else "is empty"
            outcome = "so the image gives no negatives and is not scored"
            problems.append(f"{describe_box(path, box)}: skipped, it {fault}, {outcome}")
            doubt = True
    return doubt
