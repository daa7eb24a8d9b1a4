"""Time the bundled face models beside frontalface_alt2, in cv2 and in our detector.

python -m benchmarks.face_models [CASCADE...]

Times are CPU seconds on one thread, the best of three. They are taken on unused backgrounds
stretched to VGA, and on photos of faces, whose windows go through every stage.
"""

import sys
import time
from collections.abc import Callable
from itertools import product
from typing import Any

import cv2

import cascadexml
from cascadexml.images import read_grey
from cascadexml.model.loading import locate
from cascadexml.threads import set_thread_count

from .detection import mit_cmu
from .faces import backgrounds

REFERENCE = "frontalface_alt2"
SEARCHES: dict[str, Callable[[str], Callable[[Any], object]]] = {
    "cv2": lambda path: cv2.CascadeClassifier(path).detectMultiScale,
    "ours": lambda path: cascadexml.CascadeClassifier(path).detectMultiScale,
    "ours, with stored settings": lambda path: cascadexml.Detector(path).detect,
}


def milliseconds(search: Callable[[Any], object], images: list[Any]) -> float:
    def once() -> float:
        started = time.process_time()
        for image in images:
            search(image)
        return time.process_time() - started

    return 1000 * min(once() for _ in range(3)) / len(images)


def main() -> None:
    cv2.setNumThreads(1)
    set_thread_count(1)
    empty = [cv2.resize(read_grey(path), (640, 480)) for path in backgrounds(unused=True)[::30]]
    image_sets = {"backgrounds": empty, "MIT+CMU": mit_cmu()[::8]}
    names = [REFERENCE, *(sys.argv[1:] or ["frontalface", "frontalface_fast"])]
    for (kind, images), (label, new_search) in product(image_sets.items(), SEARCHES.items()):
        times = {name: milliseconds(new_search(str(locate(name))), images) for name in names}
        cells = (f"{name} {ms:.1f} ms ({ms / times[REFERENCE]:.2f})" for name, ms in times.items())
        print(f"{kind}, {label}:", ", ".join(cells), flush=True)


if __name__ == "__main__":
    main()
