"""What the IMAGE arguments of `detect` and `diff` name: files, folders, lists, videos, cameras."""

import glob
import os
from collections.abc import Iterable, Sequence
from itertools import filterfalse
from pathlib import Path
from typing import NamedTuple

from cascadexml.errors import DatasetError, ImageError
from cascadexml.formats.lists import read_path_list
from cascadexml.formats.problems import is_skip, summarise
from cascadexml.images import VIDEO_SUFFIXES, images_and_others, passed_over
from cascadexml.video import is_stream

_LIST_SUFFIXES = (".txt", ".lst", ".list", ".dat")

Source = Path | str | int  # an image or a video, a stream's URL, or a camera's index


class Inputs(NamedTuple):
    sources: list[Source]
    problems: list[str]  # a line for each name that led to nothing
    notes: list[str]  # a line for each reason that a file was passed over, or found elsewhere


def find_inputs(names: Iterable[str], output_folders: Sequence[Path] = ()) -> Inputs:
    """Expand the names in order. A folder leaves out any output folder that lies inside it."""
    sources: list[Source] = []
    problems, notes = [], []
    for name in names:
        try:
            found = _expand(name, output_folders)
        except (ImageError, DatasetError) as error:
            found = Inputs([], [str(error)], [])
        sources += found.sources
        problems += found.problems or ([] if found.sources else [f"{name}: holds no images"])
        notes += found.notes
    return Inputs(sources, summarise(problems), summarise(notes))


def is_video(source: Source) -> bool:
    return not isinstance(source, Path) or source.suffix.lower() in VIDEO_SUFFIXES


def expand_pattern(name: str) -> list[str]:
    """The files that match, or else the name itself. Windows's shells leave this to programs."""
    return [name] if os.path.lexists(name) else sorted(glob.glob(name, recursive=True)) or [name]  # noqa: PTH207


def _expand(name: str, output_folders: Sequence[Path]) -> Inputs:
    path = Path(name)
    if name.isdecimal() and len(name) <= 2 and not os.path.lexists(name):
        return Inputs([int(name)], [], [])
    if is_stream(name):
        return Inputs([name], [], [])
    if is_video(path) and not path.is_dir():
        return Inputs([Path(file) for file in expand_pattern(name)], [], [])
    if path.suffix.lower() in _LIST_SUFFIXES and not path.is_dir():
        listed = read_path_list(path, lines := list[str]())
        return Inputs([*listed], list(filter(is_skip, lines)), list(filterfalse(is_skip, lines)))
    images, others = images_and_others(name)
    for folder in output_folders:
        if path.is_dir() and path.resolve() in folder.resolve().parents:
            inside = path / folder.resolve().relative_to(path.resolve())
            images, others = (
                [f for f in each if not f.is_relative_to(inside)] for each in (images, others)
            )
    return Inputs([*images], [], passed_over(others))
