"""The two decorators that all compiled code uses."""

import hashlib
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.core.caching import FunctionCache
from numpy.typing import NDArray

import cascadexml.engine.lanes_llvm  # noqa: F401  (teaches Numba the lane operations)

Function = TypeVar("Function", bound=Callable[..., Any])

# fastmath spreads from a caller to shared helpers, and would fuse the detector's arithmetic.
_OPTIONS = {"nogil": True, "fastmath": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def kernel(function: Function) -> Function:
    """Compile a function that Python calls. It releases the GIL and is cached on disk."""
    if numba.config.DISABLE_JIT:
        return function
    compiled = numba.njit(**_OPTIONS)(function)
    try:
        compiled._cache = _SourceKeyedCache(function)
    except RuntimeError:
        pass  # No folder is writable, so each process compiles for itself.
    return cast(Function, compiled)


def helper(function: Function) -> Function:
    """Compile a function that only kernels call, inlined into them.

    It cannot allocate arrays, and so pays nothing for counting references to those it is given.
    """
    options = {"no_cpython_wrapper": True, "forceinline": True, "_nrt": False}
    return cast(Function, numba.njit(**_OPTIONS, **options)(function))


def read_only(array: NDArray[Any]) -> NDArray[Any]:
    """The array as the one type that kernels are compiled for: contiguous and read-only."""
    view = np.ascontiguousarray(array).view()
    view.flags.writeable = False
    return view


class _SourceKeyedCache(FunctionCache):  # type: ignore[misc]
    """Numba notices edits only in a kernel's own file; this notices them in its helpers too."""

    def __init__(self, function: Callable[..., Any]) -> None:
        super().__init__(function)
        own_folder = Path(function.__code__.co_filename).parent
        self._cache_file._source_stamp = _digest(Path(__file__).parent), _digest(own_folder)


@cache
def _digest(folder: Path) -> str:
    """A hash of every source file in the folder that holds compiled code."""
    sources = (path.read_bytes() for path in sorted(folder.glob("*.py")))
    compiled = (text for text in sources if b"engine.kernel" in text or b"numba" in text)
    return hashlib.sha256(b"".join(compiled)).hexdigest()
