"""Decoding a video file or a network stream with PyAV, to the pixels that cv2 would give."""

import math
from collections.abc import Iterator
from fractions import Fraction
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cascadexml.errors import ImageError
from cascadexml.extras import import_extra
from cascadexml.limits import check_pixel_count
from cascadexml.video.damage import DamageCheck
from cascadexml.video.opening import Input
from cascadexml.video.sources import is_stream
from cascadexml.video.timeline import Clock, Timeline

_LONGEST_BROADCAST_GAP = 10  # seconds; a longer one is taken for a join


class Decoder:
    """The first video track of a file or stream."""

    def __init__(self, source: str | Path) -> None:
        self._av = import_extra("av", "Video")
        self._input = Input(source)
        self._name, self._container = self._input.name, self._input.container
        cover_art = self._av.stream.Disposition.attached_pic
        videos = (
            each for each in self._container.streams.video if cover_art not in each.disposition
        )
        self._video: Any = next(videos, None)
        if self._video is None or self._video.codec_context is None:
            self.close()
            raise ImageError(f"{self._name} cannot be opened: it has no video that FFmpeg decodes")
        # Decoding several frames at once is faster, but would hold back a live stream's frames.
        self._video.codec_context.thread_type = "SLICE" if is_stream(source) else "AUTO"
        self._converter = self._av.video.reformatter.VideoReformatter()
        self._size: tuple[int, int] | None = None
        self.frame_rate, self.frame_count = self._estimate_rate_and_count()
        sounds = filter(_is_decodable_sound, self._container.streams.audio)
        self.timeline = Timeline(sound_stream=next(sounds, None))

    def frames(self) -> Iterator[NDArray[np.uint8]]:
        """Every frame that can be decoded, and then an ImageError if any could not."""
        may_be_spliced = bool(self._container.format.flags & self._av.format.Flags.ts_discont.value)
        damage = DamageCheck(self._container, self._video, self._input.file, may_be_spliced)
        start = Fraction(self._container.start_time or 0, self._av.time_base)
        longest_gap = _LONGEST_BROADCAST_GAP if may_be_spliced else math.inf
        frame_clock, sound_clock = Clock(start, longest_gap), Clock(start, longest_gap)
        for packet in self._packets():
            damage.see_packet(packet)
            if packet.stream is self._video:
                for frame in self._decode(packet, damage):
                    damage.see_frame(frame)
                    self._note_time(frame, frame_clock)
                    yield self._pixels(frame)
            elif packet.stream is self.timeline.sound_stream and packet.size:
                self._note_sound(packet, sound_clock)
        if verdict := damage.verdict():
            raise ImageError(f"{self._name} {verdict}")

    def close(self) -> None:
        self._input.close()

    def _estimate_rate_and_count(self) -> tuple[float, int]:
        """Either is 0 if it is unknown."""
        seconds = (self._video.duration or 0) * self._video.time_base
        seconds = seconds or (self._container.duration or 0) / self._av.time_base
        # A raw stream has no length, and its average rate is only FFmpeg's default.
        average_rate = self._video.average_rate if seconds else None
        rate = float(average_rate or self._video.guessed_rate or 0)
        return rate, round(rate * seconds)

    def _packets(self) -> Iterator[Any]:
        try:
            yield from self._input.packets()
        except self._av.FFmpegError as error:
            last = self._av.Packet()  # an empty packet makes the decoder give the frames it holds
            last.stream, last.time_base = self._video, self._video.time_base
            yield last
            # FFmpeg takes the closing boundary of a web camera's multipart JPEG for bad data.
            is_multipart = self._container.format.name == "mpjpeg"
            if not (is_multipart and isinstance(error, self._av.InvalidDataError)):
                raise self._input.error("broke off", error) from None

    def _decode(self, packet: Any, damage: DamageCheck) -> list[Any]:
        try:
            return packet.decode()
        except self._av.FFmpegError:
            damage.see_error()
            return []

    def _pixels(self, frame: Any) -> NDArray[np.uint8]:
        """BGR and upright. If the size changes, as in a recorded call, the first one is kept."""
        check_pixel_count(frame.width, frame.height)
        # Phones store the sensor's picture and an angle. Like cv2, ignore any but a right angle.
        quarter_turns = 0 if frame.rotation % 90 else frame.rotation // 90
        if self._size is None:
            self._size = frame.width, frame.height
            aspect = Fraction(1) * (self._video.sample_aspect_ratio or 1)
            self.timeline.pixel_aspect = 1 / aspect if quarter_turns % 2 else aspect
        bgr = self._converter.reformat(
            frame, *self._size, "bgr24", interpolation="BICUBIC", threads=1
        )
        return np.ascontiguousarray(np.rot90(bgr.to_ndarray(), quarter_turns))

    def _note_time(self, frame: Any, clock: Clock) -> None:
        # AVI stores only the order of decoding, so its frames' own times may be shuffled.
        ticks = frame.dts if self._container.format.name == "avi" else frame.pts
        step = Fraction(1) / (self._video.guessed_rate or 25)
        self.timeline.frame_times.append(clock.time(ticks, self._video.time_base, step))

    def _note_sound(self, packet: Any, clock: Clock) -> None:
        tick = packet.time_base
        time = clock.time(packet.pts, tick, (packet.duration or 0) * tick)
        packet.pts = packet.dts = round(time / tick)
        self.timeline.sound_packets.append(packet)


def _is_decodable_sound(stream: Any) -> bool:
    return stream.codec_context is not None and stream.codec_context.sample_rate > 0
