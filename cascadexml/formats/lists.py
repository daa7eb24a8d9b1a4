"""Text files that name images, as people really save them."""

import json
import os
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from cascadexml.errors import DatasetError


def read_text(path: Path) -> str:
    """The text of a Unicode file, with or without a byte-order mark."""
    try:
        data = path.read_bytes()
        return data.decode(json.detect_encoding(data))
    except OSError as error:
        raise DatasetError(f"{path}: {error.strerror}") from None
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise DatasetError(f"{path}, line {line}: not UTF-8 text; save the file as UTF-8") from None


def read_lines(path: Path) -> list[tuple[int, str]]:
    """Each line's number and trimmed text, leaving out blank lines and # comments."""
    lines = (line.strip().strip("\ufeff\0\x1a") for line in read_text(path).splitlines())
    return [(number, line) for number, line in enumerate(lines, 1) if line and line[0] != "#"]


def read_path_list(path: str | os.PathLike[str]) -> tuple[list[Path], list[str]]:
    """The files that a list names, one a line, and a note for each line that names none."""
    path = Path(path)
    finder = PathFinder([path.parent, Path()])
    paths, problems = [], []
    for number, name in read_lines(path):
        if found := finder.find(name):
            paths.append(found)
        else:
            problems.append(f"{path}, line {number}: skipped, no such file: {name}")
    return paths, problems


class PathFinder:
    """Finds files by the names that a list gives them, trying each base folder in turn."""

    def __init__(self, bases: Iterable[Path]) -> None:
        self._bases = list(dict.fromkeys(bases))
        self.folders = cache(self._find_folders)

    def find(self, name: str) -> Path | None:
        """The file meant by a name that may be quoted or have backslashes."""
        name = name.strip()
        if len(name) > 1 and name[0] == name[-1] and name[0] in "\"'":
            name = name[1:-1]
        folder, slash, file = name.replace("\\", "/").rpartition("/")
        candidates = (place / file for place in self.folders(folder + slash))
        # Unlike Path.is_file, this does not raise on a name that is too long.
        return next(filter(os.path.isfile, candidates), None)

    def _find_folders(self, name: str) -> list[Path]:
        folder = Path(name)
        if found := _existing(base / folder for base in self._bases):
            return found
        # A list that moved with its images still ends with the right folders.
        parts = folder.parts
        tails = [Path(*parts[start:]) for start in range(1, len(parts))]
        moved = _existing(base / tail for tail in tails for base in self._bases)
        return moved or [base for base in self._bases if base.absolute().name == folder.name]


def _existing(folders: Iterable[Path]) -> list[Path]:
    return list(filter(os.path.isdir, dict.fromkeys(folders)))
