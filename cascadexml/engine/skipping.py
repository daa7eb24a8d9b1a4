"""cv2's skipping rule: when the first stage rejects a window, the next one is not visited.

Skipping saves lanes nothing, so the scan looks at every window and asks afterwards, for the few
that survive, whether cv2 would have come to them.
"""

import numpy as np
from numpy.typing import NDArray

from cascadexml.engine.kernel import helper, routine
from cascadexml.engine.lanes import RUN
from cascadexml.engine.lines import LINE, origin_of, window_at
from cascadexml.engine.program import Program
from cascadexml.engine.runs import RunList
from cascadexml.engine.screen import WHOLE_RUN
from cascadexml.engine.survivors import exact_sum
from cascadexml.engine.tiles import Place, Tile


@helper
def drop_skipped(
    program: Program,
    tile: Tile,
    place: Place,
    runs: RunList,
    origins: NDArray[np.uint32],
    skips_first: NDArray[np.bool_],
) -> int:
    """Keep the windows that cv2 visits, and return their count.

    `skips_first` tells, by y, whether the row's first window is skipped. It is updated for the
    next tile to the right, if there can be one.
    """
    kept = 0
    for origin in origins:
        y, column = window_at(tile.shape.stride, np.int64(origin))
        if not _is_skipped(program, tile, place.step, runs, y, column, skips_first[y]):
            origins[kept] = origin
            kept += 1
    if place.columns * place.step == tile.shape.span[0]:
        for y in range(0, place.rows * place.step, place.step):
            was_skipped = skips_first[y]
            skips_first[y] = _is_skipped(
                program, tile, place.step, runs, y, place.columns, was_skipped
            )
    return kept


@routine
def _is_skipped(
    program: Program, tile: Tile, step: int, runs: RunList, y: int, column: int, skips_first: bool
) -> bool:
    # Walk left over the first stage's rejections. The window after any other is always visited,
    # and from there on every second one is.
    start = column
    while start > 0:
        origin = origin_of(tile.shape.stride, y, start - 1)
        surely_rejected = int(runs.rejected_first[origin // LINE])
        if surely_rejected == WHOLE_RUN:
            start -= origin % RUN + 1
        elif (surely_rejected >> (origin % RUN)) & 1 or (
            exact_sum(program, 0, tile, step, origin) < program.rules.limits[0]
        ):
            start -= 1
        else:
            break
    return (column - start + int(start == 0 and skips_first)) % 2 == 1
