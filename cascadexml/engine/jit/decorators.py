"""The decorators that all compiled code uses, and ways to make the arrays that it takes.

Numba is imported by the first call of a kernel, so importing a module with kernels is quick. With
NUMBA_DISABLE_JIT=1 the functions run as plain Python.
"""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, TypeVar, cast

import numpy as np
from numpy.typing import DTypeLike, NDArray

from cascadexml.engine.jit.kernels import Kernel
from cascadexml.engine.jit.registry import Helper, helpers

Function = TypeVar("Function", bound=Callable[..., Any])

_CACHE_LINE = 64


def kernel(function: Function) -> Function:
    """Compile a function that Python calls. It releases the GIL and is cached on disk.

    It takes positional arguments only, and must not be called while its module is being imported.
    """
    compiled = Kernel(function, allocates=True)
    entry_points: dict[Hashable, Callable[..., Any]] = {}

    @wraps(function)
    def call(*arguments: Any) -> Any:
        entry_point = entry_points.get(compiled.fingerprint(arguments))
        if entry_point is None:
            if compiled.is_interpreted(arguments):
                return compiled.interpret(arguments)
            entry_point = compiled.entry_point_for(arguments)
            entry_points[compiled.fingerprint(arguments)] = entry_point
        return entry_point(*arguments)

    helpers.append(Helper(call, function, inline=False, allocates=True))  # kernels may call it too
    return cast(Function, call)


def direct_kernel(function: Function) -> Function:
    """A kernel that allocates nothing, and must always be given the types of its first call.

    Nothing checks that, since checking dozens of arrays takes as long as scanning a small image.
    """
    compiled, entry_point = Kernel(function, allocates=False), None

    @wraps(function)
    def call(*arguments: Any) -> Any:
        nonlocal entry_point
        if entry_point is None:
            if compiled.is_interpreted(arguments):
                return compiled.interpret(arguments)
            entry_point = compiled.entry_point_for(arguments)
        return entry_point(*arguments)

    vars(call)["compiled"] = compiled
    return cast(Function, call)


def kernel_of(direct: Callable[..., Any]) -> Kernel:
    """What compiles a direct kernel, for a caller that has its own stand-in; see `first_search`."""
    return cast(Kernel, vars(direct)["compiled"])


def interpretable(seconds: Callable[..., float]) -> Callable[[Function], Function]:
    """Put this below `kernel` to let plain Python stand in for short calls; see `first_search`.

    `seconds` tells from the arguments about how long that takes. `prebuild/next_kernels.py` must
    call the kernel.
    """

    def mark(function: Function) -> Function:
        vars(function)["seconds_in_python"] = seconds
        return function

    return mark


def only_reads(parameter: str) -> Callable[[Function], Function]:
    """Put this below `direct_kernel` to let a parameter's arrays be writable or not.

    That spares the caller `read_only`, which is slow beside the smallest searches. The arrays must
    still be contiguous.
    """

    def mark(function: Function) -> Function:
        vars(function)["only_read"] = function.__code__.co_varnames.index(parameter)
        return function

    return mark


def helper(function: Function) -> Function:
    """Compile a function into the kernels that call it.

    It cannot allocate arrays, and so pays nothing for counting references to those it is given.
    """
    helpers.append(Helper(function, function, inline=True, allocates=False))
    return function


def routine(function: Function) -> Function:
    """Like `helper`, for a function that is too large to copy into each place that calls it."""
    helpers.append(Helper(function, function, inline=False, allocates=False))
    return function


def allocating(function: Function) -> Function:
    """Like `routine`, for a function that makes arrays."""
    helpers.append(Helper(function, function, inline=False, allocates=True))
    return function


def aligned_zeros(count: int, dtype: DTypeLike) -> NDArray[Any]:
    """Zeros that start on a cache line."""
    spare = np.zeros(count + _CACHE_LINE, dtype)
    start = -spare.ctypes.data % _CACHE_LINE // spare.itemsize
    return spare[start : start + count]


def read_only(array: NDArray[Any], dtype: DTypeLike | None = None) -> NDArray[Any]:
    """The array as the one type that kernels are compiled for: contiguous and read-only."""
    view = np.ascontiguousarray(array, dtype).view()
    view.setflags(write=False)
    return view
