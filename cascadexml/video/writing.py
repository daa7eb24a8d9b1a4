"""Writing frames as H.264 with PyAV, with the timing and the sound of the video they came from."""

import math
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from fractions import Fraction
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from cascadexml.checks import checked
from cascadexml.errors import ImageError, OutputError, ParameterError
from cascadexml.extras import import_extra
from cascadexml.files import refuse_to_replace
from cascadexml.video.reading import VideoReader

_ENCODER_OPTIONS = {"preset": "ultrafast"}  # the next preset costs 70% more time
_FINE_TICK = Fraction(1, 90_000)  # MPEG's clock, which the usual frame rates divide
_BT601 = 6  # FFmpeg's code for the colour matrix that it converts with; players guess otherwise
_SOUND_RATE = 48_000


class VideoWriter:
    """Writes BGR frames of one (width, height) as H.264, in the format that the suffix names.

    With `copy_of`, the frames must be that reader's, in order. Each is then shown at its original
    time, with the original sound. If writing fails, the unplayable file is removed.
    """

    def __init__(
        self,
        path: str | Path,
        frame_rate: float,
        size: tuple[int, int],
        copy_of: VideoReader | None = None,
    ) -> None:
        self._av = import_extra("av", "Video")
        frame_rate = checked("frame_rate", frame_rate, float, "[0.001, inf)")
        # cv2 gives a capture's sides as floats.
        width, height = map(int, checked("size", size, tuple[float, float], "[1, inf)"))
        if copy_of and not isinstance(copy_of.source, int):
            refuse_to_replace(path, [copy_of.source])
        self._path = Path(path)
        self._shape = height, width, 3
        self._timeline = copy_of.share_timeline() if copy_of else None
        self._count = self._sound_end = 0
        try:
            self._container: Any = self._av.open(f"file:{path}", "w")
            self._video = self._add_video(frame_rate, (width, height))
            self._sound = self._add_sound()
            self._container.start_encoding()
        except (self._av.FFmpegError, ValueError) as error:
            with suppress(OSError):  # PyAV leaves the file open, so Windows will not remove it
                if self._path.is_file() and not self._path.stat().st_size:
                    self._path.unlink()
            cause = getattr(error, "strerror", error)
            raise OutputError(f"{path}: cannot write H.264 of {width}x{height}: {cause}") from None

    def write(self, frame: NDArray[np.uint8]) -> None:
        if frame.shape != self._shape or frame.dtype != np.uint8:
            raise ImageError(
                f"a frame is {frame.dtype} of shape {frame.shape}, but the video needs uint8 of "
                f"shape {self._shape}"
            )
        if self._container is None:
            raise OutputError(f"{self._path}: is closed")
        picture = self._av.VideoFrame.from_ndarray(frame, "bgr24")
        picture.pts, picture.time_base = self._count, self._video.codec_context.time_base
        with self._reporting_failure():
            if self._timeline:
                if not self._timeline.frame_times:
                    raise ParameterError("a copy cannot have more frames than its reader has given")
                time = self._timeline.frame_times.popleft()
                picture.pts = round(time / _FINE_TICK)
                self._copy_sound(until=time)
            self._container.mux(self._video.encode(picture))
        self._count += 1

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        """Finish the file, which is not playable before."""
        if self._container is None:
            return
        with self._reporting_failure():
            self._container.mux(self._video.encode(None))
            if self._timeline:
                self._copy_sound(until=next(iter(self._timeline.frame_times), math.inf))
            if self._sound and self._sound.codec_context.is_open:
                self._container.mux(self._sound.encode(None))
            self._container.close()
        self._container = None

    def _add_video(self, frame_rate: float, size: tuple[int, int]) -> Any:
        rate = Fraction(frame_rate).limit_denominator(1001)
        video = self._container.add_stream("h264", rate, _ENCODER_OPTIONS)
        encoder = video.codec_context
        encoder.width, encoder.height = size
        # Every player takes colour at half the resolution, but that needs even sides.
        encoder.pix_fmt = "yuv444p" if size[0] % 2 or size[1] % 2 else "yuv420p"
        encoder.colorspace, encoder.thread_type = _BT601, "AUTO"
        encoder.time_base = _FINE_TICK if self._timeline else 1 / rate
        if self._timeline:
            encoder.sample_aspect_ratio = self._timeline.pixel_aspect
        return video

    def _add_sound(self) -> Any:
        """AAC is copied as it is. Other codecs become AAC, since few of them play in MP4."""
        original = self._timeline and self._timeline.sound_stream
        if not original:
            return None
        if original.codec_context.name == "aac":
            return self._container.add_stream_from_template(original)
        layout = "mono" if original.codec_context.channels == 1 else "stereo"
        return self._container.add_stream("aac", _SOUND_RATE, layout=layout)

    def _copy_sound(self, until: Fraction | float) -> None:
        assert self._timeline
        packets = self._timeline.sound_packets
        while packets and packets[0].pts * packets[0].time_base < until:
            packet = packets.popleft()
            if self._sound.codec_context.is_open:
                self._container.mux(self._reencoded(packet))
            else:
                packet.stream = self._sound
                self._container.mux(packet)

    def _reencoded(self, packet: Any) -> list[Any]:
        try:
            sounds = map(self._timed_in_samples, packet.decode())
            return [coded for sound in sounds for coded in self._sound.encode(sound)]
        except ValueError:  # PyAV's error for a damaged packet, which then leaves a silence
            return []

    def _timed_in_samples(self, sound: Any) -> Any:
        """The encoder cuts the sound anew, and each piece needs a later time than the one before.

        The original's times may overlap, and AVI's count only whole packets.
        """
        start = max(round((sound.time or 0) * sound.sample_rate), self._sound_end)
        sound.pts, sound.time_base = start, Fraction(1, sound.sample_rate)
        self._sound_end = start + sound.samples
        return sound

    @contextmanager
    def _reporting_failure(self) -> Iterator[None]:
        try:
            yield
        except self._av.FFmpegError as error:
            with suppress(self._av.FFmpegError):
                self._container.close()
            self._container = None
            if self._path.is_file():
                self._path.unlink()
            raise OutputError(f"{self._path}: cannot write: {error.strerror}") from None
