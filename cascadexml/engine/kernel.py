"""The decorators that all compiled code uses, and arrays fit to pass to it.

With NUMBA_DISABLE_JIT=1 the decorators change nothing.
"""

import contextlib
from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.extending import register_jitable
from numpy.typing import DTypeLike, NDArray

import cascadexml.engine.lanes_llvm  # noqa: F401  (teaches Numba the lane operations)
from cascadexml.engine.numba_internals import HelperCompiler, SourceKeyedCache

Function = TypeVar("Function", bound=Callable[..., Any])

_CACHE_LINE = 64
# fastmath spreads from a caller to shared helpers, and would fuse the detector's arithmetic.
_OPTIONS = {"fastmath": False, "error_model": "numpy", "no_cfunc_wrapper": True}
_HELPER_OPTIONS = {"no_cpython_wrapper": True, "_nrt": False, "pipeline_class": HelperCompiler}


def kernel(function: Function) -> Function:
    """Compile a function that Python calls. It releases the GIL and is cached on disk."""
    if numba.config.DISABLE_JIT:
        return function
    compiled = numba.njit(nogil=True, **_OPTIONS)(function)
    # With no writable folder, each process compiles for itself.
    with contextlib.suppress(RuntimeError):
        compiled._cache = SourceKeyedCache(function)
    return cast(Function, compiled)


def helper(function: Function) -> Function:
    """Compile a function into the kernels that call it.

    It cannot allocate arrays, and so pays nothing for counting references to those it is given.
    """
    options = {**_OPTIONS, **_HELPER_OPTIONS, "forceinline": True}
    return cast(Function, register_jitable(**options)(function))


def routine(function: Function) -> Function:
    """Like `helper`, for a function that is too large to copy into each place that calls it."""
    return cast(Function, register_jitable(**_OPTIONS, **_HELPER_OPTIONS)(function))


def aligned_zeros(count: int, dtype: DTypeLike) -> NDArray[Any]:
    """Zeros that start on a cache line."""
    spare = np.zeros(count + _CACHE_LINE, dtype)
    start = -spare.ctypes.data % _CACHE_LINE // spare.itemsize
    return spare[start : start + count]


def read_only(array: NDArray[Any]) -> NDArray[Any]:
    """The array as the one type that kernels are compiled for: contiguous and read-only."""
    view = np.ascontiguousarray(array).view()
    view.flags.writeable = False
    return view
