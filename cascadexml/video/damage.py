"""Telling a damaged or cut video from a healthy one, by what FFmpeg reports while reading it.

A count of frames cannot tell, since healthy files drop frames, hide them and vary their rate.
"""

from pathlib import Path
from typing import Any

from cascadexml.video.lengths import stated_bytes, stated_seconds

_SLACK_SECONDS = 0.1  # for rounding, and for the padding that audio codecs add
_TRANSPORT_BLOCKS = (188, 192, 204)  # an MPEG-TS file consists of blocks of one of these sizes


class DamageCheck:
    """Watches a PyAV container's packets and frames go by."""

    def __init__(self, container: Any, video: Any, file: Path | None, may_be_spliced: bool) -> None:
        self._container, self._video, self._file = container, video, file
        # FFmpeg marks a packet as corrupt at each join of two healthy recordings.
        self._trusts_packet_marks = not may_be_spliced
        self._stated_end = stated_seconds(container, video)
        self._stated_size = stated_bytes(container, file)
        self._end = self._longest_gap = 0.0
        self._last_frame_time: float | None = None
        self._frames = 0
        self._first_bad_frame: int | None = None
        self._last_position = 0

    def see_packet(self, packet: Any) -> None:
        if packet.is_corrupt and self._trusts_packet_marks:
            self.see_error()
        self._last_position = packet.pos or self._last_position
        if (start := packet.dts if packet.pts is None else packet.pts) is not None:
            self._end = max(self._end, float((start + (packet.duration or 0)) * packet.time_base))

    def see_frame(self, frame: Any) -> None:
        if frame.is_corrupt:
            self.see_error()
        self._frames += 1
        if frame.time is not None and self._last_frame_time is not None:
            self._longest_gap = max(self._longest_gap, frame.time - self._last_frame_time)
        self._last_frame_time = frame.time

    def see_error(self) -> None:
        # A broadcast that is joined between key frames cannot be decoded until the next one.
        if self._first_bad_frame is None and (self._frames or self._trusts_packet_marks):
            self._first_bad_frame = self._frames

    def verdict(self) -> str | None:
        """What is wrong with the video, once all of it has been read."""
        if self._lacks_bytes() or self._ends_early():
            stated = f" of its {self._video.frames}" if self._video.frames > self._frames else ""
            return f"is cut short: it ends after {self._frames}{stated} frames"
        if self._first_bad_frame is not None:
            return f"is damaged, first near frame {self._first_bad_frame}"
        return None

    def _lacks_bytes(self) -> bool:
        size = self._container.size or 0
        if self._file and self._container.format.name == "mpegts":
            return all((size - self._last_position) % block for block in _TRANSPORT_BLOCKS)
        return 0 < size < self._stated_size

    def _ends_early(self) -> bool:
        """The last frame may be shown for as long as any other, without its packet saying so."""
        return self._stated_end > self._end + self._longest_gap + _SLACK_SECONDS
