"""cv2's skipping rule: when the first stage rejects a window, the next one is not visited.

Skipping saves lanes nothing, so the scan looks at every window and asks afterwards, for the few
that survive, whether cv2 would have come to them.
"""

import numpy as np
from numpy.typing import NDArray

from cascadexml.engine.kernel import helper
from cascadexml.engine.lanes import RUN
from cascadexml.engine.program import Program
from cascadexml.engine.survivors import Survivors, exact_sum
from cascadexml.engine.tiles import Place, Tile

_WHOLE_RUN = (1 << RUN) - 1


@helper
def drop_skipped(
    program: Program,
    tile: Tile,
    place: Place,
    survivors: Survivors,
    count: int,
    skips_first: NDArray[np.bool_],
) -> int:
    """Keep the listed windows that cv2 visits.

    `skips_first` tells, by y, whether the row's first window is skipped. It is updated for the
    next tile to the right, if there is one.
    """
    stride, kept = program.shape.stride, 0
    is_full = place.columns * place.step == program.shape.span[0]
    for index in range(count + place.rows * is_full):
        if index < count:
            y, column = divmod(int(survivors.origins[index]), stride)
        else:
            y, column = (index - count) * place.step, place.columns
        first = _first_of_rejected(program, tile, place.step, survivors, y * stride, column)
        # The window after one that is not rejected is always visited; then every other one is.
        is_skipped = (column - first + (first == 0 and skips_first[y])) % 2 == 1
        if index >= count:
            skips_first[y] = is_skipped
        elif not is_skipped:
            survivors.origins[kept] = survivors.origins[index]
            kept += 1
    return kept


@helper
def _first_of_rejected(
    program: Program, tile: Tile, step: int, survivors: Survivors, row: int, column: int
) -> int:
    """Where the unbroken line of first-stage rejections that ends before `column` begins."""
    while column > 0:
        origin = row + column - 1
        rejected = survivors.rejected_first[origin // RUN]
        if rejected == _WHOLE_RUN:
            column -= origin % RUN + 1
        elif (rejected >> (origin % RUN)) & 1 or (
            exact_sum(program, 0, tile, step, origin) < program.rules.limits[0]
        ):
            column -= 1
        else:
            break
    return column
