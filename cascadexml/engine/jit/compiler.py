"""Compiling with Numba: through its private parts on tested releases, or else its public ones.

`numba_internals` and `numba_public` are the two back ends. They offer the same names.
"""

import re
import sys
from collections.abc import Callable
from typing import Any, TypeVar

import llvmlite.binding
import numba
import numpy as np
from numba.core import event
from numba.extending import overload

from cascadexml.engine.jit.background import stop_if_exiting
from cascadexml.engine.jit.registry import Helper, helpers

Result = TypeVar("Result")

# CONTRIBUTING.md says how to add one.
TESTED_RELEASES = ("0.62", "0.63", "0.64", "0.65", "0.66", "0.67", "0.68")

_release = re.fullmatch(r"(\d+\.\d+)\.\d+", numba.__version__)
if _release and _release[1] in TESTED_RELEASES:
    from cascadexml.engine.jit import numba_internals as backend
else:
    from cascadexml.engine.jit import numba_public as backend  # type: ignore[no-redef]

# Everything outside our sources that changes the machine code or how it is stored. Our own version
# is here so that two releases can share a cache folder without replacing each other's files.
VERSION = (
    f"{sys.modules['cascadexml'].__version__} {sys.implementation.cache_tag} "
    f"{numba.__version__} {llvmlite.__version__} {np.__version__} "
    f"{llvmlite.binding.get_process_triple()} {numba.config.OPT} {numba.config.BOUNDSCHECK}"
)


def is_disabled() -> bool:
    return bool(numba.config.DISABLE_JIT)


def signature_of(arguments: tuple[Any, ...], only_read: int | None = None) -> tuple[Any, ...]:
    """Numba's types, with read-only arrays in the argument at the place `only_read`."""
    kinds = enumerate(map(numba.typeof, arguments))
    return tuple(_read_only(kind) if place == only_read else kind for place, kind in kinds)


def _read_only(kind: Any) -> Any:
    if isinstance(kind, numba.types.BaseTuple):
        return numba.types.Tuple([_read_only(member) for member in kind])
    return kind.copy(readonly=True) if isinstance(kind, numba.types.Array) else kind


def compile_kernel(
    function: Callable[..., Any], signature: tuple[Any, ...], allocates: bool
) -> tuple[Callable[..., Any], bytes]:
    """The compiled function, and its code in the form that the back end's `load` takes."""
    with event.install_listener("numba:run_pass", _StopBetweenPasses()):
        register_helpers()
        return _with_room_for_frames(lambda: backend.compile_kernel(function, signature, allocates))


def _with_room_for_frames(work: Callable[[], Result]) -> Result:
    """Return `work()`, from a frame that is so large that Python allocates a megabyte for frames.

    Python keeps frames in blocks of 16 kB, and gives a block back to the system as soon as it is
    empty. The compiler's deep recursion would cross from block to block many thousand times.
    """
    return work()


_with_room_for_frames.__code__ = _with_room_for_frames.__code__.replace(co_stacksize=1 << 16)


def register_helpers() -> None:
    """Teach Numba the vector operations, and the helpers imported since the last call."""
    import cascadexml.engine.jit.simd_llvm  # noqa: F401

    while helpers:
        _register(helpers.pop())


def _register(helper: Helper) -> None:
    # An option that is not given would be taken from whichever function calls this one.
    options = {"forceinline": helper.inline, **backend.helper_options(helper.allocates)}
    overload(helper.called_as, options, strict=False)(lambda *_, **__: helper.function)


class _StopBetweenPasses(event.Listener):
    def on_start(self, _: event.Event) -> None:
        stop_if_exiting()

    def on_end(self, _: event.Event) -> None:
        """Numba requires this method, but there is nothing to add."""
