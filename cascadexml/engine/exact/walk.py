"""A scan by the judge alone, which visits the windows one at a time as cv2 does.

It is as slow as cv2, but quick to compile, and it knows how far every window gets.
"""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cascadexml.engine.exact.features import Layout
from cascadexml.engine.exact.judge import Rules, Verdicts, judge_window, rules_for
from cascadexml.engine.exact.windows import Tally, Windows, joined
from cascadexml.engine.image.integral import Integrals, integrate
from cascadexml.engine.image.pyramid import Level, scaled
from cascadexml.engine.image.resize import resize
from cascadexml.engine.jit.decorators import kernel
from cascadexml.limits import Size
from cascadexml.model import Cascade
from cascadexml.parallel import map_in_order

_POSITIONS_PER_BAND = 1 << 18
_WINDOWS_PER_PIECE = 1 << 15
_SKIPPED = -2  # in place of the stages passed


class _Band(NamedTuple):
    """Some rows of a level, with all the pixels that their windows cover."""

    number: int  # the level's
    level: Any
    top: int
    pixels: NDArray[np.uint8]


def tally(cascade: Cascade, grey: NDArray[np.uint8], levels: Iterable[Level]) -> list[Tally]:
    """A tally for each band of each level."""
    return list(map_in_order(partial(_count_band, cascade), _bands(grey, levels, cascade.window)))


def walk_in_pieces(
    cascade: Cascade, grey: NDArray[np.uint8], levels: Iterable[Level], skip: bool = True
) -> Iterator[Windows]:
    """The windows that pass, in order, in pieces of bounded size."""
    parts: list[Windows] = []
    bands = _bands(grey, levels, cascade.window)
    for part in map_in_order(partial(_passing_in_band, cascade, skip), bands):
        parts += [part] if len(part.x) else []
        if sum(len(each.x) for each in parts) >= _WINDOWS_PER_PIECE:
            yield joined(parts)
            parts = []
    if parts:
        yield joined(parts)


def _bands(grey: NDArray[np.uint8], levels: Iterable[Level], window: Size) -> Iterator[_Band]:
    for number, level in enumerate(levels):
        rows_in_all = min(level.rows, level.height - window[1] + 1)
        if level.width < window[0] or rows_in_all <= 0:
            continue
        pixels = resize(grey, (level.width, level.height))
        rows = level.step * max(_POSITIONS_PER_BAND * level.step // level.width, 1)
        for top in range(0, rows_in_all, rows):
            bottom = min(top + rows, rows_in_all) + window[1] - 1
            yield _Band(number, level, top, pixels[top:bottom])


def _count_band(cascade: Cascade, band: _Band) -> Tally:
    (passed, _), features = _judge_band(cascade, True, band)
    stopped = np.bincount(passed.ravel() - _SKIPPED, minlength=cascade.stage_count + 3)[1:]
    return Tally(passed.size, stopped, features)


def _passing_in_band(cascade: Cascade, skip: bool, band: _Band) -> Windows:
    (passed, sums), _ = _judge_band(cascade, skip, band)
    chosen = passed == cascade.stage_count
    y, x = np.array(np.nonzero(chosen), np.int32) * np.int32(band.level.step)
    y += band.top
    boxes = np.column_stack([x, y, np.full((len(x), 2), cascade.window)])
    return Windows(
        np.full_like(x, band.number), x, y, sums[chosen], scaled(boxes, band.level.scale)
    )


def _judge_band(cascade: Cascade, skip: bool, band: _Band) -> tuple[Verdicts, int]:
    """The verdicts by row and column, and how many features they took."""
    integrals, step = integrate(band.pixels[None], bool(cascade.tilted.any())), int(band.level.step)
    rules = rules_for(cascade, Layout(integrals.stride, integrals.tilted_start))
    grid = np.subtract(band.pixels.shape, cascade.window[::-1]) // step + 1
    verdicts = Verdicts(np.full(grid, _SKIPPED, np.int32), np.empty(grid))
    return verdicts, _walk(rules, integrals, step, bool(skip), verdicts)


@kernel
def _walk(rules: Rules, integrals: Integrals, step: int, skip: bool, verdicts: Verdicts) -> int:
    """Write the verdict of each window that is visited, and return the features used."""
    features, (rows, columns) = 0, verdicts.sums.shape
    for row in range(rows):
        column = 0
        while column < columns:
            origin = (row * integrals.stride + column) * step
            passed, total, used = judge_window(rules, integrals, origin)
            verdicts.stages_passed[row, column], verdicts.sums[row, column] = passed, total
            features += used
            column += 2 if skip and passed == 0 else 1
    return features
