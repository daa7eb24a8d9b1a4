"""A second process compiles, into the cache, the kernels that this one will need next.

Numba compiles on one core, and the screen alone takes more than half of the time. Nothing depends
on the second process: through the cache's locks, whichever process needs a kernel first builds it.
"""

import atexit
import os
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path
from typing import Any

from cascadexml.cores import usable_cores
from cascadexml.engine.jit.cache_folders import chosen_folder, writable_folder
from cascadexml.engine.jit.sources import IS_FROZEN
from cascadexml.threads import is_held_to_one_thread

_SCREENS_KERNELS = "cascadexml.engine.screen."

screened_families: set[str] = set()  # of the cascades that this process has made ready to scan
_started: dict[tuple[str, ...], subprocess.Popen] = {}  # by the families whose screens they compile


def is_possible() -> bool:
    # Where Python is embedded, `sys.executable` may be the host program.
    is_python = not IS_FROZEN and Path(sys.executable or "").name.lower().startswith("python")
    return is_python and not is_held_to_one_thread()


def compile_alongside(kernel_name: str, has_stand_in: bool = False) -> None:
    """A kernel is missing. If a core can be spared, have it compile those that a search needs."""
    if usable_cores() > 1 and screened_families and kernel_name.startswith("cascadexml."):
        waits_for_screen = kernel_name.startswith(_SCREENS_KERNELS) and not has_stand_in
        _start(() if waits_for_screen else tuple(sorted(screened_families)))


def finish_behind() -> None:
    """Have all of a search's kernels compiled, even if this process ends some seconds sooner."""
    if process := _start(tuple(sorted(screened_families))):
        atexit.unregister(process.kill)


def _start(families: tuple[str, ...]) -> subprocess.Popen | None:
    if families not in _started and is_possible() and writable_folder():
        # It starts elsewhere, since Windows cannot delete a process's working folder.
        chosen, elsewhere = chosen_folder(), Path(sys.executable).parent
        variables = {"NUMBA_CACHE_DIR": str(chosen.parent)} if chosen else {}
        silent = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        with suppress(OSError, RuntimeError):
            _started[families] = process = start_module(
                "cascadexml.prebuild.next_kernels", [*families], variables, cwd=elsewhere, **silent
            )
            atexit.register(process.kill)
            threading.Thread(target=process.wait, daemon=True).start()  # or it would stay a zombie
    return _started.get(families)


def start_module(
    name: str, arguments: list[str], variables: dict[str, str], **options: Any
) -> subprocess.Popen:
    """Run one of our modules in a new Python, which finds the same packages as this one."""
    path = os.pathsep.join(str(Path(entry).absolute()) for entry in sys.path)
    return subprocess.Popen(
        [sys.executable, "-P", "-m", name, *arguments],
        env={**os.environ, **variables, "PYTHONPATH": path},
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        **options,
    )
