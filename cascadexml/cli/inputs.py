"""What the IMAGE arguments of `detect` and `diff` name: files, folders, lists, videos, cameras."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from cascadexml.errors import DatasetError, ImageError
from cascadexml.formats.lists import read_path_list
from cascadexml.images import find_images
from cascadexml.video import VIDEO_SUFFIXES

_LIST_SUFFIXES = (".txt", ".lst", ".list", ".dat")

Source = Path | int  # an image, a video, or a camera's index


class Inputs(NamedTuple):
    sources: list[Source]
    problems: list[str]  # a line for each name that led to nothing


def find_inputs(names: Iterable[str], output_folders: Sequence[Path] = ()) -> Inputs:
    """Expand the names in order. A folder leaves out any output folder that lies inside it."""
    inputs = Inputs([], [])
    for name in names:
        try:
            found, problems = _expand(name, output_folders)
        except (ImageError, DatasetError) as error:
            found, problems = [], [str(error)]
        if not found and not problems:
            problems = [f"{name}: holds no images"]
        inputs.sources.extend(found)
        inputs.problems.extend(problems)
    return inputs


def is_video(source: Source) -> bool:
    return isinstance(source, int) or source.suffix.lower() in VIDEO_SUFFIXES


def _expand(name: str, output_folders: Sequence[Path]) -> tuple[Sequence[Source], list[str]]:
    path = Path(name)
    if name.isdecimal() and len(name) <= 2 and not os.path.lexists(name):
        return [int(name)], []
    if path.suffix.lower() in _LIST_SUFFIXES and not path.is_dir():
        return read_path_list(path)
    images = find_images(name)
    for folder in output_folders:
        if path.is_dir() and path.resolve() in folder.resolve().parents:
            inside = path / folder.resolve().relative_to(path.resolve())
            images = [image for image in images if not image.is_relative_to(inside)]
    return images, []
