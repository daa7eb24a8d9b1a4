"""While the scan compiles, a second process compiles the kernels that come next, into the cache.

Numba compiles on one core, and the scan alone takes more than half of a first run. Nothing depends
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

from cascadexml.engine.jit.sources import IS_FROZEN
from cascadexml.threads import thread_count

_SLOWEST_KERNELS = "cascadexml.engine.screen."


def compile_alongside(kernel_name: str) -> None:
    """Start the second process, if this kernel will take long enough and a core can be spared."""
    # Where Python is embedded, `sys.executable` may be the host program.
    is_python = not IS_FROZEN and Path(sys.executable or "").name.lower().startswith("python")
    if not (kernel_name.startswith(_SLOWEST_KERNELS) and is_python and thread_count() > 1):
        return
    arguments = ["training"] if "cascadexml.trainer.loop" in sys.modules else []
    silent = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
    with suppress(OSError, RuntimeError):
        process = start_module("cascadexml.prebuild.next_kernels", arguments, {}, **silent)
        atexit.register(process.kill)
        threading.Thread(target=process.wait, daemon=True).start()  # or it would stay a zombie


def start_module(
    name: str, arguments: list[str], variables: dict[str, str], **streams: Any
) -> subprocess.Popen:
    """Run one of our modules in a new Python, which finds the same packages as this one."""
    path = os.pathsep.join(str(Path(entry).absolute()) for entry in sys.path)
    return subprocess.Popen(
        [sys.executable, "-P", "-m", name, *arguments],
        env={**os.environ, **variables, "PYTHONPATH": path},
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        **streams,
    )
