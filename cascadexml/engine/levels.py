"""Which scales cv2 searches, and which positions at each."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from cascadexml.errors import ParameterError

Size = tuple[int, int]  # width, height

MOST_LEVELS = 20_000  # a scale factor of 1.001 needs 6,000 on a 100-megapixel image
_STRIPE_WIDTH = 32


class Level(NamedTuple):
    """The image shrunk by `scale`, with windows `step` apart whose tops are less than `rows`."""

    scale: float
    width: int
    height: int
    step: int  # 1 or 2
    rows: int


def scaled(lengths: ArrayLike, scales: ArrayLike) -> NDArray[np.int32]:
    """Lengths on a level as lengths on the image, rounded as cv2 rounds them."""
    return np.rint(np.asarray(lengths, np.float32) * np.asarray(scales, np.float32)).astype(
        np.int32
    )


def level_at(image_size: Size, window: Size, scale: float, step: int) -> Level:
    """The level at one scale, with all of its rows."""
    scale32 = np.float32(scale)
    width, height = (round(float(np.float32(length) / scale32)) for length in image_size)
    return Level(float(scale32), width, height, step, max(height - window[1] + 1, 0))


def plan_scales(
    image_size: Size,
    window: Size,
    scale_factor: float,
    min_size: Size | None = None,
    max_size: Size | None = None,
) -> list[float]:
    """The scales whose boxes lie in the size range or, failing that, the one nearest to it."""
    scales = np.array(_fitting_factors(image_size, window, scale_factor), np.float32)
    if not len(scales):
        return []
    smallest = min_size or (0, 0)
    largest = max_size if max_size and all(max_size) else image_size
    boxes = scaled(window, scales[:, None])
    wanted = ((boxes >= smallest) & (boxes <= largest)).all(axis=1)
    if wanted.any():
        return list(scales[wanted].tolist())
    return [float(scales[np.square(boxes - np.array(smallest, float)).sum(axis=1).argmin()])]


@lru_cache(256)  # frames and crops come in few sizes, and small ones scan faster than this plans
def plan_levels(
    image_size: Size,
    window: Size,
    scale_factor: float,
    min_size: Size | None = None,
    max_size: Size | None = None,
) -> tuple[Level, ...]:
    """The levels that cv2 scans."""
    scales = plan_scales(image_size, window, scale_factor, min_size, max_size)
    levels = [level_at(image_size, window, scale, 2 if scale < 2 else 1) for scale in scales]
    if not levels:
        return ()
    stripes = math.ceil((levels[0].width - window[0] + 1) / _STRIPE_WIDTH)
    return tuple(_cut_to_stripes(level, stripes) for level in levels) if stripes > 0 else ()


def _cut_to_stripes(level: Level, stripes: int) -> Level:
    """cv2 shares rows among stripes in a way that sometimes leaves the last row out."""
    covered = stripes * level.step * max(math.ceil(level.rows // level.step / stripes), 1)
    return level if covered >= level.rows else level._replace(rows=covered)


def _fitting_factors(image_size: Size, window: Size, scale_factor: float) -> list[float]:
    factors: list[float] = []
    factor = 1.0
    while (
        factor <= image_size[0]  # so that a huge factor is never rounded
        and round(window[0] * factor) <= image_size[0]
        and round(window[1] * factor) <= image_size[1]
    ):
        if len(factors) == MOST_LEVELS:
            raise ParameterError(
                f"a scale factor of {scale_factor} needs more than {MOST_LEVELS:,} levels on a "
                f"{image_size[0]} × {image_size[1]} image; use a larger one, such as 1.05"
            )
        factors.append(factor)
        factor *= scale_factor
    return factors
