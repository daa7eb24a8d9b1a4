"""The cost of starting, with an empty kernel cache and with a full one, each in a new process.

python -m benchmarks.starting [--other PYTHON]

It needs Linux.
"""

import argparse
import os
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import chdir, suppress
from pathlib import Path
from statistics import median
from typing import Any

from PIL import Image

from .corpus import corpus_folder
from .photos import mosaic

DETECT = "-m", "cascadexml", "detect", "frontalface_default", "photo.jpg"
TRAIN = "-m", "cascadexml", "train", "--stages", "2", "--out", "trained.xml", "--overwrite"
SEARCHES = """
import sys, cascadexml
detector = cascadexml.Detector("frontalface_default")
for _ in range(int(sys.argv[1])):
    detector.detect("photo.jpg")
"""
ONE_CORE = "import os; os.sched_setaffinity(0, [max(os.sched_getaffinity(0))])"


def start(command: list[str], cache: str) -> subprocess.Popen:
    environment = {**os.environ, "NUMBA_CACHE_DIR": cache}
    silent: dict[str, Any] = dict.fromkeys(("stdout", "stderr"), subprocess.DEVNULL)
    return subprocess.Popen(command, env=environment, process_group=0, **silent)


def seconds(command: list[str], cache: str, workers: int = 1) -> tuple[float, float]:
    """Until some processes that start together have ended, and until all that they started has."""
    started = time.perf_counter()
    processes = [start(command, cache) for _ in range(workers)]
    if any([process.wait() for process in processes]):  # noqa: C419 (wait for all)
        raise SystemExit(f"this failed: {' '.join(command)}")
    ended = time.perf_counter()
    for process in processes:
        with suppress(ProcessLookupError):
            while True:
                os.killpg(process.pid, 0)  # which only asks whether the group has members
                time.sleep(0.02)
    return ended - started, time.perf_counter() - started


def seconds_to_stop(command: list[str], delay: float) -> float:
    """From a Ctrl-C, this long into a first run, to the end of the process."""
    process = start(command, new_cache())
    time.sleep(delay)
    process.send_signal(signal.SIGINT)
    sent = time.perf_counter()
    process.wait()
    return time.perf_counter() - sent


def new_cache() -> str:
    return tempfile.mkdtemp(dir=Path.cwd())


def report(python: str) -> None:
    detect, cache = [python, *DETECT], new_cache()
    train = [python, *TRAIN, "--positives", str(corpus_folder() / "labelled" / "few-faces")]
    (first, until_full), training_cache = seconds(detect, cache), new_cache()
    times = {
        "import": median(seconds([python, "-c", "import cascadexml"], cache)[0] for _ in range(5)),
        "detect, first time": first,
        "  until the cache is full": until_full,
        "detect, cached": median(seconds(detect, cache)[0] for _ in range(5)),
        "first time on one core": seconds([python, "-c", ONE_CORE + SEARCHES, "1"], new_cache())[0],
        "first two searches": seconds([python, "-c", SEARCHES, "2"], new_cache())[0],
        "four first times at once": seconds(detect, new_cache(), workers=4)[0],
        "train, first time": seconds(train, training_cache)[0],
        "train, cached": seconds(train, training_cache)[0],
        "Ctrl-C, worst of five": max(seconds_to_stop(detect, first * n / 6) for n in range(1, 6)),
    }
    print(python, *(f"{name:26}{value:6.2f} s" for name, value in times.items()), sep="\n  ")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--other", metavar="PYTHON", help="one with another release, to compare")
    pythons = [sys.executable, *filter(None, [parser.parse_args().other])]
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        Image.fromarray(mosaic(640, 480)[..., ::-1]).save("photo.jpg")
        for python in pythons:
            report(python)
