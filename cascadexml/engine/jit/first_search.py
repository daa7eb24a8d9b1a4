"""A process's first search need not wait for the kernels that are missing from the cache.

*Stand-ins* give the same results with less to compile: the judge does the screen's work, and short
calls of some kernels run as plain Python. A second process puts the real kernels in the cache.
Every later search waits for those, so that no program runs slowly more than once.
"""

import os
from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar

from cascadexml.engine.jit import second_process

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_ALLOWANCE = 2.7  # seconds for all stand-ins; beyond that, compiling is quicker
_LOOK_UP = 0.005  # seconds to learn that a kernel is still missing

seconds_left = 0.0  # of the allowance. It is 0 outside the first search.
missing: set[str] = set()  # the names of the kernels that have had a stand-in, until they arrive
has_begun = False


def may_be_first(search: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """Mark a function that users call. All that it does counts as one search."""

    @wraps(search)
    def call(*arguments: Arguments.args, **keywords: Arguments.kwargs) -> Result:
        global has_begun, seconds_left
        if has_begun:
            return search(*arguments, **keywords)
        # With no second process, the real kernels might never reach the cache.
        has_begun, seconds_left = True, _ALLOWANCE * second_process.is_possible()
        try:
            result = search(*arguments, **keywords)
        finally:
            _end()
        if missing:
            second_process.finish_behind()
        return result

    return call


def can_afford(seconds: float) -> bool:
    return seconds + _LOOK_UP <= seconds_left


def note_stand_in(kernel_name: str, seconds: float) -> None:
    global seconds_left
    seconds_left = max(seconds_left - seconds - _LOOK_UP, 0)
    missing.add(kernel_name)
    second_process.compile_alongside(kernel_name, has_stand_in=True)


def _end() -> None:
    global seconds_left
    seconds_left = 0.0


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_end)
