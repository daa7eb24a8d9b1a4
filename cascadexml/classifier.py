"""cv2.CascadeClassifier and its companions, with cv2's names and return shapes."""

import hashlib
import math
import numbers
import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from cascadexml.checks import checked
from cascadexml.detector.scanning import opencv_groups
from cascadexml.engine.families import Scanner, scanner_for
from cascadexml.engine.grouping.groups import OPENCV_EPS, Groups, group_boxes
from cascadexml.engine.jit import first_search
from cascadexml.errors import CascadeXMLError, ModelError, ParameterError
from cascadexml.images import ImageSource, read_grey
from cascadexml.limits import MAX_FILE_BYTES
from cascadexml.model import Cascade
from cascadexml.model.file_node import FileNode, read_file_node
from cascadexml.model.loading import Source, load, locate
from cascadexml.options import DEFAULTS, DetectOptions
from cascadexml.threads import set_thread_count, thread_count

# cv2 returns an empty tuple in place of an empty array.
Integers: TypeAlias = NDArray[np.int32] | tuple[()]
Reals: TypeAlias = NDArray[np.float64] | tuple[()]
Size: TypeAlias = Sequence[int] | None

_FARTHEST = 10**9  # so that a box's far edge fits in 32 bits


class CascadeClassifier:
    """A drop-in for cv2's class that can be shared between threads, forked and pickled.

    As in cv2, a file that cannot be loaded leaves it empty. Detecting then raises the reason.
    """

    def __init__(self, filename: Source | Cascade | None = None) -> None:
        # One attribute, so that a thread that detects during a `load` sees a whole state.
        self._scanner_or_reason: Scanner | str = "no cascade was given; call load(path)"
        if filename is not None:
            self.load(filename)

    def load(self, filename: Source | Cascade) -> bool:
        """Replace the cascade with one from anything that `cascadexml.load` takes."""
        return self._replace(lambda: _scanner_of(filename))

    def read(self, node: FileNode) -> bool:
        """Replace the cascade with the one in a `cv2.FileNode`, of XML, YAML or JSON."""
        return self._replace(lambda: scanner_for(read_file_node(node)))

    def empty(self) -> bool:
        return isinstance(self._scanner_or_reason, str)

    @property
    def cascade(self) -> Cascade:
        """The loaded model. cv2 has no such attribute."""
        return self._scanner().cascade

    def detectMultiScale(
        self,
        image: ImageSource,
        scaleFactor: float | None = DEFAULTS.scale_factor,
        minNeighbors: int | None = DEFAULTS.min_neighbors,
        flags: int | None = 0,
        minSize: Size = None,
        maxSize: Size = None,
    ) -> Integers:
        """The (n, 4) boxes found, in the order that cv2 gives on one thread, or () for none."""
        scanner = self._scanner()
        boxes = _detect(scanner, image, scaleFactor, minNeighbors, flags, minSize, maxSize, 1).boxes
        return boxes if len(boxes) else ()

    def detectMultiScale2(
        self,
        image: ImageSource,
        scaleFactor: float | None = DEFAULTS.scale_factor,
        minNeighbors: int | None = DEFAULTS.min_neighbors,
        flags: int | None = 0,
        minSize: Size = None,
        maxSize: Size = None,
    ) -> tuple[Integers, Integers]:
        """The boxes, and how many windows were grouped into each."""
        scanner = self._scanner()
        found = _detect(scanner, image, scaleFactor, minNeighbors, flags, minSize, maxSize, 2)
        return (found.boxes, found.counts) if len(found.boxes) else ((), ())

    def detectMultiScale3(
        self,
        image: ImageSource,
        scaleFactor: float | None = DEFAULTS.scale_factor,
        minNeighbors: int | None = DEFAULTS.min_neighbors,
        flags: int | None = 0,
        minSize: Size = None,
        maxSize: Size = None,
        outputRejectLevels: bool | None = False,
    ) -> tuple[Integers, Integers, Reals]:
        """The boxes, the number of stages that each passed, and its largest last-stage sum.

        All three are given even without `outputRejectLevels`, where cv2 raises.
        """
        scanner = self._scanner()
        found = _detect(scanner, image, scaleFactor, minNeighbors, flags, minSize, maxSize, 3)
        levels = np.full(len(found.boxes), scanner.cascade.stage_count, np.int32)
        return (found.boxes, levels, found.scores) if len(found.boxes) else ((), (), ())

    def getOriginalWindowSize(self) -> tuple[int, int]:
        return self.cascade.window

    def getFeatureType(self) -> int:
        """0 for Haar, 1 for LBP and 2 for HOG."""
        return self.cascade.family.opencv_code

    def isOldFormatCascade(self) -> bool:
        """False, as in cv2: a file in the old layout is converted as it is loaded."""
        self._scanner()  # cv2 too raises when it is empty
        return False

    @staticmethod
    def convert(oldcascade: Source, newcascade: str | os.PathLike[str]) -> bool:
        """Write a cascade in the current layout. On failure the destination is left as it was."""
        try:
            load(oldcascade).save(newcascade)
        except CascadeXMLError:
            return False
        return True

    def __repr__(self) -> str:
        state = self._scanner_or_reason
        return (
            f"<CascadeClassifier: {f'empty: {state}' if isinstance(state, str) else state.cascade}>"
        )

    def _replace(self, build: Callable[[], Scanner]) -> bool:
        try:
            self._scanner_or_reason = build()
        except ModelError as error:
            self._scanner_or_reason = str(error)
            return False
        return True

    def _scanner(self) -> Scanner:
        state = self._scanner_or_reason
        if isinstance(state, str):
            raise ModelError(f"the classifier is empty: {state}")
        return state


CascadeClassifier_convert = CascadeClassifier.convert


def _scanner_of(source: Source | Cascade) -> Scanner:
    """Many programs load their cascade anew for each image, so a file is parsed only once."""
    if isinstance(source, str | os.PathLike) and (digest := _file_digest(source)):
        return _remembered_scanner(os.fspath(source), digest)
    return scanner_for(source if isinstance(source, Cascade) else load(source))


def _file_digest(name: str | os.PathLike[str]) -> bytes | None:
    with suppress(OSError, ValueError):  # which `load` will meet too, and explain
        if (path := locate(name)).is_file() and path.stat().st_size <= MAX_FILE_BYTES:
            return hashlib.sha256(path.read_bytes()).digest()
    return None


@lru_cache(8)
def _remembered_scanner(name: str, digest: bytes) -> Scanner:
    """The digest is part of the key, so that a changed file is read again."""
    return scanner_for(load(name))


def _detect(
    scanner: Scanner,
    image: ImageSource,
    scale_factor: float | None,
    min_neighbors: int | None,
    flags: int | None,
    min_size: Size,
    max_size: Size,
    wanted: int,
) -> Groups:
    """Search, for a method that returns `wanted` arrays."""
    try:
        min_width, min_height = (0, 0) if min_size is None else min_size
        max_width, max_height = (0, 0) if max_size is None else max_size
        options = _remembered_options(
            scale_factor, min_neighbors, flags, min_width, min_height, max_width, max_height
        )
    except (TypeError, ValueError):  # an argument is wrong, or cannot be a key of the cache
        options = _options(scale_factor, min_neighbors, flags, min_size, max_size)
    # Going through the wrapper each time would slow the smallest searches.
    search = _search if first_search.has_begun else first_search.may_be_first(_search)
    return search(scanner, image, options, wanted)


def _search(scanner: Scanner, image: ImageSource, options: DetectOptions, wanted: int) -> Groups:
    grey = read_grey(image, scanner.cascade.family.grey_weights)
    return opencv_groups(scanner, grey, options, wanted)


@lru_cache(256, typed=True)  # checking takes a fifth of the time of a search in a small crop
def _remembered_options(
    scale_factor: Any, min_neighbors: Any, flags: Any, *sides: Any
) -> DetectOptions:
    sides = tuple(0 if side is None else side for side in sides)  # as in cv2
    return _options(scale_factor, min_neighbors, flags, sides[:2], sides[2:])


def _options(
    scale_factor: float | None, min_neighbors: Any, flags: Any, min_size: Size, max_size: Size
) -> DetectOptions:
    _integer("flags", flags, 0)  # unused, but a size in its position is a common slip
    return DetectOptions(
        DEFAULTS.scale_factor if scale_factor is None else scale_factor,
        max(_integer("minNeighbors", min_neighbors, DEFAULTS.min_neighbors), 0),
        checked("minSize", min_size, tuple[int, int] | None),
        checked("maxSize", max_size, tuple[int, int] | None),
    )


def _integer(name: str, value: Any, default: int) -> int:
    return default if value is None else checked(name, value, int)


def groupRectangles(
    rectList: ArrayLike | None, groupThreshold: int, eps: float | None = OPENCV_EPS
) -> tuple[Integers, Integers]:
    """Merge similar boxes, keeping groups of more than `groupThreshold`: boxes and their counts."""
    boxes = _boxes(rectList)
    threshold = max(_integer("groupThreshold", groupThreshold, 0), 0)
    eps = OPENCV_EPS if eps is None else eps
    if not isinstance(eps, numbers.Real) or not 0 <= eps < math.inf:
        raise ParameterError(f"eps must be a number from 0 up, such as 0.2, not {eps!r}")
    groups, counts, _ = group_boxes(boxes, threshold, float(eps))
    return (groups, counts) if len(groups) else ((), ())


def _boxes(rectangles: ArrayLike | None) -> NDArray[np.int32]:
    wrong = ParameterError("rectList must hold rows of four whole numbers: x, y, width, height")
    try:
        given = np.asarray(() if rectangles is None else rectangles)
    except ValueError:
        raise wrong from None
    if given.size and (given.dtype.kind not in "iu" or given.ndim < 2 or given.shape[-1] != 4):
        raise wrong
    if given.size and (given.min() <= -_FARTHEST or given.max() >= _FARTHEST):
        raise ParameterError(f"rectList holds a number beyond the limit of ±{_FARTHEST:,}")
    return given.astype(np.int32).reshape(-1, 4)


def setNumThreads(nthreads: int) -> None:
    """Set the threads of this process. As in cv2, 0 means one, and below 0 the default."""
    count = _integer("nthreads", nthreads, 0)
    set_thread_count(None if count < 0 else count)


def getNumThreads() -> int:
    return thread_count()
