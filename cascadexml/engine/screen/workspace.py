"""The memory that scans work in. It is kept between them, as fresh memory is slow to touch."""

import threading
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cascadexml.engine.jit.simd import RUN
from cascadexml.engine.screen.batch import MOST_LANES
from cascadexml.engine.screen.confirm import new_scratch
from cascadexml.engine.screen.dense import new_runs
from cascadexml.engine.screen.found import Found, new_found
from cascadexml.engine.screen.integral16 import LINE
from cascadexml.engine.screen.packed import MOST_POINTS
from cascadexml.engine.screen.paths import new_paths
from cascadexml.engine.screen.pipeline import Lists
from cascadexml.engine.screen.program import Program
from cascadexml.engine.screen.skipping import new_first_stage
from cascadexml.engine.screen.streaks import new_streaks
from cascadexml.engine.screen.sweeps import new_sweeps
from cascadexml.engine.screen.tiles import Tile, TileShape, new_tile

WINDOWS_PER_ROUND = 1 << 15  # a round ends with the band in which one thread reaches this many
BANDS_PER_ROUND = 1 << 10  # or with the band of this number
_KEPT_WORKSPACES = 8


class Workspace(NamedTuple):
    tile: Tile
    lists: Lists
    lane_origins: NDArray[np.uint32]  # see `Judge.origins`


class _Kept(threading.local):
    def __init__(self) -> None:
        self.workspace = lru_cache(_KEPT_WORKSPACES)(_new_workspace)
        self.latest: tuple[Program | None, Any] = None, None  # a program, and its workspace


def _new_workspace(shape: TileShape, slot_count: int) -> Workspace:
    windows, scratch = shape.span[0] * shape.span[1], new_scratch(slot_count)
    return Workspace(
        new_tile(shape),
        Lists(
            new_runs(windows),
            new_streaks(windows, MOST_POINTS),
            new_first_stage(shape),
            scratch,
            new_sweeps(shape),
            new_paths(slot_count),
        ),
        np.zeros(MOST_LANES + RUN, np.uint32),
    )


_kept = _Kept()
_spare_rooms: list[Found] = []


def workspace_for(program: Program) -> Workspace:
    """This thread's workspace for a program."""
    latest, workspace = _kept.latest
    if latest is not program:
        workspace = _find_workspace(program)
        _kept.latest = program, workspace
    return workspace


def _find_workspace(program: Program) -> Workspace:
    # Rounded up, so that cascades with trees of about one size share a workspace.
    return _kept.workspace(program.room, 1 << program.slot_count.bit_length())


def lines_in_band(shape: TileShape, image_shape: tuple[int, ...]) -> int:
    """How many lines of windows a band of this image has at most."""
    tiles, rows = image_shape[1] // shape.span[0] + 1, min(image_shape[0], shape.span[1])
    return tiles * rows * shape.stride // LINE


def room_for_windows(lines: int, threads: int) -> Found:
    """Room for what some threads find in one round, until it is given back."""
    try:
        room = _spare_rooms.pop()
    except IndexError:
        return new_found(WINDOWS_PER_ROUND, BANDS_PER_ROUND, threads, lines)
    old_threads, old_lines = room.passed_bits.shape
    if threads <= old_threads and lines <= old_lines:
        return room
    needs = max(threads, old_threads), max(lines, old_lines)
    return new_found(WINDOWS_PER_ROUND, BANDS_PER_ROUND, *needs)


give_back = _spare_rooms.append
