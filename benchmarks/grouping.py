"""Time grouping on its hardest inputs: scattered boxes, and a weak cascade's dense windows.

python -m benchmarks.grouping
"""

import time
import timeit
from collections.abc import Callable
from functools import partial

import cv2
import numpy as np

import cascadexml
from cascadexml.detections import group

from .photos import mosaic

SIZE = 640, 480
MOST_FOR_CV2 = 10_000  # boxes; it compares every pair


def milliseconds(work: Callable[[], object]) -> str:
    seconds = min(timeit.repeat(work, timer=time.process_time, number=1, repeat=3))
    return f"{seconds * 1e3:7.1f} ms"


def scattered(count: int) -> None:
    """Squares of 20 to 99 pixels, one for each 1,000 pixels of the plane."""
    random = np.random.default_rng(0)
    corners = random.integers(0, int((1000 * count) ** 0.5), (count, 2))
    boxes = np.column_stack([corners, *[random.integers(20, 100, count)] * 2]).astype(np.int32)
    libraries = [cascadexml, cv2] if count <= MOST_FOR_CV2 else [cascadexml]
    for library in libraries:
        work = partial(library.groupRectangles, boxes, 1)
        print(f"{count:9,} scattered boxes, {library.__name__:10} {milliseconds(work)}")


def dense(stages: int) -> None:
    detector = cascadexml.Detector(cascadexml.load("frontalface_default").first_stages(stages))
    for merge in ("opencv", "overlap"):
        raw = detector.raw_windows(mosaic(*SIZE), merge=merge)
        work = partial(group, raw, 3, SIZE)
        print(f"{len(raw):9,} windows, merged by {merge:8}{milliseconds(work)}")


if __name__ == "__main__":
    for count in (10_000, 100_000, 1_000_000):
        scattered(count)
    for stages in (4, 1):
        dense(stages)
