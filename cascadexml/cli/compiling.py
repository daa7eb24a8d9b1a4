"""Tell the user why a first run is slow."""

from contextlib import AbstractContextManager

from numba.core import event

from cascadexml.cli.console import note


def explain_compiling() -> AbstractContextManager[None]:
    """While this is open, the first kernel that is not in the disk cache prints a notice."""
    return event.install_listener("numba:compile", _Notice())


class _Notice(event.Listener):
    given = False

    def on_start(self, event: event.Event) -> None:
        if not self.given:
            self.given = True
            note(
                "Compiling kernels for this processor, which takes a while. They are cached for "
                "later runs; if you see this every time, set NUMBA_CACHE_DIR to a writable folder."
            )

    def on_end(self, event: event.Event) -> None:
        """Numba requires this method, but there is nothing to add."""
