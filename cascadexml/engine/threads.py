"""A plain thread pool for kernels that release the GIL."""

import os
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

_MOST_THREADS = 256
_chosen_count: int | None = None
_this_thread = threading.local()
_pool: ThreadPoolExecutor


def _new_pool() -> None:
    global _pool
    _pool = ThreadPoolExecutor(_MOST_THREADS, thread_name_prefix="cascadexml")


_new_pool()
if hasattr(os, "register_at_fork"):
    # A child inherits the pool's bookkeeping but none of its threads.
    os.register_at_fork(after_in_child=_new_pool)


def set_thread_count(count: int | None) -> None:
    """Use `count` threads in this process, or one per core for None."""
    global _chosen_count
    _chosen_count = None if count is None else min(max(count, 1), _MOST_THREADS)


def thread_count() -> int:
    """How many threads the caller may use."""
    if getattr(_this_thread, "alone", False):
        return 1
    if _chosen_count is not None:
        return _chosen_count
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, _MOST_THREADS)


@contextmanager
def single_threaded() -> Iterator[None]:
    """Keep the caller's kernels on its own thread, for work that is already spread over cores."""
    before = getattr(_this_thread, "alone", False)
    _this_thread.alone = True
    try:
        yield
    finally:
        _this_thread.alone = before


def map_on_threads(function: Callable[[Item], Result], items: Sequence[Item]) -> list[Result]:
    """`[function(item) for item in items]`, shared between the caller and the pool."""
    workers = min(thread_count(), len(items)) if len(items) > 1 else 1
    if workers <= 1:
        return [function(item) for item in items]
    results: dict[int, Result] = {}
    waiting = iter(range(len(items)))

    def work() -> None:
        try:
            with single_threaded():
                for index in waiting:
                    results[index] = function(items[index])
        finally:
            for _ in waiting:  # after an error or Ctrl-C, the others stop too
                pass

    helpers = [_pool.submit(work) for _ in range(workers - 1)]
    work()
    for helper in helpers:
        if not helper.cancel():
            helper.result()
    return [results[index] for index in range(len(items))]
