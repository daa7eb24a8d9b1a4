"""Viola and Jones's own scan, which enlarges the features, run through the screen.

Each scale is a cascade with a larger window, which is run once over the image as it is.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache, partial
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from cascadexml.engine.exact.scaled_features import judge_scaled, paper_step, scale_features
from cascadexml.engine.exact.windows import Windows, joined
from cascadexml.engine.image.integral import integrate
from cascadexml.engine.image.pyramid import level_at, scaled
from cascadexml.engine.screen.program import Program, compile_features
from cascadexml.engine.screen.scan import scan_in_pieces
from cascadexml.engine.screen.tiles import span_for, tile_shape
from cascadexml.model import Cascade
from cascadexml.threads import map_on_threads, thread_count

# Beyond these, a scale has so few windows that the judge alone is as quick.
_LARGEST_STEP = 8
_LARGEST_SIDE = 256  # also, a tile's 32-bit sums of squares would wrap around
_ROWS_PER_THREAD = 1000


def scan_scaled(
    cascade: Cascade, grey: NDArray[np.uint8], scales: Sequence[float], delta: float
) -> Windows:
    """The windows that pass, in the image's coordinates; `levels` index the scales."""
    steps = [paper_step(scale, delta) for scale in scales]
    windows = [tuple(scaled(cascade.window, scale).tolist()) for scale in scales]
    found: list[list[Windows]] = [[] for _ in scales]

    def keep(index: int, pieces: Iterable[Windows]) -> None:
        found[index] = [piece._replace(levels=np.full_like(piece.x, index)) for piece in pieces]

    def screen(index: int) -> None:
        program = _program(cascade, scales[index], steps[index])
        level = level_at((grey.shape[1], grey.shape[0]), windows[index], 1, steps[index])
        keep(index, scan_in_pieces(program, grey, [level], skip=False))

    def judge(indices: list[int]) -> None:
        # Widened, so that images of about one width share the judge's rules.
        widened = np.pad(grey, ((0, 0), (0, -grey.shape[1] % 256)))
        integrals = integrate(widened[None], bool(cascade.tilted.any()), wide=True)
        for index in indices:
            keep(index, judge_scaled(cascade, integrals, grey.shape, scales[index], steps[index]))

    indices = range(len(scales))
    judged = [i for i in indices if steps[i] > _LARGEST_STEP or max(windows[i]) > _LARGEST_SIDE]
    # The judge's scales share their integrals, and spend much of their time in Python. As the first
    # job, they run beside the screen's longest ones, which leave the GIL free.
    jobs = [partial(judge, judged)] if judged else []
    jobs += [partial(screen, index) for index in indices if index not in judged]
    # A scale of a small image has too few bands to share, so there each thread takes whole jobs.
    has_few_bands = len(grey) < _ROWS_PER_THREAD * thread_count()
    list((map_on_threads if has_few_bands else map)(lambda job: job(), jobs))
    return joined(chain.from_iterable(found))


@lru_cache(128)  # making one takes as long as scanning a photo with it
def _program(cascade: Cascade, scale: float, step: int) -> Program:
    window, rectangles, weights = scale_features(cascade, scale)
    # Every scale has the strides of the largest, so that they can share one workspace.
    room = tile_shape((_LARGEST_SIDE, _LARGEST_SIDE), bool(cascade.tilted.any()), _LARGEST_STEP)
    shape = room._replace(window=window, span=span_for(window, step))
    return compile_features(cascade, rectangles, weights, shape, room, (step, step))
