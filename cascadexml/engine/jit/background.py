"""Kernels are loaded and compiled on a thread of their own, while the caller waits.

The caller then hears Ctrl-C at once. Inside the compiler it would be heard late, or be lost in one
of LLVM's callbacks, or leave Numba half imported.
"""

import atexit
import os
import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

from cascadexml.cores import allowed_cores, confine
from cascadexml.forking import delaying_forks
from cascadexml.garbage import collection_paused, make_all_objects_old
from cascadexml.threads import stop_if_abandoned

Result = TypeVar("Result")

_running: set[threading.Thread] = set()
_told_to_stop: set[threading.Thread] = set()


def run_in_background(work: Callable[[], Result]) -> Result:
    """Return `work()`. One piece of work runs at a time, and goes on if its caller gives up."""
    outcome: Future[Result] = Future()
    finished = threading.Event()

    def run() -> None:
        try:
            with delaying_forks(), collection_paused():  # nearly all that Numba makes stays in use
                stop_if_exiting()
                try:
                    outcome.set_result(work())
                finally:
                    make_all_objects_old()
        except BaseException as error:
            outcome.set_exception(error)
        finally:
            _running.discard(thread)
            finished.set()

    def run_on_any_core() -> None:
        """The caller may be confined to one, which a second process would inherit from here."""
        if (cores := allowed_cores(os.getpid())) != allowed_cores():
            confine(0, cores)
        run()

    thread = threading.Thread(target=run_on_any_core, name="cascadexml-compiler", daemon=True)
    _running.add(thread)
    try:
        thread.start()
    except RuntimeError:  # Python is shutting down, or the process may have no more threads
        run()
    while not finished.wait(0.05):
        stop_if_abandoned()
    return outcome.result()


def stop_if_exiting() -> None:
    """Background work calls this wherever it is safe to end it."""
    if threading.current_thread() in _told_to_stop:
        raise SystemExit


@atexit.register
def _stop_all() -> None:
    """The process would crash if it ended while a thread was inside LLVM."""
    _told_to_stop.update(_running)
    for thread in filter(threading.Thread.is_alive, list(_told_to_stop)):
        thread.join()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_running.clear)
