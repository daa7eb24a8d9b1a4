"""Train on public data sets with default settings, and score on their test splits.

python -m benchmarks.trained_accuracy [SET ...] [--seeds 0 1 2] [--keep FOLDER]

Any other options go to `train`, which uses one thread by default. Name the sets before them.

This scores on the test images, so it is for reporting and never for choosing a default.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path
from statistics import mean, median

import cv2

from benchmarks.corpus import corpus_folder
from benchmarks.scoring import uiuc_cars
from cascadexml import Cascade, Detector, load
from cascadexml.evaluation.curves import rank
from cascadexml.evaluation.scenes import Trial
from cascadexml.formats.labels import LabelledImage, read_labels
from cascadexml.images import read_grey
from cascadexml.inspection.work import count_work
from cascadexml.overlap import match_boxes

Figures = dict[str, float]

# Each set's folder, its class, and whether its objects look the same mirrored.
LABELLED = {
    "pedestrians": ("pedestrians", None, True),
    "plates": ("plates", None, False),
    "few-faces": ("few-faces", None, True),
    "red-cells": ("blood-cells-voc", "RBC", False),
    "platelets": ("blood-cells-voc", "Platelets", False),
    "white-cells": ("blood-cells-voc", "WBC", False),
}
WITH_UNLABELLED_WHITE_CELLS = ("00135", "00171", "00178", "00327")
IMAGES_COSTED = 24


def train(out: Path, *arguments: object) -> Figures:
    command = [sys.executable, "-m", "cascadexml", "train", "--out", out, "--overwrite", *arguments]
    before = os.times()
    done = subprocess.run(list(map(str, command)), check=True, capture_output=True)
    after = os.times()
    out.with_suffix(".txt").write_bytes(done.stdout)
    return {"CPU s": sum(after[2:4]) - sum(before[2:4])}


def cars(out: Path, arguments: list[str]) -> Figures:
    crops = corpus_folder() / "uiuc-cars/TrainImages"
    sources = "--positives", crops / "pos-*", "--backgrounds", crops / "neg-*"
    figures = train(out, *sources, "--mirror", *arguments)
    return figures | uiuc_cars.scores(cv2.CascadeClassifier(str(out)))


def labelled(name: str, out: Path, arguments: list[str]) -> Figures:
    folder, label, mirror = LABELLED[name]
    path = corpus_folder() / "labelled" / folder
    flags = ["--mirror"] * mirror + (["--label", label] if label else [])
    figures = train(out, "--positives", path, *flags, *arguments)
    cascade, images = load(out), read_labels(path, label, "test").images
    figures |= validation_ap(cascade) | average_precisions(Detector(cascade), images)
    figures |= costs(cascade, images)
    if name == "white-cells" and cascade.family.runs_in_cv2:
        complete = [i for i in images if not i.path.stem.endswith(WITH_UNLABELLED_WHITE_CELLS)]
        figures |= through_cv2(out, complete)
    return figures


def validation_ap(cascade: Cascade) -> Figures:
    rounds = json.loads(cascade.metadata["training"])["rounds"]
    if not (rounds and rounds["calibration"]):
        return {}
    return {"validation AP": 100 * rounds["calibration"]["validation"]["ours"]["average_precision"]}


def average_precisions(detector: Detector, images: Sequence[LabelledImage]) -> Figures:
    """Without the stored settings, our detector's boxes and neighbours are exactly cv2's."""
    ways = {"AP": (True, 0.5), "AP at IoU 0.7": (True, 0.7), "cv2's AP": (False, 0.5)}
    trials = {
        name: Trial(images, min_iou, detector.options(suggested), None, None)
        for name, (suggested, min_iou) in ways.items()
    }
    return {name: 100 * rank(t.scan(detector)).average_precision() for name, t in trials.items()}


def costs(cascade: Cascade, images: Sequence[LabelledImage]) -> Figures:
    """Features a window on some of the images, at every size and at the stored sizes."""
    stored, some = Detector(cascade).options(), images[:: max(len(images) // IMAGES_COSTED, 1)]
    ranges = {"features": (None, None), "at stored sizes": (stored.min_size, stored.max_size)}
    return {
        name: mean(count_work(cascade, each.path, 1.1, *sizes).features_per_window for each in some)
        for name, sizes in ranges.items()
    }


def through_cv2(path: Path, images: Sequence[LabelledImage]) -> Figures:
    """Precision and recall in cv2 with its stored parameters, and recall after equalising."""
    stored, classifier = load(path).metadata, cv2.CascadeClassifier(str(path))
    smallest, largest = (tuple(map(int, stored[key].split())) for key in ("minSize", "maxSize"))
    figures = {}
    for prefix, change in (("cv2's", lambda grey: grey), ("equalised", cv2.equalizeHist)):
        counts: Counter[str] = Counter()
        for image in images:
            grey, neighbors = change(read_grey(image.path)), int(stored["minNeighbors"])
            boxes = classifier.detectMultiScale(grey, 1.1, neighbors, 0, smallest, largest)
            found = int((match_boxes(boxes, image.boxes) >= 0).sum())
            counts.update(found=found, detections=len(boxes), objects=len(image.boxes))
        figures[f"{prefix} precision"] = 100 * counts["found"] / max(counts["detections"], 1)
        figures[f"{prefix} recall"] = 100 * counts["found"] / counts["objects"]
    return figures


def show(name: str, figures: Figures) -> None:
    print(f"{name:22}", ", ".join(f"{k} {value:.1f}" for k, value in figures.items()), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("sets", nargs="*", default=[*LABELLED, "cars"])
    parser.add_argument("--seeds", nargs="+", type=int, default=[0, 1, 2])
    parser.add_argument("--keep", type=Path, help="a folder for the cascades and their reports")
    parser.add_argument("--threads", default="1")
    given, passed_on = parser.parse_known_args()
    runs: dict[str, list[Figures]] = defaultdict(list)
    with tempfile.TemporaryDirectory() as folder:
        for seed in given.seeds:
            for name in given.sets:
                out = Path(given.keep or folder, f"{name}-{seed}.xml")
                arguments = ["--seed", str(seed), "--threads", given.threads, *passed_on]
                figures = cars(out, arguments) if name == "cars" else labelled(name, out, arguments)
                runs[name].append(figures)
                show(f"{name}, seed {seed}", figures)
    for name, results in runs.items():
        show(f"{name}, median", {key: median(each[key] for each in results) for key in results[0]})


if __name__ == "__main__":
    main()
