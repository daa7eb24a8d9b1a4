"""Threads for kernels that release the GIL.

The standard library's pool hands work to the thread that has waited longest, whose buffers are no
longer in the processor's cache. This one takes the thread that worked last, which is quicker on
small images.

It also keeps its threads off the caller's core. Linux often wakes a thread on the core of the one
that woke it, above all in a virtual machine that has been idle, and moves it only some milliseconds
later, when a search is already over.
"""

import os
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import CancelledError
from contextlib import contextmanager
from queue import SimpleQueue
from typing import TypeVar

from cascadexml.cores import allowed_cores, confine, current_core, usable_cores

Item = TypeVar("Item")
Result = TypeVar("Result")
Work = Callable[[int], None]  # it is given the number of its thread, from 0

_MOST_THREADS = 256
_PATIENCE = 0.0005  # seconds; a thread that is later has probably lost its core to another program
_chosen_count: int | None = None


class _ThisThread(threading.local):
    alone = False
    failures: Sequence[BaseException] = ()


_this_thread = _ThisThread()


class _Assistant:
    """A thread that waits for work."""

    def __init__(self) -> None:
        self._offers: SimpleQueue[tuple[Work, int, threading.Lock] | None] = SimpleQueue()
        self.error: BaseException | None = None
        self._seat: tuple[int, int, int] | None = None  # what its cores were chosen for
        thread = threading.Thread(target=self._serve, name="cascadexml", daemon=True)
        thread.start()
        self._id = thread.native_id or 0

    def offer(self, work: Work, number: int, threads: int, callers_core: int) -> None:
        """Wake the thread, on its own share of the caller's other cores."""
        if self._seat != (seat := (number, threads, callers_core)):
            self._seat, cores = seat, allowed_cores()
            others = [core for core in cores if core != callers_core]
            confine(self._id, others[number - 1 :: threads - 1] or cores)
        self._claim = threading.Lock()
        self._offers.put((work, number, self._claim))

    def finish(self) -> None:
        """Withdraw the offer or, if the thread has taken it up, wait for the work to end."""
        if not self._claim.acquire(True, _PATIENCE):
            self._seat = None
            confine(self._id, [current_core()])  # which is free while we wait
            self._claim.acquire()

    def dismiss(self) -> None:
        """Have the thread end once it has nothing to do."""
        self._offers.put(None)

    def _serve(self) -> None:
        while offer := self._offers.get():
            work, number, claim = offer
            if claim.acquire(False):
                try:
                    work(number)
                except BaseException as error:
                    self.error = error
                claim.release()
            del offer, work  # or the caller's arrays would stay in memory until the next offer


_idle: list[_Assistant] = []
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_idle.clear)  # a child inherits none of the threads


def set_thread_count(count: int | None) -> None:
    """Use `count` threads in this process, or one per core for None."""
    global _chosen_count
    _chosen_count = None if count is None else min(max(count, 1), _MOST_THREADS)


def thread_count() -> int:
    """How many threads the caller may use."""
    if _this_thread.alone:
        return 1
    if _chosen_count is not None:
        return _chosen_count
    return min(usable_cores(), _MOST_THREADS)


def is_held_to_one_thread() -> bool:
    """Whether the user has asked for that."""
    return _chosen_count == 1


@contextmanager
def single_threaded(failures: Sequence[BaseException] = ()) -> Iterator[None]:
    """Keep the caller's kernels on its own thread, for work that is already spread over cores.

    Once anything is added to `failures`, such as Ctrl-C, the work counts as abandoned.
    """
    before = _this_thread.alone, _this_thread.failures
    _this_thread.alone, _this_thread.failures = True, failures
    try:
        yield
    finally:
        _this_thread.alone, _this_thread.failures = before


def stop_if_abandoned() -> None:
    """Call this during a long wait, so that a worker thread does not hold up Ctrl-C."""
    if _this_thread.failures:
        raise CancelledError


def slices(length: int, size: int) -> list[slice]:
    """A range cut into parts of at most `size`, to share between threads."""
    return [slice(start, min(start + size, length)) for start in range(0, length, size)]


def map_on_threads(function: Callable[[Item], Result], items: Sequence[Item]) -> list[Result]:
    """`[function(item) for item in items]`, shared between the caller and other threads."""
    workers = min(thread_count(), len(items)) if len(items) > 1 else 1
    if workers <= 1:
        return [function(item) for item in items]
    results: dict[int, Result] = {}
    errors: list[BaseException] = []
    waiting = iter(range(len(items)))

    def work(_number: int) -> None:
        try:
            with single_threaded(errors):
                for index in waiting:
                    results[index] = function(items[index])
        except BaseException as error:
            errors.append(error)
            for _ in waiting:  # after an error or Ctrl-C, the others stop too
                pass

    run_together(work, workers)
    if errors:
        raise errors[0]
    return [results[index] for index in range(len(items))]


def run_together(work: Work, threads: int) -> None:
    """Run `work(0)` here, and `work(1)` and so on, on those of the other threads that wake in time.

    If this raises, the others may still be at work.
    """
    assistants, core = [], current_core()
    try:
        for number in range(1, threads):
            assistants.append(_take_assistant())
            assistants[-1].offer(work, number, threads, core)
        work(0)
        while assistants:
            assistants[-1].finish()
            if assistants[-1].error:
                raise assistants[-1].error
            _idle.append(assistants.pop())
    finally:
        for assistant in assistants:
            assistant.dismiss()


def _take_assistant() -> _Assistant:
    try:
        return _idle.pop()
    except IndexError:
        return _Assistant()
