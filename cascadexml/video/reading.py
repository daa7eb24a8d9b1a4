"""One reader for video files, network streams and cameras."""

from collections.abc import Iterator
from contextlib import ExitStack
from itertools import chain
from typing import Self

import numpy as np
from numpy.typing import NDArray

from cascadexml.errors import ImageError, ParameterError
from cascadexml.video.camera import Camera
from cascadexml.video.decoding import Decoder
from cascadexml.video.sources import VideoSource, source_name
from cascadexml.video.timeline import Timeline

_USUAL_FRAME_RATE = 30.0


class VideoReader:
    """Iterates over the BGR frames of a video file, a stream's URL, or a camera's index.

    A damaged video gives every frame that can be decoded, and then raises ImageError.
    `frame_count` is an estimate, or None.
    """

    def __init__(self, source: VideoSource) -> None:
        self.source = source
        self._input = Camera(source) if isinstance(source, int) else Decoder(source)
        frames = self._input.frames()
        with ExitStack() as on_failure:
            on_failure.callback(self._input.close)
            if (first := next(frames, None)) is None:
                raise ImageError(f"{source_name(source)} gave no frames")
            on_failure.pop_all()
        self._frames = chain([first], frames)
        self._has_begun = self._is_copied = False
        self.size: tuple[int, int] = first.shape[1], first.shape[0]
        self.frame_rate = rate if (rate := self._input.frame_rate) > 0 else _USUAL_FRAME_RATE
        self.frame_count = self._input.frame_count or None

    def __iter__(self) -> Iterator[NDArray[np.uint8]]:
        self._has_begun = True
        for frame in self._frames:
            if self._input.timeline and not self._is_copied:
                self._input.timeline.clear()
            yield frame

    def share_timeline(self) -> Timeline | None:
        """Keep the frames' times and the sound for one `VideoWriter`. A camera has neither."""
        if self._has_begun or self._is_copied:
            raise ParameterError("a reader can have one copy, made before its frames are read")
        self._is_copied = True
        return self._input.timeline

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        self._frames = chain()
        self._input.close()
