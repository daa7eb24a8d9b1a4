"""Which cores this process may use, and which of them a thread runs on."""

import ctypes
import os
import sys
from collections.abc import Iterable
from contextlib import suppress


def usable_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return cores or 1


if sys.platform == "linux":
    current_core = ctypes.PyDLL(None).sched_getcpu

    def allowed_cores(thread_id: int = 0) -> list[int]:
        """Those of the thread with this native id, or of the caller."""
        return sorted(os.sched_getaffinity(thread_id))

    def confine(thread_id: int, cores: Iterable[int]) -> None:
        """Keep a thread on these cores, if the system lets us."""
        with suppress(OSError):
            os.sched_setaffinity(thread_id, cores)

else:  # where Python cannot place a thread

    def current_core() -> int:
        return 0

    def allowed_cores(thread_id: int = 0) -> list[int]:
        return []

    def confine(thread_id: int, cores: Iterable[int]) -> None:
        pass
