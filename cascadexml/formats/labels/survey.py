"""Putting a data set together from its files, and accounting for each one of them."""

from collections.abc import Iterable
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from cascadexml.formats.labels.claims import Claims, Pairing, pair
from cascadexml.formats.labels.gathering import Gathered
from cascadexml.formats.labels.negatives import (
    listed_negatives,
    negatives_under,
    without_yolo_files,
)
from cascadexml.formats.labels.reading import FORMATS, OPENCV, YOLO, Format
from cascadexml.formats.labels.splits import Splits, assign_splits, keep_apart, read_split_lists
from cascadexml.formats.labels.unread import describe_unread, refuse_unread_labels, unread_files
from cascadexml.formats.problems import skipped
from cascadexml.images import passed_over


class DataSet(NamedTuple):
    """All the labels under a path, before a split and a class are chosen."""

    path: Path
    format: Format
    claims: Claims  # each image's first is in `format`
    splits: Splits
    backgrounds: list[Path]
    files: list[Path]
    problems: list[str]


def survey(path: Path, image_folder: Path | None) -> DataSet | None:
    """The data set under a path, or None if there is nothing that is or may be labels."""
    found = Gathered(path, image_folder)
    pairings = {each: pair(found, each) for each in FORMATS}
    main = max(FORMATS, key=lambda each: (len(pairings[each].claims), len(pairings[each].orphans)))
    claims, orphans, problems = pairings.pop(main)
    if not claims and {each.file.path for each in orphans}.isdisjoint(found.files):
        refuse_unread_labels(found)
        return None
    labelled_otherwise = _add_other_formats(main, claims, pairings.values(), problems)
    if not (any(found.declared.values()) or path.is_file()):
        read_split_lists(found, claims)

    # A folder of nothing but labels must account for the images beside those that it labels.
    folders = {image.parent for image in claims} if path.is_dir() else ()
    images, backgrounds = found.images or found.list_files(folders)[0], []
    if main is OPENCV:
        backgrounds = listed_negatives(found) or negatives_under(found.folder, images, problems)
        backgrounds = [image for image in dict.fromkeys(backgrounds) if image not in claims]
    unread = unread_files(found, images)
    problems += [describe_unread(found, file) for file in unread] + passed_over(found.files)
    if main is YOLO:
        bare = [each for each in images if each not in claims and each not in labelled_otherwise]
        strays = [each.file.path for each in orphans if each.entry.marks or each.entry.fault]
        for image in without_yolo_files(bare, claims, unread + strays):
            claims[image] = []
            problems.append(f"{image}: taken to show no object, since it has no label file")
    used = {*claims, *backgrounds}
    problems += [
        skipped(each, f"it has no {main.name} labels") for each in images if each not in used
    ]

    splits = assign_splits(found, claims)
    problems += keep_apart(splits)
    files = [*(file.path for file in found.reading.labels), *found.lists, *found.files]
    problems = found.problems + problems
    return DataSet(path, main, claims, splits, backgrounds, [*files, *images, *used], problems)


def _add_other_formats(
    main: Format, claims: Claims, others: Iterable[Pairing], problems: list[str]
) -> set[Path]:
    """Labels in a second format may give splits, and must agree. Returns their images."""
    images: set[Path] = set()
    for other in others:
        images.update(other.claims)
        for claim in chain(*other.claims.values(), other.orphans):
            note = f"its boxes are not used; it is {claim.file.format.name}, the rest {main.name}"
            problems.append(f"{claim.file.path}: {note}")
        for image in other.claims.keys() & claims.keys():
            claims[image] += other.claims[image]
    return images
