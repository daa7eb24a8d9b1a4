"""Keeps `os.fork` safe while other threads use this package.

A child inherits its parent's locks, but not the threads that hold them, so it would wait for ever.
The package therefore uses the `Lock` and `cached_property` of this module. The locks of Python's
imports and of Numba cannot be replaced, so a fork waits until our code holds none of them.
"""

import _imp
import concurrent.futures.thread  # noqa: F401  (see the end of this file)
import os
import sys
import threading
import time
from collections.abc import Callable
from contextlib import AbstractContextManager
from types import FrameType
from typing import Any, Generic, Self, TypeVar, overload

Value = TypeVar("Value")

# Seconds. Only an import that itself waits for the forking thread takes this long.
_LONGEST_IMPORT = 20

_one_time_work = threading.RLock()
_forking = threading.local()


class cached_property(Generic[Value]):
    """Like `functools.cached_property`, but without the lock that it has before Python 3.12.

    Two threads may both compute the value. All get the one that was stored first.
    """

    def __init__(self, compute: Callable[[Any], Value]) -> None:
        self._compute, self.__doc__ = compute, compute.__doc__

    @overload
    def __get__(self, instance: None, owner: type) -> Self: ...
    @overload
    def __get__(self, instance: object, owner: type) -> Value: ...
    def __get__(self, instance: object, owner: type) -> Self | Value:
        if instance is None:
            return self
        return vars(instance).setdefault(self._compute.__name__, self._compute(instance))


class Lock:
    """A lock for `with` that is free in a forked child, whoever held it in the parent."""

    def __init__(self) -> None:
        self._by_process: dict[int, threading.Lock] = {}

    def __enter__(self) -> None:
        self._by_process.setdefault(os.getpid(), threading.Lock()).acquire()

    def __exit__(self, *_: object) -> None:
        self._by_process[os.getpid()].release()


def delaying_forks() -> AbstractContextManager[Any]:
    """A lock for work that a child must find either finished or not begun."""
    return _one_time_work


def _before_fork() -> None:
    waited = 0.0
    while True:
        _one_time_work.acquire()
        _imp.acquire_lock()  # no import can begin now; the fork takes this lock too
        if waited > _LONGEST_IMPORT or not _another_thread_is_busy():
            _forking.holds_locks = True
            return
        _release_locks()
        time.sleep(0.005)
        waited += 0.005


def _after_fork() -> None:
    if vars(_forking).pop("holds_locks", False):  # not if Ctrl-C ended the wait
        _release_locks()


def _after_fork_in_child() -> None:
    global _one_time_work
    _after_fork()
    _one_time_work = threading.RLock()


def _release_locks() -> None:
    _imp.release_lock()
    _one_time_work.release()


def _another_thread_is_busy() -> bool:
    frames = sys._current_frames()
    del frames[threading.get_ident()]
    return any(map(_holds_a_lock_that_we_need, frames.values()))


def _holds_a_lock_that_we_need(frame: FrameType | None) -> bool:
    """Whether a thread is compiling with Numba, or importing this package or something for it.

    This covers the imports that libraries make on first use, such as Pillow's of its decoders.
    """
    is_importing = False
    while frame is not None:
        module = str(frame.f_globals.get("__name__"))
        if module.startswith("numba.") and frame.f_code.co_name == "compile":
            return True
        if frame.f_code.co_name == "_find_and_load":
            is_importing, module = True, str(frame.f_locals.get("name"))
        if is_importing and module.partition(".")[0] == "cascadexml":
            return True
        frame = frame.f_back
    return False


if hasattr(os, "register_at_fork"):
    # The last to register runs first. We must wait before `concurrent.futures` and `logging` take
    # their own locks, which the threads that we wait for may need.
    os.register_at_fork(
        before=_before_fork, after_in_parent=_after_fork, after_in_child=_after_fork_in_child
    )
