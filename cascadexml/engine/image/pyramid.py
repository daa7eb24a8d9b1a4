"""The image pyramid: which scales cv2 searches, and which positions at each."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cascadexml.engine.jit.decorators import direct_kernel, helper, interpretable, read_only
from cascadexml.errors import ParameterError
from cascadexml.limits import Size

MOST_LEVELS = 20_000  # a scale factor of 1.001 needs 6,000 on a 100-megapixel image
_STRIPE_WIDTH = 32


class Level(NamedTuple):
    """The image shrunk by `scale`, with windows `step` apart whose tops are less than `rows`."""

    scale: float
    width: int
    height: int
    step: int
    rows: int


LEVEL = np.dtype((np.record, list(Level.__annotations__.items())))  # the same, for arrays
Levels = NDArray[Any] | Sequence[Level]


@helper
def scaled(length: Any, scale: float) -> Any:
    """A length on a level, or an array of them, on the image: rounded as cv2 rounds it."""
    return np.int32(np.rint(np.float32(length) * np.float32(scale)))


@helper
def level_at(image_size: Size, window: Size, scale: float, step: int) -> Level:
    """The level at one scale, with all of its rows."""
    scale32 = np.float32(scale)
    width = int(np.rint(np.float32(image_size[0]) / scale32))
    height = int(np.rint(np.float32(image_size[1]) / scale32))
    return Level(float(scale32), width, height, step, max(height - window[1] + 1, 0))


@lru_cache(256)  # frames and crops come in few sizes
def plan_levels(
    image_size: Size,
    window: Size,
    scale_factor: float,
    min_size: Size | None = None,
    max_size: Size | None = None,
) -> NDArray[Any]:
    """The levels that cv2 scans, as an array of LEVEL."""
    smallest = min_size or (0, 0)
    largest = max_size if max_size and all(max_size) else image_size
    limits = float(smallest[0]), float(smallest[1]), float(largest[0]), float(largest[1])
    levels = np.empty(min(int(math.log(image_size[0] + 1, scale_factor)) + 2, MOST_LEVELS), LEVEL)
    sizes = (int(image_size[0]), int(image_size[1])), (int(window[0]), int(window[1]))
    first, stop = _plan(*sizes, float(scale_factor), limits, levels)
    if stop > len(levels):
        raise too_many_levels(scale_factor, image_size)
    return read_only(levels[first:stop])


def too_many_levels(scale_factor: float, image_size: Size) -> ParameterError:
    return ParameterError(
        f"a scale factor of {scale_factor} needs more than {MOST_LEVELS:,} levels on a "
        f"{image_size[0]} × {image_size[1]} image; use a larger one, such as 1.05"
    )


def plan_scales(*plan: Any) -> list[float]:
    """The scales of `plan_levels(*plan)`."""
    return list(plan_levels(*plan)["scale"].tolist())


@direct_kernel
@interpretable(lambda *arguments: 3e-5 * len(arguments[-1]))
def _plan(
    image_size: Size,
    window: Size,
    scale_factor: float,
    limits: tuple[float, float, float, float],
    levels: NDArray[Any],
) -> tuple[int, int]:
    """Fill in the levels that fit; return the range to scan, which overruns if too many do."""
    count, factor = 0, 1.0
    while (
        np.rint(window[0] * factor) <= image_size[0]
        and np.rint(window[1] * factor) <= image_size[1]
    ):
        if count == len(levels):
            return 0, count + 1
        step = 2 if np.float32(factor) < 2 else 1
        _record(levels[count], level_at(image_size, window, factor, step))
        count, factor = count + 1, factor * scale_factor
    first, stop = _within_limits(levels[:count], window, limits)
    for index in range(first, stop):
        _cut_to_stripes(
            levels[index], math.ceil((levels[first].width - window[0] + 1) / _STRIPE_WIDTH)
        )
    return first, stop


@helper
def _record(record: Any, level: Level) -> None:
    record.scale, record.width, record.height, record.step, record.rows = level


@helper
def _within_limits(
    levels: NDArray[Any], window: Size, limits: tuple[float, float, float, float]
) -> tuple[int, int]:
    """The levels whose boxes lie in the size range or else the one nearest to its start."""
    least_width, least_height, most_width, most_height = limits
    wanted = stop = nearest = 0
    least_distance = np.inf
    for index in range(len(levels)):
        width, height = (
            scaled(window[0], levels[index].scale),
            scaled(window[1], levels[index].scale),
        )
        if least_width <= width <= most_width and least_height <= height <= most_height:
            wanted, stop = wanted + 1, index + 1
        across, down = width - least_width, height - least_height
        if across * across + down * down < least_distance:
            nearest, least_distance = index, across * across + down * down
    return (stop - wanted, stop) if wanted else (nearest, min(nearest + 1, len(levels)))


@helper
def _cut_to_stripes(level: Any, stripes: int) -> None:
    """cv2 shares rows among stripes in a way that sometimes leaves the last row out."""
    per_stripe = max(math.ceil(level.rows // level.step / max(stripes, 1)), 1)
    level.rows = min(level.rows, max(stripes, 0) * level.step * per_stripe)
