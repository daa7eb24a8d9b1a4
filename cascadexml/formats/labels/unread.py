"""Files that may hold labels and yet were not read: finding them, and saying so."""

import os
import re
from collections.abc import Collection, Iterable, Iterator
from fnmatch import fnmatch
from itertools import islice
from pathlib import Path

from cascadexml.errors import DatasetError
from cascadexml.formats.labels.gathering import Gathered
from cascadexml.formats.labels.listing import labels_around
from cascadexml.formats.labels.reading import FORMAT_NAMES, LABEL_SUFFIXES
from cascadexml.formats.labels.yolo import NAME_FILES
from cascadexml.formats.names import fold, split_of
from cascadexml.formats.problems import first_of, skipped
from cascadexml.images import files_under, has_image_suffix, passed_over, suffixes

_TEXT_SUFFIXES = {*LABEL_SUFFIXES, ""} | suffixes(
    "ann bak geojson gt idl jsonl manifest ndjson odgt old orig pts yaml yml"
)
_BINARY_SUFFIXES = suffixes("mat ods parquet pkl record tfrecord xls xlsx")
# Files that are named after an image and yet hold no labels.
_SIDECAR_SUFFIXES = suffixes("aae bat cache exe md npy py sh vec xcf xmp")
_PROSE = re.compile(r"readme|licen[cs]e|copying|citation|requirements|log\b|makefile")
_CLASS_LIST = re.compile(r"label_?map\.|notes\.json")  # CVAT's, TensorFlow's and Label Studio's
_CALLED_LABELS = re.compile(r"annot|label(?!s\.txt)")  # labels.txt may only name the classes
_MASK_FOLDER = re.compile(r"masks?|labels?|annotations?|gt|ground_?truth|segmentation\w*")
_NUMBER = re.compile(r"(?<![\w/\\.-])-?\d+(\.\d+)?(?![\w/\\.-])")
# A file name's last word, unless an OpenCV list gives it one box at the origin, as it does a crop.
_MENTION = re.compile(r"[\w.()-]++(?![ \t]+1[ \t]+0[ \t]+0[ \t])")
_OPENING_BYTES = 2**16
_MOST_FILES_NEXT_DOOR = 10_000  # that are looked at, since a neighbour may be a whole disk


def unread_files(found: Gathered, images: Iterable[str | Path]) -> list[Path]:
    """The files that may be labels, among those that were read neither as labels nor as lists."""
    used = {*found.lists, *(file.path for file in found.reading.labels)}
    rest = {*found.reading.broken, *found.reading.others, *found.files} - used
    return _may_be_labels(sorted(rest), images)


def describe_unread(found: Gathered, file: Path) -> str:
    place, _, cause = found.reading.broken.get(file, "").partition(": ")
    return skipped(place or file, cause or "it may be labels, but is in no known format")


def refuse_unread_labels(found: Gathered) -> None:
    """For a path without usable labels. Scenes taken for crops would train a useless cascade."""
    reading, given, hint = found.reading, set(found.files), ""
    around = _about_the_images(found, labels_around({image.parent for image in found.images}))
    if not found.path.is_dir():
        unread = [file for file in [*reading.broken, *reading.others] if file in given]
        unread = [file for file in unread if file not in found.lists] + around
    elif found.images:
        unread = [file for file in unread_files(found, found.images) if file in given]
        unread += around + _masks(found)
        hint = f". If the images are crops, give the pattern '{found.path / '*'}'"
    else:
        unread = [file for file in unread_files(found, []) if file in reading.broken]
    if empty := [file.path for file in reading.labels if file.path in given]:
        raise DatasetError(f"{empty[0]}: labels no image{hint}")
    if unread:
        unknown = f"{unread[0]}: may be labels, but is in no known format ({FORMAT_NAMES})"
        if unread[0].suffix.lower() == ".csv":
            unknown += ". CSV needs a header, with names such as filename,xmin,ymin,xmax,ymax,class"
        raise DatasetError(reading.broken.get(unread[0], unknown) + hint)
    if found.declared.keys() - {""}:
        raise DatasetError(f"{found.lists[0]}: no labels found{first_of(found.problems)}")
    if hint and (near := _about_the_images(found, _files_next_to(found.path))):
        remedy = "give that file, or the folder that holds both"
        raise DatasetError(f"{near[0]}: may label the images in {found.path}; {remedy}{hint}")


def _files_next_to(folder: Path) -> Iterator[str]:
    """Where a folder's labels may be, if the names do not show the halves of a data set.

    That is above it, or in a neighbour without images: boxes/ for frames/, and also boxes/cam1 for
    frames/cam1. The data set of frames/train or train/frames begins two folders up.
    """
    *_, parent, name = "", *folder.resolve().parts
    above = [folder / "..", folder / "../.."][: 2 if split_of(name) or split_of(parent) else 1]
    yield from labels_around(above)
    neighbours = [each for place in above for each in place.glob("[!.]*/")]
    for neighbour in neighbours + [each / name for each in folder.glob("../../*/")]:
        files = list(islice(files_under(str(neighbour)), _MOST_FILES_NEXT_DOOR))
        if not any(map(has_image_suffix, files)):
            yield from (file for file in files if file.lower().endswith(LABEL_SUFFIXES))


def _about_the_images(found: Gathered, names: Iterable[str]) -> list[Path]:
    """The files that are named after the images or, if a folder was given, that name them."""
    files = [file for file in map(found.finder.path, names) if file not in found.lists]
    files = _may_be_labels(files, found.images)
    stems = {image.stem for image in found.images if files}
    words = {_MENTION.findall(_ascii(os.fsencode(i.name)))[-1] for i in found.images if files}
    return [
        file
        for file in files
        if file.stem in stems
        or (found.path.is_dir() and words & {*_MENTION.findall(_opening(file))})
    ]


def _masks(found: Gathered) -> list[Path]:
    """Folders of images that outline the objects in other images."""
    folders = sorted({image.parent for image in found.images})
    masks = [
        each for each in folders if _MASK_FOLDER.fullmatch(fold(each.name)) and each != found.folder
    ]
    return masks if len(masks) < len(folders) else []


def _may_be_labels(files: list[Path], images: Iterable[str | Path]) -> list[Path]:
    """The files that are named after an image or as labels, are tables, or hold numbers."""
    files = [file for file in files if not _is_something_else(file)]
    paths = map(Path, images if files else ())
    names = {fold(name) for image in paths for name in (image.stem, image.name)}
    return [file for file in files if _looks_like_labels(file, names)]


def _is_something_else(file: Path) -> bool:
    return bool(
        file.suffix.lower() in _SIDECAR_SUFFIXES
        or _PROSE.match(file.name.lower())
        or _CLASS_LIST.match(file.name.lower())
        or any(fnmatch(file.name, each) for each in NAME_FILES if each != "labels.txt")
        or passed_over([file])
        or not (os.access(file, os.R_OK) and file.is_file())
    )


def _looks_like_labels(file: Path, image_names: Collection[str]) -> bool:
    suffix = file.suffix.lower()
    return bool(
        fold(file.stem) in image_names
        or suffix in _BINARY_SUFFIXES
        or _CALLED_LABELS.search(fold(file.name))
        or (suffix in _TEXT_SUFFIXES and _has_numbers(file))
    )


def _has_numbers(file: Path) -> bool:
    """Whether it has enough for a box, and is neither a cascade nor a plain list of images."""
    text = _opening(file)
    if not text or "<opencv_storage" in text:
        return not text and file.stat().st_size > 0  # with no text there is no telling
    counts = ((len(_NUMBER.findall(line)), line.strip(" \t\"'")) for line in text.splitlines())
    return sum(count for count, line in counts if count >= 4 or not has_image_suffix(line)) >= 4


def _opening(file: Path) -> str:
    with file.open("rb") as stream:
        return _ascii(stream.read(_OPENING_BYTES))


def _ascii(text: bytes) -> str:
    """The ASCII characters, in whichever encoding the text is."""
    return text.replace(b"\0", b"").decode("ascii", "ignore")
