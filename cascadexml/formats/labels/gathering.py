"""Deciding which label files belong to a path, and reading them.

A path gives labels or images. If it gives only images, as a folder, a list or a YOLO description
does, their labels are sought around them.
"""

import glob
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cache
from itertools import chain, filterfalse
from os.path import commonpath
from pathlib import Path

from cascadexml.errors import DatasetError
from cascadexml.files import relative_path
from cascadexml.formats.finder import Finder, follow
from cascadexml.formats.labels import yolo
from cascadexml.formats.labels.listing import home_of, images_around, labels_around
from cascadexml.formats.labels.reading import has_label_suffix, read_files
from cascadexml.formats.lists import Names, aliases_of, read_path_list
from cascadexml.formats.names import place_of, splits_of_paths
from cascadexml.formats.problems import moved
from cascadexml.images import FilePath, files_under, has_image_suffix, images_under

_NEVER_LISTS = (".json", ".xml", ".csv", ".tsv", ".yaml", ".yml")


class Gathered:
    """What a path holds, before label files are paired with images."""

    def __init__(self, path: Path, image_folder: Path | None) -> None:
        named = [path] if path.exists() else glob.glob(str(path), recursive=True)  # noqa: PTH207
        if not named:
            raise DatasetError(f"{path}: no such file or folder")
        self.path = path
        self.folder = path if path.is_dir() else Path(commonpath(Path(n).parent for n in named))
        self.finder = Finder(lambda: self.images or images_around(self.folder), image_folder)
        self.images, self.files = self.list_files(named)  # those that the path gives
        self.declared: dict[str, list[Path]] = defaultdict(list)  # by a description or by lists
        self.lists: list[Path] = []  # the descriptions and lists that have been read
        self.problems: list[str] = []
        if description := yolo.only_description(self.files):
            self._follow(description)
        files = filter(has_label_suffix, self.files) if path.is_dir() else self.files
        self.reading = read_files([] if description else files)
        if self.reading.others and path.is_file() and path.suffix.lower() not in _NEVER_LISTS:
            if "ImageSets" in path.absolute().parts:  # its names are those of label files
                self._read_around(None)
            named_in = {file.path: e.names for file in self.reading.labels for e in file.entries}
            self.images = self.declared[""] = self.read_list(path, aliases_of(named_in))
        if (self.images or self.declared) and not self.reading.labels:
            self._read_around(description)

    def read_list(self, path: Path, aliases: Mapping[str, Names] = {}) -> list[Path]:
        """The images that a list names."""
        self.lists.append(self.finder.path(path))
        return read_path_list(path, self.problems, self.finder, aliases)

    def splits_of(self, paths: Iterable[Path], with_stem: bool = False) -> dict[Path, str]:
        """The split that each path names. A file that is given alone is read whole."""
        if self.path.is_file() and not self.declared:
            return dict.fromkeys(paths, "")
        folders = cache(lambda parts: relative_path(Path(*parts), self.folder).parts)
        return splits_of_paths({p: folders(p.parts[:-1]) + (p.stem,) * with_stem for p in paths})

    def list_files(self, names: Iterable[FilePath]) -> tuple[list[Path], list[Path]]:
        """The images and the other files that have these names, or lie under them."""
        files = sorted({file for name in names for file in files_under(str(name))})
        images, others = filter(has_image_suffix, files), filterfalse(has_image_suffix, files)
        return list(map(self.finder.path, images)), list(map(self.finder.path, others))

    def _follow(self, description: yolo.Description) -> None:
        """Declare the splits that a description gives."""
        self.lists.append(description.path)
        for split, name in description.places():
            places, lost = follow(name, description.roots())
            images = self.declared[split]
            # An ending such as images/ says nothing of the split, and may hold the others too.
            if not places or (lost and lost == place_of(name)):
                self.problems.append(f"{description.path}: no such folder or list: {name}")
                continue
            place = Path(places[0])
            images += self.list_files([place])[0] if place.is_dir() else self.read_list(place)
            self.problems += [moved(description.path, name, place)] if lost else []
        # The folders beside the description may still name the splits that it has lost.
        if not all(images for split, images in self.declared.items() if split != "test"):
            self.images, self.files = self.list_files([self.folder])

    def _read_around(self, description: yolo.Description | None) -> None:
        """Read the label files around the images. A description speaks only of YOLO's."""
        listed = list(chain(*self.declared.values()))
        folders = {image.parent for image in listed} or {self.folder}
        self.images, homes = list(dict.fromkeys(self.images + listed)), set(map(home_of, folders))
        self.finder.candidates = lambda: chain(self.images, *map(images_under, homes))
        around = [f for f in labels_around(folders) if not description or f[-4:].lower() == ".txt"]
        files = {*self.files, *map(self.finder.path, around)} - {*self.lists}
        self.reading = read_files(sorted(filter(has_label_suffix, files), key=str), description)
