"""Images that negatives are mined from."""

from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike, NDArray

from cascadexml.images import read_grey
from cascadexml.overlap import as_boxes, iou, share_inside


@dataclass(frozen=True, eq=False)
class Background:
    """An image to mine, and the parts of it that are not background. Picklable."""

    source: Path | NDArray[np.uint8]  # an absolute path, read on demand, or grey pixels
    size: tuple[int, int]  # width, height
    objects: NDArray[np.float64] = field(default_factory=lambda: as_boxes(()))
    ignored: NDArray[np.float64] = field(default_factory=lambda: as_boxes(()))
    max_overlap: float = 0.3

    def load(self) -> NDArray[np.uint8]:
        """The grey pixels. Raises ImageError if the file is damaged past its header."""
        return read_grey(self.source)

    def allows(self, boxes: ArrayLike) -> NDArray[np.bool_]:
        """Which of the boxes (n, 4), in this image's pixels, may be used as negatives."""
        on_object = (iou(boxes, self.objects) > self.max_overlap).any(axis=1)
        on_ignored = (share_inside(boxes, self.ignored) > self.max_overlap).any(axis=1)
        return ~(on_object | on_ignored)
