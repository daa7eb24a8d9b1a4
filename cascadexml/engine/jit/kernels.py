"""A kernel's machine code, for each set of argument types: from the cache, or else compiled."""

import threading
from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from cascadexml.engine.jit import first_search, registry, sources
from cascadexml.engine.jit.background import run_in_background
from cascadexml.engine.jit.cache import Entry
from cascadexml.engine.jit.cache_folders import search_folders, writable_folder
from cascadexml.engine.jit.instruction_sets import Target, current_target, runnable_targets
from cascadexml.engine.jit.second_process import compile_alongside

Signature = tuple[Any, ...]  # Numba's types of the arguments
EntryPoint = Callable[..., Any]

kernels: list["Kernel"] = []  # all that have been imported

_LONGEST_INTERPRETED = 0.5  # seconds; a small kernel is compiled in that time


class _ThisThread(threading.local):
    is_interpreting = False


_this_thread = _ThisThread()


class Kernel:
    """A function that Python calls and Numba compiles."""

    def __init__(self, function: Callable[..., Any], allocates: bool) -> None:
        self.function, self.allocates, self.name = function, allocates, _name_of(function)
        # Taken now, because the files may be edited or upgraded before the first call.
        self._sources = sources.digest_for(function)
        self.entry_points: dict[Signature, EntryPoint] = {}
        # Gives a quick key for the arguments' types, once Numba is imported.
        self.fingerprint: Callable[[tuple[Any, ...]], Hashable] = len
        kernels.append(self)

    def entry_point_for(self, arguments: tuple[Any, ...]) -> EntryPoint:
        """The compiled function for arguments of these types."""
        return run_in_background(partial(self._entry_point_for, arguments))

    def has_stand_in(self, arguments: tuple[Any, ...], seconds: float) -> bool:
        """Whether this call is left to a stand-in that takes about so long; see `first_search`."""
        if not first_search.can_afford(seconds):
            return False
        if run_in_background(partial(self._entry_point_for, arguments, may_compile=False)):
            return False
        first_search.note_stand_in(self.name, seconds)
        return True

    def is_interpreted(self, arguments: tuple[Any, ...]) -> bool:
        """Whether plain Python stands in for this call, or for the kernel that makes it."""
        if _this_thread.is_interpreting:
            return True
        estimate = vars(self.function).get("seconds_in_python")  # see `interpretable`
        if estimate is None or (seconds := estimate(*arguments)) > _LONGEST_INTERPRETED:
            return False
        return self.has_stand_in(arguments, seconds)

    def interpret(self, arguments: tuple[Any, ...]) -> Any:
        before, _this_thread.is_interpreting = _this_thread.is_interpreting, True
        try:
            return self.function(*arguments)
        finally:
            _this_thread.is_interpreting = before

    def save(self, signature: Signature, folder: Path) -> Path:
        """Put the code for exactly the current target in a folder, without running it."""
        entry = self._entry(signature, current_target())
        entry.write(folder, entry.read([folder, *search_folders()]) or self._compile(signature)[1])
        return folder / entry.file_name

    def _entry_point_for(self, arguments: tuple[Any, ...], may_compile: bool = True) -> Any:
        """The compiled function, or None if it is missing and may not be compiled."""
        from cascadexml.engine.jit import compiler

        if compiler.is_disabled():
            return self.function
        self.fingerprint = compiler.backend.fingerprint
        signature = compiler.signature_of(arguments, vars(self.function).get("only_read"))
        if signature not in self.entry_points:
            loaded = self._load(signature)
            if not (loaded or may_compile):
                return None
            self.entry_points[signature] = loaded or self._compile_once(signature)
            first_search.missing.discard(self.name)
        return self.entry_points[signature]

    def _load(self, signature: Signature) -> EntryPoint | None:
        from cascadexml.engine.jit.compiler import backend

        folders = search_folders()
        for target in runnable_targets() if backend.LOADS_OTHER_TARGETS else [current_target()]:
            if code := self._entry(signature, target).read(folders):
                return backend.load(self.function, signature, self.allocates, code)
        return None

    def _compile_once(self, signature: Signature) -> EntryPoint:
        """Compile and cache the code, unless another process is already doing so."""
        for listener in registry.compile_listeners:
            listener()
        entry, folder = self._entry(signature, current_target()), writable_folder()
        if folder is None:
            return self._compile(signature)[0]
        compile_alongside(self.name)
        with entry.locked(folder):
            if loaded := self._load(signature):
                return loaded
            entry_point, code = self._compile(signature)
            with suppress(OSError):  # a full disk must not stop the work
                entry.write(folder, code)
            return entry_point

    def _compile(self, signature: Signature) -> tuple[EntryPoint, bytes]:
        from cascadexml.engine.jit import compiler

        return compiler.compile_kernel(self.function, signature, self.allocates)

    def _entry(self, signature: Signature, target: Target) -> Entry:
        from cascadexml.engine.jit import compiler

        key = f"{self.name} {signature} {target} {compiler.VERSION}"
        return Entry(self.function.__name__, key, self._sources)


def _name_of(value: Any) -> str:
    """A function's name, with the values that it closes over, since Numba compiles those in."""
    if not hasattr(value, "__code__"):
        return repr(value)
    value = getattr(value, "__wrapped__", value)
    constants = [_name_of(cell.cell_contents) for cell in value.__closure__ or ()]
    return f"{value.__module__}.{value.__qualname__}{constants or ''}"
