"""Call the kernels of a search, and so put them in the cache. `jit.second_process` runs this.

Its arguments are the families whose screens are wanted. Imports come late, so that a process that
is not needed ends at once.
"""

import os
import sys
import threading
import time
from pathlib import Path
from typing import Any

from cascadexml.engine.jit.cache import claim
from cascadexml.engine.jit.cache_folders import writable_folder
from cascadexml.threads import set_thread_count

_WINDOW, _IMAGE = (24, 24), (64, 64)


def screen_an_image(family: Any) -> None:
    import numpy as np

    from cascadexml.engine.image.pyramid import level_at
    from cascadexml.engine.screen.program import compile_cascade
    from cascadexml.engine.screen.scan import scan
    from cascadexml.trainer.weak.trees import passing_everything

    program = compile_cascade(passing_everything(_WINDOW, family))
    scan(program, np.zeros(_IMAGE, np.uint8), [level_at(_IMAGE, _WINDOW, 1, 2)])


def call_the_others() -> None:
    """These include every kernel that is `interpretable`."""
    import numpy as np

    from cascadexml.engine.grouping.groups import clipped, group_windows
    from cascadexml.engine.grouping.suppression import suppress
    from cascadexml.engine.image.pyramid import plan_levels
    from cascadexml.engine.screen.found import new_found, windows_of

    boxes, scores = np.full((2, 4), 24, np.int32), np.ones(2)
    groups = group_windows(boxes, scores, 1, _IMAGE)
    windows_of(new_found(0, 0, 1, 1), 0, 0)
    plan_levels(_IMAGE, _WINDOW, 1.1)
    clipped(groups, _IMAGE)
    suppress(boxes, scores, 1)


def _end_with(folder: Path) -> None:
    """A temporary cache may be deleted while we work, and must not be made again."""
    while folder.exists():
        time.sleep(0.02)
    os._exit(0)


def main(families: list[str]) -> None:
    folder = writable_folder()
    if folder and claim(folder, " ".join(families)):
        threading.Thread(target=_end_with, args=[folder], daemon=True).start()
        set_thread_count(1)  # which also rules out a third process
        for family in families:
            screen_an_image(family)
        call_the_others()


if __name__ == "__main__":
    main(sys.argv[1:])
