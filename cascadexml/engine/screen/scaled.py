"""Viola and Jones's own scan, which enlarges the features, run through the screen.

Each scale is a cascade with a larger window, which is run once over the image as it is.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from cascadexml.engine.exact.scaled_features import judge_scaled, paper_step, scale_features
from cascadexml.engine.exact.windows import Windows, joined
from cascadexml.engine.image.integral import Integrals, integrate
from cascadexml.engine.image.pyramid import level_at, scaled
from cascadexml.engine.screen.program import Program, compile_features
from cascadexml.engine.screen.scan import scan_in_pieces
from cascadexml.engine.screen.tiles import span_for, tile_shape
from cascadexml.forking import Lock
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

    integrating = Lock()

    @cache
    def integrals() -> Integrals:
        # Widened, so that images of about one width share the judge's rules.
        widened = np.pad(grey, ((0, 0), (0, -grey.shape[1] % 256)))
        return integrate(widened[None], bool(cascade.tilted.any()), wide=True)

    def scan_scale(index: int) -> list[Windows]:
        scale = scales[index]
        window, step = tuple(scaled(cascade.window, scale).tolist()), paper_step(scale, delta)
        if step <= _LARGEST_STEP and max(window) <= _LARGEST_SIDE:
            level = level_at((grey.shape[1], grey.shape[0]), window, 1, step)
            pieces = scan_in_pieces(_program(cascade, scale, step), grey, [level], skip=False)
        else:
            with integrating:
                whole = integrals()
            pieces = judge_scaled(cascade, whole, grey.shape, scale, step)
        return [piece._replace(levels=np.full_like(piece.x, index)) for piece in pieces]

    # A scale of a small image has too few bands to share, so there each thread takes whole scales.
    has_few_bands = len(grey) < _ROWS_PER_THREAD * thread_count()
    mapped = map_on_threads if has_few_bands else map
    return joined(chain.from_iterable(mapped(scan_scale, range(len(scales)))))


@lru_cache(128)  # making one takes as long as scanning a photo with it
def _program(cascade: Cascade, scale: float, step: int) -> Program:
    window, rectangles, weights = scale_features(cascade, scale)
    # Every scale has the strides of the largest, so that they can share one workspace.
    room = tile_shape((_LARGEST_SIDE, _LARGEST_SIDE), bool(cascade.tilted.any()), _LARGEST_STEP)
    shape = room._replace(window=window, span=span_for(window, step))
    return compile_features(cascade, rectangles, weights, shape, room, (step, step))
