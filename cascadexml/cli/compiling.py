"""Tell the user why a first run is slow."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from cascadexml.cli.console import note
from cascadexml.engine.jit.registry import compile_listeners


@contextmanager
def explain_compiling() -> Iterator[None]:
    """While this is open, the first kernel that is not in the cache prints a notice."""

    @cache
    def notice() -> None:
        note(
            "Compiling kernels for this processor. That takes some seconds, and may go on in the "
            "background after this command. They are cached for later runs; if you see this every "
            "time, run `cascadexml compile` after installing."
        )

    compile_listeners.append(notice)
    try:
        yield
    finally:
        compile_listeners.remove(notice)
