"""Count how far each window of a scan gets, by visiting them one at a time as cv2 does."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cascadexml.engine.exact.features import Layout
from cascadexml.engine.exact.judge import Rules, judge_window, rules_for
from cascadexml.engine.exact.windows import Tally
from cascadexml.engine.image.integral import Integrals, integrate
from cascadexml.engine.image.pyramid import Level
from cascadexml.engine.image.resize import resize
from cascadexml.engine.jit.decorators import kernel
from cascadexml.limits import Size
from cascadexml.model import Cascade
from cascadexml.parallel import map_in_order

_POSITIONS_PER_BAND = 1 << 18


class _Band(NamedTuple):
    """Some rows of a level, with all the pixels that their windows cover."""

    pixels: NDArray[np.uint8]
    step: int


def tally(cascade: Cascade, grey: NDArray[np.uint8], levels: Iterable[Level]) -> list[Tally]:
    """A tally for each band of each level."""
    return list(map_in_order(partial(_count_band, cascade), _bands(grey, levels, cascade.window)))


def _bands(grey: NDArray[np.uint8], levels: Iterable[Level], window: Size) -> Iterator[_Band]:
    for level in levels:
        if level.width < window[0]:
            continue
        pixels = resize(grey, (level.width, level.height))
        rows = level.step * max(_POSITIONS_PER_BAND * level.step // level.width, 1)
        for top in range(0, level.rows, rows):
            yield _Band(pixels[top : min(top + rows, level.rows) + window[1] - 1], level.step)


def _count_band(cascade: Cascade, band: _Band) -> Tally:
    integrals = integrate(band.pixels[None], bool(cascade.tilted.any()))
    rules = rules_for(cascade, Layout(integrals.stride, integrals.tilted_start))
    rows, columns = (np.subtract(band.pixels.shape, cascade.window[::-1]) // band.step + 1).tolist()
    stopped = np.zeros(cascade.stage_count + 2, np.int64)
    features = _walk(rules, integrals, rows, columns, band.step, stopped)
    return Tally(rows * columns, stopped, features)


@kernel
def _walk(
    rules: Rules,
    integrals: Integrals,
    rows: int,
    columns: int,
    step: int,
    stopped: NDArray[np.int64],
) -> int:
    """Count each visited window in `stopped[stages passed + 1]`; return the features used."""
    features = 0
    for row in range(rows):
        column = 0
        while column < columns:
            passed, _, used = judge_window(
                rules, integrals, (row * integrals.stride + column) * step
            )
            stopped[passed + 1] += 1
            features += used
            column += 2 if passed == 0 else 1
    return features
