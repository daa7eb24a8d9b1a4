"""Keeping the garbage collector away from work that makes very many lasting objects."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_FROZEN_BY_A_PROGRAM = 1000  # objects at least; Python 3.12 freezes a few hundred by itself


@contextmanager
def collection_paused() -> Iterator[None]:
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


def make_all_objects_old() -> None:
    """Move them to the oldest generation, without the two searches that would lead there.

    Freezing and unfreezing does that. It would undo a program's own freeze, so then it is left out.
    """
    if gc.get_freeze_count() < _FROZEN_BY_A_PROGRAM:
        gc.freeze()
        gc.unfreeze()
