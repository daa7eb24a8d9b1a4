"""One run of `detect`. Workers decode, detect and encode; only this process prints and saves."""

import sys
from collections.abc import Iterable, Iterator
from concurrent.futures import Executor
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import dataclass
from itertools import groupby, islice
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cascadexml.batch import map_images
from cascadexml.cli.console import report_error, with_progress
from cascadexml.cli.detect_text import Record, ResultWriter
from cascadexml.cli.inputs import Inputs, Source, is_video
from cascadexml.cli.outputs import LabelList, OutputFolder
from cascadexml.detector import Detections, Detector
from cascadexml.drawing import draw_boxes, encode, to_picture
from cascadexml.errors import ImageError, OutputError
from cascadexml.images import read_color
from cascadexml.options import DetectOptions
from cascadexml.video import VideoReader, VideoWriter, source_name, source_stem


class Outcome(NamedTuple):
    size: tuple[int, int]
    detections: Detections
    crops: list[bytes]  # PNG files
    picture: bytes | None = None  # an image file, with its boxes drawn
    frame: NDArray[np.uint8] | None = None  # a video's frame, with its boxes drawn
    still: bytes | None = None  # that frame without them, as a JPEG file


@dataclass(frozen=True)
class Job:
    """What a worker does with one image file or frame."""

    detector: Detector
    options: DetectOptions
    draws: bool
    cuts_crops: bool
    keeps_frames: bool

    def __call__(self, image: Path | NDArray[np.uint8]) -> Outcome:
        read = read_color if self.draws or self.cuts_crops else self.detector.read_pixels
        pixels = read(image)
        found = self.detector.search(pixels, self.options)
        boxes = found.boxes.tolist() if self.cuts_crops else []
        crops = [encode(to_picture(pixels[y : y + h, x : x + w]), ".png") for x, y, w, h in boxes]
        size = pixels.shape[1], pixels.shape[0]
        drawn = draw_boxes(pixels, found.boxes) if self.draws else None
        if isinstance(image, Path):
            picture = None if drawn is None else encode(to_picture(drawn), _picture_suffix(image))
            return Outcome(size, found, crops, picture)
        still = encode(to_picture(image), ".jpg") if self.keeps_frames else None
        return Outcome(size, found, crops, frame=drawn, still=still)


@dataclass
class DetectRun:
    job: Job
    executor: Executor | None
    writer: ResultWriter
    pictures: OutputFolder | None
    crops: OutputFolder | None
    labels: LabelList | None
    max_frames: int | None
    failures: int = 0

    def process(self, inputs: Inputs) -> None:
        for problem in inputs.problems:
            self._fail(problem)
        try:
            for are_videos, sources in groupby(inputs.sources, is_video):
                if are_videos:
                    self._process_videos(sources)
                else:
                    self._process_images([path for path in sources if isinstance(path, Path)])
        except KeyboardInterrupt:  # the usual end of a live stream
            with suppress(OSError):  # Ctrl-C may also have ended the reader of stdout
                self.writer.finish()
            raise
        self.writer.finish()

    def _process_images(self, paths: list[Path]) -> None:
        outcomes = with_progress(map_images(self.job, paths, self.executor), len(paths), "images")
        for path, outcome in zip(paths, outcomes, strict=True):
            if isinstance(outcome, ImageError):
                self._fail(outcome)
                self.writer.write_failure(str(path), outcome)
                continue
            picture = None
            if self.pictures and outcome.picture:
                picture = self.pictures.write(path.stem, _picture_suffix(path), outcome.picture)
            crops = self._save_crops(path.stem, outcome)
            self._print(Record(str(path), None, outcome.size, outcome.detections, picture, crops))
            if self.labels:
                with self._reporting_bad_names():
                    self.labels.add(path, outcome.detections.boxes)

    def _process_videos(self, sources: Iterable[Source]) -> None:
        for source in sources:
            try:
                with VideoReader(source) as reader:
                    self._process_frames(reader)
            except ImageError as error:
                self._fail(error)
                self.writer.write_failure(source_name(source), error)

    def _process_frames(self, reader: VideoReader) -> None:
        name, stem = source_name(reader.source), source_stem(reader.source)
        path = drawn = None
        if self.pictures:
            path = self.pictures.write(stem, ".mp4", b"")  # claims a free name
            drawn = VideoWriter(path, reader.frame_rate, reader.size, copy_of=reader)
        with drawn or nullcontext():
            for index, outcome in enumerate(self._frame_outcomes(reader)):
                if isinstance(outcome, ImageError):
                    raise outcome
                if drawn and outcome.frame is not None:
                    drawn.write(outcome.frame)
                crops = self._save_crops(f"{stem}_{index:06}", outcome)
                self._print(Record(name, index, outcome.size, outcome.detections, path, crops))
                if self.labels and outcome.still:
                    with self._reporting_bad_names():
                        boxes = outcome.detections.boxes
                        self.labels.add_frame(f"{stem}_{index:06}", outcome.still, boxes)

    def _frame_outcomes(self, reader: VideoReader) -> Iterator[Outcome | ImageError]:
        total = min(filter(None, [reader.frame_count, self.max_frames]), default=None)
        outcomes = map_images(self.job, islice(reader, self.max_frames), self.executor)
        return with_progress(outcomes, total, "frames")

    def _save_crops(self, stem: str, outcome: Outcome) -> tuple[Path, ...]:
        if self.crops is None:
            return ()
        numbered = enumerate(outcome.crops, 1)
        return tuple(self.crops.write(f"{stem}_{number}", ".png", png) for number, png in numbered)

    def _print(self, record: Record) -> None:
        self.writer.write(record)
        sys.stdout.flush()  # so that a program reading the pipe keeps up with a camera

    @contextmanager
    def _reporting_bad_names(self) -> Iterator[None]:
        """Go on past a file name that an annotation list cannot hold."""
        try:
            yield
        except OutputError as error:
            self._fail(error)

    def _fail(self, cause: Exception | str) -> None:
        self.failures += 1
        report_error(cause)


def _picture_suffix(image: Path) -> str:
    return ".jpg" if image.suffix.lower() in (".jpg", ".jpeg") else ".png"
