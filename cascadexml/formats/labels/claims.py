"""Pairing what label files say with the images that they say it about."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from cascadexml.formats.finder import Wanted
from cascadexml.formats.labels.gathering import Gathered
from cascadexml.formats.labels.reading import Format, LabelFile
from cascadexml.formats.labels.records import Entry
from cascadexml.formats.names import split_of


class Claim(NamedTuple):
    """What one label file says about an image."""

    file: LabelFile
    entry: Entry
    split: str


Claims = dict[Path, list[Claim]]  # by image; one that needs no label file has none


def of_first_file(claims: Sequence[Claim]) -> Sequence[Claim]:
    """Some lists give an image a line for each box, so one file may make several claims."""
    return [claim for claim in claims if claim.file is claims[0].file]


class Pairing(NamedTuple):
    claims: Claims
    orphans: list[Claim]  # whose image was not found
    problems: list[str]


def pair(found: Gathered, label_format: Format) -> Pairing:
    """Find the images of the files in one format. A claim counts if its file or image was given."""
    files = [file for file in found.reading.labels if file.format is label_format]
    splits = found.splits_of([file.path for file in files], not label_format.per_image)
    pairing, given = Pairing({}, [], []), {*found.files, *found.images}
    for group in [files] if label_format.per_image else [[file] for file in files]:
        claims = [_claim(file, each, splits[file.path]) for file in group for each in file.entries]
        wanted = [Wanted(e.names, file.path, e.line, split) for file, e, split in claims]
        images = found.finder.find_all(wanted, pairing.problems)
        for claim, image in zip(claims, images, strict=True):
            if image is None:
                pairing.orphans.append(claim)
            elif claim.file.path in given or image in given:
                pairing.claims.setdefault(image, []).append(claim)
    return pairing


def _claim(file: LabelFile, entry: Entry, split_of_file: str) -> Claim:
    """CVAT calls a subset "default" even in a folder train/, so the usual names come first."""
    return Claim(file, entry, split_of(entry.split) or split_of_file or entry.split)
