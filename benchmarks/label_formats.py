"""Time each label format, cutting positives from it, and createsamples, small and large.

python -m benchmarks.label_formats [--peer FOLDER]

With --peer, the folder that holds opencv_createsamples, that tool is timed on the same files.
"""

import argparse
import io
import json
import subprocess
import sys
import tempfile
from collections.abc import Callable
from contextlib import chdir
from functools import partial
from pathlib import Path

import skimage.data
from cascadexml.trainer import load_training_data
from PIL import Image

from benchmarks.commands import seconds
from cascadexml.formats.labels import read_labels

WIDTH, HEIGHT = 320, 240
BOXES = [(10 + 60 * (index % 5), 20 + 100 * (index // 5), 50, 50) for index in range(10)]


def write_images(count: int) -> list[str]:
    """Each differs from the rest, since copies would be left out."""
    Path("images").mkdir()
    photo = io.BytesIO()
    Image.fromarray(skimage.data.astronaut()[:HEIGHT, 100 : 100 + WIDTH]).save(photo, "JPEG")
    names = [f"images/{index}.jpg" for index in range(count)]
    for name in names:
        Path(name).write_bytes(photo.getvalue() + name.encode())
    return names


def write_opencv(names: list[str]) -> str:
    numbers = " ".join(str(number) for box in BOXES for number in box)
    Path("info.dat").write_text("".join(f"{name} {len(BOXES)} {numbers}\n" for name in names))
    return "info.dat"


def write_voc(names: list[str]) -> str:
    objects = "".join(
        f"<object><name>thing</name><difficult>0</difficult><bndbox><xmin>{x + 1}</xmin>"
        f"<ymin>{y + 1}</ymin><xmax>{x + w}</xmax><ymax>{y + h}</ymax></bndbox></object>"
        for x, y, w, h in BOXES
    )
    Path("Annotations").mkdir()
    for name in map(Path, names):
        text = f"<annotation><filename>{name.name}</filename>{objects}</annotation>"
        Path(f"Annotations/{name.stem}.xml").write_text(text)
    return "Annotations"


def write_coco(names: list[str]) -> str:
    document = {
        "images": [{"id": index, "file_name": name} for index, name in enumerate(names)],
        "categories": [{"id": 1, "name": "thing"}],
        "annotations": [
            {"image_id": index, "category_id": 1, "bbox": box, "iscrowd": 0}
            for index in range(len(names))
            for box in BOXES
        ],
    }
    Path("coco.json").write_text(json.dumps(document))
    return "coco.json"


def write_yolo(names: list[str]) -> str:
    rows = "".join(
        f"0 {(x + w / 2) / WIDTH:.6f} {(y + h / 2) / HEIGHT:.6f} {w / WIDTH:.6f} {h / HEIGHT:.6f}\n"
        for x, y, w, h in BOXES
    )
    Path("labels").mkdir()
    for name in names:
        Path(f"labels/{Path(name).stem}.txt").write_text(rows)
    Path("data.yaml").write_text("train: images\nnames: [thing]\n")
    return "data.yaml"


def write_imglab(names: list[str]) -> str:
    boxes = "".join(f"<box top='{y}' left='{x}' width='{w}' height='{h}'/>" for x, y, w, h in BOXES)
    images = "".join(f"<image file='{name}'>{boxes}</image>" for name in names)
    Path("imglab.xml").write_text(f"<dataset><images>{images}</images></dataset>")
    return "imglab.xml"


def report(name: str, count: int, job: Callable[[], object]) -> None:
    taken = seconds(job)
    print(f"{name:44}{count:9,}{taken:9.2f}{taken / count * 1e6:10.1f}", flush=True)


def time_createsamples(names: list[str], tools: dict[str, list[str]]) -> None:
    count = len(names) * len(BOXES)
    Image.fromarray(skimage.data.camera()[60:200, 160:300]).save("object.png")
    Path("bg.txt").write_text("\n".join(names) + "\n")
    jobs = [
        ("-info", "-info info.dat -vec out.vec", count),
        ("-img", "-img object.png -bg bg.txt -vec out.vec", count),
        ("-img -info", "-img object.png -bg bg.txt -info scenes/info.dat", len(names) // 10),
    ]
    for name, flags, number in jobs:
        for tool, program in tools.items():
            command = [*program, *flags.split(), "-num", str(number)]
            run = partial(subprocess.run, command, check=True, capture_output=True)
            report(f"{tool} {name}", number, run)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", type=Path)
    peer = parser.parse_args().peer
    tools = {"cascadexml createsamples": [sys.executable, "-m", "cascadexml", "createsamples"]}
    if peer:
        tools["opencv_createsamples"] = [str(peer.absolute() / "opencv_createsamples")]

    load_training_data([skimage.data.camera()], skimage.data.coffee())  # loads the kernels
    print(f"{'':44}{'boxes':>9}{'s':>9}{'µs each':>10}")
    for count in (1_000, 100_000):
        with tempfile.TemporaryDirectory() as folder, chdir(folder):
            names = write_images(count // len(BOXES))
            for write in (write_opencv, write_coco, write_imglab, write_yolo, write_voc):
                name = write.__name__.removeprefix("write_")
                report(f"read_labels, {name}", count, partial(read_labels, write(names)))
            report("load_training_data", count, partial(load_training_data, "info.dat"))
            time_createsamples(names, tools)


if __name__ == "__main__":
    main()
