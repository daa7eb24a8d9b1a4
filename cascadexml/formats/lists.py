"""Text files that name images, as people really save them."""

import json
import os
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path

from cascadexml.errors import DatasetError
from cascadexml.formats.finder import Finder, Wanted
from cascadexml.images import images_under
from cascadexml.limits import MAX_LABEL_FILE_BYTES

Names = Sequence[str]  # what one image may be called
_FLAG = re.compile(r"\s+(-1|0|1)$")  # after each name in VOC's list for one class


def read_bytes(path: Path) -> bytes:
    """The content of a list or label file, unless it is past the limit."""
    try:
        with path.open("rb", buffering=0) as file:
            if os.fstat(file.fileno()).st_size > MAX_LABEL_FILE_BYTES:
                limit = f"{MAX_LABEL_FILE_BYTES // 2**20} MiB"
                raise DatasetError(f"{path}: above the limit of {limit} for labels; divide it")
            return file.readall()
    except OSError as error:
        raise DatasetError(f"{path}: {error.strerror}") from None


def read_text(path: Path) -> str:
    """The text of a Unicode file, with or without a byte-order mark."""
    data = read_bytes(path)
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise DatasetError(f"{path}, line {line}: not UTF-8 text; save the file as UTF-8") from None


def numbered_lines(text: str) -> list[tuple[int, str]]:
    """Each line's number and trimmed text, leaving out blank lines and # comments."""
    lines = (line.strip().strip("\ufeff\0\x1a") for line in text.splitlines())
    return [(number, line) for number, line in enumerate(lines, 1) if line and line[0] != "#"]


def read_path_list(
    path: Path, problems: list[str], finder: Finder | None = None, aliases: Mapping[str, Names] = {}
) -> list[Path]:
    """The images that a list names, one a line. `problems` gets the missing and the moved ones."""
    finder = finder or Finder(lambda: images_under(path.parent))
    names = {line: [text, _FLAG.sub("", text)] for line, text in numbered_lines(read_text(path))}
    wanted = [Wanted(aliases.get(n[0], aliases.get(n[1], n)), path, at) for at, n in names.items()]
    return list(filter(None, finder.find_all(wanted, problems, plain_list=True)))


def aliases_of(images: Mapping[Path, Names]) -> dict[str, Names]:
    """VOC's lists give the stems of label files. This leads from each unique one to its image."""
    counts = Counter(file.stem for file in images)
    return {file.stem: names for file, names in images.items() if counts[file.stem] == 1}
