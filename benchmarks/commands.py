"""Time detect, batches, video, diff, evaluate and inspect, in Python and as commands.

python -m benchmarks.commands [NAME...]

Each job runs on a small and a large input. The time per unit shows what grows faster than its
input, and the command's time less Python's is the cost of starting.
"""

import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import chdir
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
import skimage.data
from PIL import Image

from cascadexml import Detector, load
from cascadexml.diff import Differ
from cascadexml.drawing import to_picture
from cascadexml.evaluation import draw_mistakes, evaluate, plot_curves, threshold_curve
from cascadexml.formats.labels import read_labels
from cascadexml.formats.labels.opencv import annotation_line
from cascadexml.images import find_images
from cascadexml.inspection import count_work, draw_stage
from cascadexml.video import VideoReader, VideoWriter

from .photos import mosaic

MODEL = "frontalface_default"
FACE_SIDE = 40


class Case(NamedTuple):
    name: str
    units: float
    unit: str
    arguments: str
    python: Callable[[], object] | None = None


def photo_cases(width: int, height: int) -> Iterator[Case]:
    path, size = f"{width}.jpg", (width * height / 1e6, "megapixel")
    to_picture(mosaic(width, height)).save(path)
    yield Case("detect", *size, f"detect {MODEL} {path}", lambda: Detector(MODEL).detect(path))
    yield Case("detect, saving", *size, f"detect {MODEL} {path} --draw out --crops out")
    yield Case("diff", *size, f"diff {MODEL} {path}", lambda: Differ(MODEL).compare(path))
    for name, model in (("inspect", MODEL), ("inspect trees", "frontalface_alt2")):
        yield Case(name, *size, f"inspect {model} {path}", partial(count_work, load(model), path))


def stage_cases(stage: int) -> Iterator[Case]:
    cascade = load(MODEL)
    arguments = f"inspect {MODEL} --stage {stage + 1} --draw stage.png --overwrite"
    size = len(cascade.stages[stage].trees), "feature"
    yield Case("inspect, drawing", *size, arguments, partial(draw_stage, cascade, stage))


def batch_cases(count: int) -> Iterator[Case]:
    """Thumbnails, on which the cost of each file shows most."""
    folder = Path(f"batch{count}")
    folder.mkdir()
    thumbnails = [to_picture(mosaic(512, 300, shift)).reduce(4) for shift in range(0, 1000, 50)]
    for index in range(count):
        thumbnails[index % len(thumbnails)].save(folder / f"{index}.jpg")
    command = f"detect {MODEL} {folder} --format"
    yield Case(
        "batch",
        count,
        "image",
        f"{command} jsonl",
        lambda: list(Detector(MODEL).detect_many(find_images(folder))),
    )
    saving = f"{command} coco --draw out --crops out --save-labels {folder}.txt"
    yield Case("batch, saving", count, "image", saving)


def video_cases(count: int) -> Iterator[Case]:
    path, wide = f"{count}.mp4", mosaic(640 + count, 480)
    with VideoWriter(path, 30, (640, 480)) as video:
        for index in range(count):
            video.write(wide[:, index : index + 640].copy())

    def detect_frames() -> object:
        with VideoReader(path) as frames:
            return list(Detector(MODEL).detect_many(frames))

    yield Case("video", count, "VGA frame", f"detect {MODEL} {path}", detect_frames)
    yield Case("video, saving", count, "VGA frame", f"detect {MODEL} {path} --draw out")


def write_crowds(images: int, faces_across: int) -> Path:
    """An annotation list of images that are each a square grid of faces."""
    crops = (skimage.data.lfw_subset()[:100] * 255).astype(np.uint8)
    faces = np.array([Image.fromarray(crop).resize((FACE_SIDE, FACE_SIDE)) for crop in crops])
    places = np.argwhere(np.ones((faces_across, faces_across))) * FACE_SIDE
    boxes = np.hstack([places, np.full_like(places, FACE_SIDE)])
    random, labels = np.random.default_rng(0), Path(f"crowds{images}x{faces_across}.txt")
    with labels.open("w") as file:
        for index in range(images):
            grid = faces[random.integers(100, size=(faces_across, faces_across))]
            path = f"{labels.stem}-{index}.jpg"
            Image.fromarray(np.hstack(list(np.hstack(list(grid))))).save(path)
            file.write(annotation_line(path, boxes, Path()))
    return labels


def evaluation_cases(images: int, faces_across: int) -> Iterator[Case]:
    labels = write_crowds(images, faces_across)
    size = images * faces_across**2, f"box, {faces_across**2} an image"
    command = f"evaluate {MODEL} --labels {labels}"

    def score(extras: bool) -> None:
        detector, labelled = Detector(MODEL), read_labels(labels).images
        evaluation = evaluate(detector, labelled)
        if extras:
            plot_curves({MODEL: evaluation}, {MODEL: threshold_curve(detector, labelled)})
            draw_mistakes(evaluation)

    yield Case("evaluate", *size, command, partial(score, False))
    if size[0] <= 1000:  # the paper's curve takes a scan for each stage
        extras = "--paper-curve --plot plot.png --mistakes sheet.png --overwrite"
        yield Case("evaluate, everything", *size, f"{command} {extras}", partial(score, True))


GROUPS: dict[str, list[Callable[[], Iterator[Case]]]] = {
    "photo": [partial(photo_cases, 640, 480), partial(photo_cases, 4000, 3000)],
    "stage": [partial(stage_cases, 0), partial(stage_cases, 24)],
    "batch": [partial(batch_cases, 100), partial(batch_cases, 10_000)],
    "video": [partial(video_cases, 30), partial(video_cases, 600)],
    "evaluate": [
        partial(evaluation_cases, *size) for size in [(20, 2), (250, 2), (1000, 10), (1, 100)]
    ],
}


def seconds(job: Callable[[], object]) -> float:
    start = time.perf_counter()
    job()
    return time.perf_counter() - start


def report(case: Case) -> None:
    command = [sys.executable, "-m", "cascadexml", *case.arguments.split()]
    as_command = seconds(partial(subprocess.run, command, check=True, capture_output=True))
    in_python = seconds(case.python) if case.python else None
    python_cell = f"{in_python:9.3f}" if in_python else f"{'-':>9}"
    each = 1000 * (in_python or as_command) / case.units
    times = f"{python_cell}{as_command:9.2f}{each:10.2f}"
    print(f"{case.name:22}{case.units:10,g}{times} per {case.unit}", flush=True)


def main() -> None:
    warm = mosaic(320, 300)
    Differ(MODEL).compare(warm)  # loads the kernels
    count_work(load(MODEL), warm)
    print(f"{'':22}{'size':>10}{'Python s':>9}{'CLI s':>9}{'ms':>10}")
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        for name in sys.argv[1:] or GROUPS:
            for make_cases in GROUPS[name]:
                for case in make_cases():
                    report(case)


if __name__ == "__main__":
    main()
