"""Time detection beside cv2, through `detectMultiScale2`, and check that the results are equal.

python -m benchmarks.detection [SUITE ...] [--threads N]

All the suites take about six minutes. Each ratio is cv2's time over ours with the same number of
threads. The two take turns image by image, so that they meet the same load.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from functools import cache
from itertools import product
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

import cascadexml
from cascadexml.engine.exact.scaled_features import paper_step
from cascadexml.engine.image.pyramid import plan_levels, scaled
from cascadexml.engine.jit.instruction_sets import current_target, instruction_sets
from cascadexml.images import find_images, read_grey
from cascadexml.model.loading import locate

from .corpus import corpus_folder
from .photos import mosaic

Image = NDArray[np.uint8]

STOCK = sorted(path.stem.split("_", 1)[1] for path in locate("eye").parent.glob("haarcascade_*"))
LEAST_SECONDS = 0.03  # of cv2's, for each figure
LBP = "lbpcascade_frontalface"
HEADLINE = ["frontalface_default", "frontalface_alt", LBP]
KINDS = ["frontalface_alt2", "frontalface_alt_tree", "smile", "frontalface"]
GRID_SIZES = (384, 288), (640, 480), (1920, 1080)
GRID_OPTIONS: list[dict[str, Any]] = [{}, {"minSize": (80, 80)}, {"scaleFactor": 1.3}]


def path_of(model: str | Path) -> Path:
    if model == LBP:
        return corpus_folder() / "wild" / "lbp" / f"opencv__{LBP}.xml"
    return locate(model)


@cache
def mit_cmu() -> list[Image]:
    return [read_grey(path) for path in find_images(corpus_folder() / "mit-cmu")]


@cache
def both_classifiers(model: str | Path, _threads: int = 1) -> list[Any]:
    """Ours and cv2's, once each has made the buffers of this many threads, and loaded its code."""
    classifiers = [library.CascadeClassifier(str(path_of(model))) for library in (cascadexml, cv2)]
    for classifier, neighbors in product(classifiers, (0, 1)):
        classifier.detectMultiScale2(mosaic(400, 200), minNeighbors=neighbors)
    return classifiers


def time_both(model: str | Path, images: Sequence[Image], **options: Any) -> tuple[float, float]:
    """Seconds per image, ours and cv2's. Quick images are run again, to steady the mean."""
    classifiers, seconds, count = both_classifiers(model, cv2.getNumThreads()), np.zeros(2), 0
    while count % len(images) or seconds[1] < LEAST_SECONDS:
        image, results, count = images[count % len(images)], [], count + 1
        for index, classifier in enumerate(classifiers):
            started = time.perf_counter()
            found = classifier.detectMultiScale2(image, **options)
            seconds[index] += time.perf_counter() - started
            results.append(found)
        if count <= len(images) and not np.array_equal(in_order(results[0]), in_order(results[1])):
            raise SystemExit(f"{model} differs from cv2 on an image of shape {image.shape}")
    return seconds[0] / count, seconds[1] / count


def in_order(found: tuple[Any, Any]) -> NDArray[Any]:
    """Boxes and counts, sorted, since cv2's threads shuffle them."""
    rows = np.column_stack([np.reshape(found[0], (-1, 4)), found[1]])
    return rows[np.lexsort(rows.T)]


def show(name: str, model: str | Path, images: Sequence[Image], **options: Any) -> None:
    ours, theirs = time_both(model, images, **options)
    times = f"{ours * 1e3:8.3f} ms {theirs * 1e3:8.2f} ms {theirs / ours:6.1f}×"
    print(f"{name:18} {Path(model).stem[-40:]:40} {times}", flush=True)


def headline() -> None:
    for model in HEADLINE:
        show("MIT+CMU", model, mit_cmu())


def avx2() -> None:
    """The headline in a process whose kernels use no AVX-512."""
    if "avx512bw" in current_target().features:
        environment = os.environ | instruction_sets()["x86-64-v3"].environment()
        command = ["-m", __spec__.name, "headline", "--threads", str(cv2.getNumThreads())]
        subprocess.run([sys.executable, *command], env=environment, check=True)


def kinds() -> None:
    for model in KINDS:
        show("MIT+CMU, 1 in 8", model, mit_cmu()[::8])


def published() -> None:
    """The raw windows of every published Haar and LBP cascade in the corpus."""
    folders = [corpus_folder() / "wild" / name for name in ("haar", "old-haar", "lbp")]
    for path in sorted(path for folder in folders for path in folder.glob("*.xml")):
        show("MIT+CMU, 1 in 32", path, mit_cmu()[::32], minNeighbors=0)


def weak() -> None:
    """Cascades that pass very many windows, raw and at the settings that their authors use."""
    with tempfile.TemporaryDirectory() as folder:
        for model in HEADLINE:
            path = Path(folder, f"{model}, 2 stages.xml")
            cascadexml.load(path_of(model)).first_stages(2).save(path)
            show("raw", path, mit_cmu()[::8], minNeighbors=0)
            show("factor 5, 90 near", path, mit_cmu()[::32], scaleFactor=5, minNeighbors=90)


def small() -> None:
    random, photo = np.random.default_rng(0), read_grey(mosaic(1500, 900))
    corners = random.integers(0, 400, (200, 2))
    crops = [photo[y : y + 64, x : x + 64].copy() for x, y in corners]
    stream = [photo[y : y + 80 + n, x : x + 300 - n].copy() for n, (x, y) in enumerate(corners)]
    for model in [*HEADLINE, "eye"]:
        show("64x64", model, crops)
        show("all sizes differ", model, stream[::4])


def grid() -> None:
    """Every stock Haar model on mosaics of photos, in the slower of grey and BGR."""
    for options in GRID_OPTIONS:
        for width, height in GRID_SIZES:
            colour = mosaic(width, height)
            forms = [colour] if width > 1000 else [colour, read_grey(colour)]
            ratios = {model: min(ratio(model, form, options) for form in forms) for model in STOCK}
            worst, median = min(ratios, key=ratios.__getitem__), np.median(list(ratios.values()))
            figures = f"median {median:5.1f}×, lowest {ratios[worst]:5.1f}× ({worst})"
            print(f"{options!s:22} {width:4}x{height:<4} {figures}", flush=True)


def ratio(model: str, image: Image, options: dict[str, Any]) -> float:
    ours, theirs = time_both(model, [image], **options)
    return theirs / ours


def scaled_features() -> None:
    """The time of one window, with and without `scale_features`. cv2 has no such scan."""
    detector, images = cascadexml.Detector("frontalface_default"), mit_cmu()[::8]
    for scale_features in (False, True):
        for _ in range(2):  # the first pass makes each scale's tables
            started = time.perf_counter()
            for image in images:
                detector.detect(image, min_neighbors=0, scale_features=scale_features)
            seconds = time.perf_counter() - started
        count = sum(positions(image, detector.cascade.window, scale_features) for image in images)
        print(f"{scale_features=!s:5} {seconds / count * 1e9:5.1f} ns a window", flush=True)


def positions(image: Image, window: tuple[int, int], scale_features: bool) -> int:
    count, size = 0, (image.shape[1], image.shape[0])
    for level in plan_levels(size, window, 1.1):
        room, step = np.subtract((level.width, level.height), window), level.step
        if scale_features:
            room, step = size - scaled(window, level.scale), paper_step(level.scale, 1)
        count += int((room // step + 1).prod())
    return count


SUITES: dict[str, Callable[[], None]] = {
    suite.__name__: suite
    for suite in (headline, avx2, kinds, published, weak, small, grid, scaled_features)
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suites", nargs="*", default=list(SUITES), help=", ".join(SUITES))
    parser.add_argument("--threads", type=int, action="append", help="by default 1, then 2")
    arguments = parser.parse_args()
    for threads in arguments.threads or [1, 2]:
        cascadexml.setNumThreads(threads)
        cv2.setNumThreads(threads)
        for suite in arguments.suites:
            print(f"\n{suite}, threads: {threads}", flush=True)
            SUITES[suite]()


if __name__ == "__main__":
    main()
