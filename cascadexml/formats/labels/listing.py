"""The files around a folder that belong to the same data set."""

import os
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import filterfalse
from pathlib import Path

from cascadexml.formats.finder import contents_of
from cascadexml.formats.names import place_of, split_of
from cascadexml.images import files_under, has_image_suffix, images_under

# ruff: noqa: PTH100, PTH118

# The folders of a data set's two halves, also with a split before or after: train_labels.
_HALF = r"(?i)((train|val|test)[a-z]*[_ -]?)?({})([_ -]?(train|val|test)[a-z]*)?"
_LABEL_FOLDER = re.compile(_HALF.format("labels?|annotations?|annots|ann|xmls?|txt|imagesets"))
_IMAGE_FOLDER = re.compile(_HALF.format("images|imgs?|jpegimages"))


def home_of(folder: Path) -> Path:
    """A folder such as images/train or Annotations is half of a data set. This is the whole."""
    for up, name in enumerate(reversed(Path(os.path.abspath(folder)).parts), 1):
        if _IMAGE_FOLDER.fullmatch(name) or _LABEL_FOLDER.fullmatch(name):
            return Path(os.path.normpath(folder.joinpath(*[".."] * up)))
    return folder


def labels_around(folders: Iterable[Path]) -> Iterator[str]:
    """Where images' labels may be: beside them, in their home, or in its folders of labels."""
    for place in {each for folder in folders for each in (folder, home_of(folder))}:
        yield from filterfalse(has_image_suffix, files_near(place, _LABEL_FOLDER.fullmatch))


def images_around(folder: Path) -> list[str]:
    """Where labels' images may be: under their folder, its home, or its usual neighbours."""
    usual = files_near(folder / "..", lambda name: split_of(name) or not place_of(name))
    under = images_under(folder) or images_under(home_of(folder))
    return under or list(filter(has_image_suffix, usual))


def files_near(folder: Path, is_wanted: Callable[[str], object]) -> Iterator[str]:
    """The visible files directly in a folder, and under those of its folders that are wanted."""
    folders, files = contents_of(folder)
    yield from (os.path.join(folder, name) for name in files if not name.startswith("."))
    for name in filter(is_wanted, folders):
        yield from files_under(os.path.join(folder, name))
