"""The files of a data set, and the splits that their folders and names put them in."""

import os
import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache, partial
from pathlib import Path

from cascadexml.errors import DatasetError
from cascadexml.formats.labels.records import Reading, Splits
from cascadexml.images import IMAGE_SUFFIXES, files_under

# In order of precedence, so that anything that mentions "test" is kept from training.
_SPLIT_WORDS = {
    "test": "test",
    "testing": "test",
    "testset": "test",
    "trainval": "trainval",
    "val": "val",
    "valid": "val",
    "validation": "val",
    "train": "train",
    "training": "train",
    "trainset": "train",
}
_WORD = re.compile("[A-Z]?[a-z]+|[A-Z]+")


class Listing:
    """Every visible file under a folder, or one file that was named outright."""

    def __init__(self, path: Path) -> None:
        if not path.exists():
            raise DatasetError(f"{path}: no such file or folder")
        self.named_file = None if path.is_dir() else path
        self.root = path if path.is_dir() else path.parent
        self._names: dict[str, list[str]] = defaultdict(list)  # by suffix
        for name in sorted(files_under(str(path))):
            self._names[os.path.splitext(name)[1].lower()].append(name)  # noqa: PTH122
        # Making a path takes longer than listing its file, so only those asked for are made.
        self._paths = cache(lambda suffix: list(map(Path, self._names[suffix])))

    def files(self, *suffixes: str) -> list[Path]:
        """The files with these lower-case suffixes."""
        return [file for suffix in suffixes for file in self._paths(suffix)]

    def images(self) -> list[Path]:
        """The image files, sorted."""
        return sorted(self.files(*IMAGE_SUFFIXES), key=str)

    def folder_split(self, file: Path) -> str:
        """The split that the folders between the root and the file name, or ""."""
        return split_named_in("/".join(file.parts[len(self.root.parts) : -1]))

    def splits_by_name(
        self, files: Iterable[Path], read: Callable[[Path, Reading], None]
    ) -> Splits:
        """Sort files that each label many images into splits, by their folders and names."""
        splits: Splits = defaultdict(list)
        for file in files:
            name = "" if self.named_file else split_named_in(str(file.relative_to(self.root)))
            splits[name].append(partial(read, file))
        return splits


@cache
def split_named_in(text: str) -> str:
    """The split that a name such as "instances_val2017" or "TestImages" mentions, or ""."""
    words = {word.lower() for word in _WORD.findall(text)}
    return next((split for word, split in _SPLIT_WORDS.items() if word in words), "")


def usual_split_name(name: str) -> str:
    """One spelling for each split: "valid" and "validation" are "val"."""
    return _SPLIT_WORDS.get(name.lower(), name)


def opening(path: Path, size: int = 4096) -> bytes:
    """The start of a file, with wide characters narrowed enough to spot ASCII words in it."""
    with path.open("rb") as file:
        return file.read(size).replace(b"\0", b"")
