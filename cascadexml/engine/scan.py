"""Find every window of some levels that passes a cascade."""

import threading
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple, cast

import numpy as np
from numpy.typing import NDArray

from cascadexml.engine.kernel import helper, kernel, read_only
from cascadexml.engine.lanes import take_ticket
from cascadexml.engine.levels import Level
from cascadexml.engine.lines import window_at
from cascadexml.engine.program import Program
from cascadexml.engine.runs import RunList, list_windows, new_run_list, screen_in_place
from cascadexml.engine.screen import MOST_LANES, Answers
from cascadexml.engine.skipping import drop_skipped
from cascadexml.engine.survivors import Survivors, confirm, new_survivors, screen_packed
from cascadexml.engine.threads import map_on_threads, thread_count
from cascadexml.engine.tiles import Place, Tile, TileShape, fill_tile, new_tile

# A band is one row of tiles, and the unit of work that a thread takes.
_BAND = np.dtype([(name, np.int64) for name in ("level", "width", "height", "step", "y", "rows")])
_FOUND = np.dtype([("level", np.int32), ("y", np.int32), ("x", np.int32), ("score", np.float64)])
_POSITIONS_PER_THREAD = 8_000  # fewer are done before another thread has woken
_POSITIONS_PER_CALL = 20_000_000  # between calls, Ctrl-C is heard
_FOUND_PER_CALL = 4_096
_KEPT_WORKSPACES = 4
_USUAL_WIDTH = 8_000  # pixels; one workspace serves all images up to this

_this_thread = threading.local()


class Windows(NamedTuple):
    """Windows in their levels' coordinates, in order of level, then y, then x."""

    levels: NDArray[np.int32]  # indices into the levels that were scanned
    x: NDArray[np.int32]
    y: NDArray[np.int32]
    scores: NDArray[np.float64]  # the last stage's sum


class _Workspace(NamedTuple):
    tile: Tile
    runs: RunList
    survivors: Survivors
    answers: Answers
    skips_first: NDArray[np.bool_]


def scan(
    program: Program, grey: NDArray[np.uint8], levels: Sequence[Level], skip: bool = True
) -> Windows:
    """The windows that pass every stage. With `skip`, only among those that cv2 visits."""
    grey = read_only(grey)
    bands, positions, most_in_a_band = _cut_into_bands(program.shape, tuple(levels))
    next_band, parts = np.zeros(1, np.int64), []

    def work(_: int) -> None:
        workspace = _workspace_for(program, grey.shape[1])
        found = np.empty(_FOUND_PER_CALL + most_in_a_band, _FOUND)
        try:
            while next_band[0] < len(bands):
                if count := _scan_bands(program, grey, bands, next_band, skip, workspace, found):
                    parts.append(found[:count].copy())
        finally:
            next_band[0] = len(bands)  # after Ctrl-C, the other threads stop too

    map_on_threads(work, range(min(thread_count(), positions // _POSITIONS_PER_THREAD + 1)))
    if not parts:
        return no_windows()
    found = parts[0] if len(parts) == 1 else np.concatenate(parts)
    order = np.lexsort((found["x"], found["y"], found["level"]))
    return Windows(*(found[name][order] for name in ("level", "x", "y", "score")))


def no_windows() -> Windows:
    nothing = np.empty(0, np.int32)
    return Windows(nothing, nothing, nothing, np.empty(0))


@lru_cache(256)
def _cut_into_bands(shape: TileShape, levels: tuple[Level, ...]) -> tuple[NDArray[Any], int, int]:
    """The bands, and a bound on the positions in all of them and in the largest."""
    bands, positions = [], [0]
    for index, (_, width, height, step, top_rows) in enumerate(levels):
        if step not in (1, 2):
            raise ValueError(f"a level's step is 1 or 2, not {step}")
        rows = -(-min(top_rows, height - shape.window[1] + 1) // step)
        count = -(-rows // (shape.span[1] // step)) if width >= shape.window[0] else 0
        for band in range(count):
            first, stop = rows * band // count, rows * (band + 1) // count
            bands.append((index, width, height, step, first * step, stop - first))
            positions.append((stop - first) * ((width - shape.window[0]) // step + 1))
    return np.array(bands, _BAND), sum(positions), max(positions)


def _workspace_for(program: Program, image_width: int) -> _Workspace:
    """Each thread keeps its last few workspaces, since fresh memory is slow to touch."""
    if not hasattr(_this_thread, "workspace"):
        _this_thread.workspace = lru_cache(_KEPT_WORKSPACES)(_new_workspace)
    blocks = max(len(program.addresses[0].blocks), len(program.addresses[1].blocks))
    # Rounded up, so that images and cascades of about one size share a workspace.
    needs = max(image_width, _USUAL_WIDTH), blocks, program.largest_tree
    sizes = [1 << size.bit_length() for size in needs]
    return cast(_Workspace, _this_thread.workspace(program.shape, *sizes))


def _new_workspace(shape: TileShape, image_width: int, blocks: int, tree_size: int) -> _Workspace:
    runs = new_run_list(shape)
    answers = Answers(np.zeros_like(runs.alive), np.zeros(tree_size * MOST_LANES, np.uint16))
    tile, survivors = new_tile(shape, image_width), new_survivors(shape, blocks)
    return _Workspace(tile, runs, survivors, answers, np.zeros(shape.span[1], bool))


@kernel
def _scan_bands(
    program: Program,
    grey: NDArray[np.uint8],
    bands: NDArray[Any],
    next_band: NDArray[np.int64],
    skip: bool,
    workspace: _Workspace,
    found: NDArray[Any],
) -> int:
    """Take bands until none is left or `found` may not hold another; return how many it holds."""
    count = positions = 0
    while count < _FOUND_PER_CALL and positions < _POSITIONS_PER_CALL:
        index = take_ticket(next_band)
        if index >= len(bands):
            break
        count += _scan_band(program, grey, bands[index], skip, workspace, found[count:])
        positions += bands[index]["rows"] * bands[index]["width"]
    return count


@helper
def _scan_band(
    program: Program,
    grey: NDArray[np.uint8],
    band: Any,
    skip: bool,
    workspace: _Workspace,
    found: NDArray[Any],
) -> int:
    shape, step, total = program.shape, band["step"], 0
    for y in range(len(workspace.skips_first)):
        workspace.skips_first[y] = False
    room = band["width"] - shape.window[0] + 1
    for x in range(0, room, shape.span[0]):
        columns = (min(room - x, shape.span[0]) + step - 1) // step
        place = Place((band["width"], band["height"]), x, band["y"], columns, band["rows"], step)
        for index in range(_scan_tile(program, grey, place, skip, workspace)):
            y, column = window_at(shape.stride, np.int64(workspace.survivors.origins[index]))
            window = found[total]
            window["level"], window["score"] = band["level"], workspace.survivors.scores[index]
            window["x"], window["y"] = x + column * step, place.y + y
            total += 1
    return total


@helper
def _scan_tile(
    program: Program, grey: NDArray[np.uint8], place: Place, skip: bool, workspace: _Workspace
) -> int:
    """Leave the tile's windows that pass in `workspace.survivors`, and return their count."""
    tile, runs, survivors, answers, skips_first = workspace
    fill_tile(tile, grey, place, not program.rules.is_lbp)
    stage, run_count = screen_in_place(program, tile, place, runs, answers)
    count = list_windows(runs, run_count, survivors.origins)
    count = screen_packed(program, stage, tile, place.step, survivors, count, answers)
    if skip:
        count = drop_skipped(program, tile, place, runs, survivors.origins[:count], skips_first)
    return confirm(program, tile, place.step, survivors, count, answers)
