"""Keeping the garbage collector away from work that makes very many lasting objects."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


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

    Unfreezing does that. In a program that has frozen objects itself, all stay frozen instead.
    """
    has_frozen = gc.get_freeze_count() > 0
    gc.freeze()
    if not has_frozen:
        gc.unfreeze()
