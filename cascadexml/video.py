"""Frames from a video file or a camera, and annotated video out. OpenCV does the coding only."""

from collections.abc import Iterator
from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import NDArray

from cascadexml.errors import ImageError, OutputError
from cascadexml.extras import import_extra

VIDEO_SUFFIXES = frozenset(
    {".3gp", ".avi", ".flv", ".h264", ".m2ts", ".m4v", ".mjpeg", ".mjpg", ".mkv", ".mov", ".mp4"}
    | {".mpeg", ".mpg", ".mts", ".ogv", ".ts", ".webm", ".wmv"}
)
_USUAL_FRAME_RATE = 30.0
_HIGHEST_FRAME_RATE = 600  # MPEG-4 holds a rate in 16 bits, and we write it in hundredths
# These containers store their frame count. For the rest it is a guess from the duration.
_COUNTED_SUFFIXES = frozenset({".avi", ".m4v", ".mov", ".mp4"})
_LEAST_SHARE_OF_FRAMES = 0.9  # an edit list can hide a few stored frames


class VideoReader:
    """Iterates over the BGR frames of a video file, or of the camera with the given index."""

    def __init__(self, source: str | Path | int) -> None:
        cv2 = import_extra("cv2", "Video")
        self._counted = False
        if isinstance(source, int):
            self._name = f"camera {source}"
            self._capture = cv2.VideoCapture(source)
            advice = "check the index, the permissions, and that no other program has it open"
        else:
            self._name = str(source)
            self._counted = Path(source).suffix.lower() in _COUNTED_SUFFIXES
            if not Path(source).is_file():
                raise ImageError(f"{source}: no such file")
            # An absolute path cannot be mistaken for a URL or a pipeline.
            self._capture = cv2.VideoCapture(str(Path(source).absolute()))
            advice = "it is damaged, or in a format that this OpenCV cannot decode"
        if not self._capture.isOpened():
            raise ImageError(f"{self._name} cannot be opened: {advice}")
        rate, count = map(self._capture.get, (cv2.CAP_PROP_FPS, cv2.CAP_PROP_FRAME_COUNT))
        self.frame_rate: float = rate if rate > 0 else _USUAL_FRAME_RATE
        self.frame_count: int | None = int(count) if count > 0 else None

    def __iter__(self) -> Iterator[NDArray[np.uint8]]:
        """Raises ImageError after the last good frame of a damaged file."""
        given = 0
        while (frame := self._capture.read()[1]) is not None:
            given += 1
            yield frame
        if not given:
            raise ImageError(f"{self._name} gave no frames")
        if self._counted and given < _LEAST_SHARE_OF_FRAMES * (self.frame_count or 0):
            raise ImageError(
                f"{self._name} ends after {given} of its {self.frame_count} frames; "
                "it may be cut short or damaged"
            )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._capture.release()


class VideoWriter:
    """Writes BGR frames of one (width, height) to an MPEG-4 file, without sound."""

    def __init__(self, path: str | Path, frame_rate: float, size: tuple[int, int]) -> None:
        cv2 = import_extra("cv2", "Video")
        codec = cv2.VideoWriter.fourcc(*"mp4v")  # the one that every OpenCV wheel can encode
        rate = round(min(frame_rate, _HIGHEST_FRAME_RATE), 2)
        self._shape = size[1], size[0], 3
        self._writer = cv2.VideoWriter(str(Path(path).absolute()), codec, rate, size)
        if not self._writer.isOpened():
            raise OutputError(f"{path}: OpenCV cannot write a {size[0]}x{size[1]} video here")

    def write(self, frame: NDArray[np.uint8]) -> None:
        if frame.shape != self._shape:  # cv2 would drop it without a word
            raise ImageError(f"a frame has shape {frame.shape}, but the video needs {self._shape}")
        self._writer.write(frame)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._writer.release()
