"""How long a video file says that it is. A file that is shorter has been cut."""

import re
import struct
from contextlib import suppress
from pathlib import Path
from typing import Any

_UNFINISHED_AVI_LENGTH = 2**30  # what FFmpeg states when it writes to a pipe
_HEADER_BYTES = 2**16
# Matroska's signature and header, and then the tag of the segment that holds all the rest.
_MATROSKA_SEGMENT = re.compile(rb"\x1a\x45\xdf\xa3.{,100}?\x18\x53\x80\x67(?=[^\0])", re.DOTALL)
# The tag of Windows Media's file properties, and where they keep the file's size and its flags.
_ASF_PROPERTIES = bytes.fromhex("a1dcab8c47a9cf118ee400c00c205365")
_ASF_SIZE_AND_FLAGS = struct.Struct("<40xQ40xI")
_ASF_BROADCAST = 1  # with this flag, the size means nothing


def stated_seconds(container: Any, video: Any) -> float:
    """When a PyAV container's header says that it ends, or 0 if it does not say."""
    if container.format.name == "avi" and video.frames < _UNFINISHED_AVI_LENGTH:
        return float(video.frames * video.time_base)  # this count includes dropped frames
    # These formats state one length for the whole file. If that is missing, FFmpeg estimates
    # one from the bit rate, and then gives it to the streams too.
    if container.format.name in ("matroska,webm", "flv") and video.duration is None:
        return (container.duration or 0) / 1e6
    return 0


def stated_bytes(container: Any, file: Path | None) -> int:
    """The size that a container's index or its file's header implies, or 0 if neither does."""
    name = container.format.name
    if "mp4" in name:  # also QuickTime
        last_entries = (entry for each in container.streams for entry in each.index_entries[-1:])
        return max((entry.pos + entry.size for entry in last_entries), default=0)
    if file is None or name not in ("matroska,webm", "asf"):
        return 0
    with file.open("rb") as stream:  # FFmpeg reads these sizes, but keeps them to itself
        header = stream.read(_HEADER_BYTES)
    return _asf_size(header) if name == "asf" else _matroska_size(header)


def _matroska_size(header: bytes) -> int:
    """The first byte of a size tells how many bytes it has. All bits set mean "unknown"."""
    if not (segment := _MATROSKA_SEGMENT.match(header)):
        return 0
    start = segment.end()
    length = 9 - header[start].bit_length()
    unknown = 2 ** (7 * length) - 1
    size = int.from_bytes(header[start : start + length]) & unknown
    return 0 if size == unknown else start + length + size


def _asf_size(header: bytes) -> int:
    with suppress(ValueError, struct.error):
        size, flags = _ASF_SIZE_AND_FLAGS.unpack_from(header, header.index(_ASF_PROPERTIES))
        return 0 if flags & _ASF_BROADCAST else size
    return 0
