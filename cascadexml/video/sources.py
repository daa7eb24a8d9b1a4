"""The three sources of video: a file's path, a stream's URL and a camera's index."""

import re
from pathlib import Path
from typing import TypeAlias

VideoSource: TypeAlias = str | Path | int

_STREAM = re.compile(r"(?!file:)[a-z]{2,}://", re.IGNORECASE)  # one letter would be a drive
# A password that was typed without escaping may itself hold "/" or "@".
_LOGIN = re.compile(r"(?<=://)([^/]*:.*|[^/]+)@")
# Any value in a query may be a password or a token. A small number is a camera's channel.
_QUERY_VALUE = re.compile(r"(?<==)(?!\d{1,2}(&|$))[^&]+")


def is_stream(source: VideoSource) -> bool:
    return isinstance(source, str) and _STREAM.match(source) is not None


def source_name(source: VideoSource) -> str:
    """What messages and results call a source. A URL loses its login and its query's values."""
    if isinstance(source, int):
        return f"camera{source}"
    if is_stream(source):
        return _QUERY_VALUE.sub("...", _LOGIN.sub("", str(source), count=1))
    return str(source)


def source_stem(source: VideoSource) -> str:
    """How the names of the files that are made from a source begin."""
    name = source_name(source)
    if is_stream(source):
        return "-".join(re.findall(r"\w+", name.partition("://")[2]))
    return Path(name).stem
