"""Time reading each label format, writing lists and cutting positives, small and large.

python -m benchmarks.label_formats [FORMAT...]

Each image has ten boxes. Every reader opens each image to check its size, as "image sizes" does.
"""

import io
import json
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import chdir
from functools import partial
from pathlib import Path

import skimage.data
from cascadexml.trainer import load_training_data
from PIL import Image

from benchmarks.commands import seconds
from cascadexml.formats.labels import read_labels
from cascadexml.formats.labels.opencv import annotation_line
from cascadexml.images import image_size

SIZES = (1_000, 100_000)  # in boxes
WIDTH, HEIGHT = 320, 240
BOXES = [(10 + 60 * (index % 5), 20 + 100 * (index // 5), 50, 50) for index in range(10)]


def write_images(count: int) -> list[str]:
    """The images all differ, since training would leave out duplicates."""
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


def write_csv(names: list[str]) -> str:
    rows = "".join(
        f"{name},{WIDTH},{HEIGHT},thing,{x},{y},{x + w},{y + h}\n"
        for name in names
        for x, y, w, h in BOXES
    )
    Path("boxes.csv").write_text(f"filename,width,height,class,xmin,ymin,xmax,ymax\n{rows}")
    return "boxes.csv"


def write_labelme(names: list[str]) -> str:
    shapes = [
        {
            "label": "thing",
            "points": [[x, y], [x + w, y + h]],
            "shape_type": "rectangle",
            "flags": {},
        }
        for x, y, w, h in BOXES
    ]
    Path("labelme").mkdir()
    for name in names:
        document = {
            "shapes": shapes,
            "imagePath": f"../{name}",
            "imageWidth": WIDTH,
            "imageHeight": HEIGHT,
        }
        Path(f"labelme/{Path(name).stem}.json").write_text(json.dumps(document, indent=2))
    return "labelme"


def write_via(names: list[str]) -> str:
    regions = [
        {
            "shape_attributes": {"name": "rect", "x": x, "y": y, "width": w, "height": h},
            "region_attributes": {"class": "thing"},
        }
        for x, y, w, h in BOXES
    ]
    document = {name: {"filename": Path(name).name, "regions": regions} for name in names}
    Path("via.json").write_text(json.dumps(document))
    return "via.json"


def write_cvat(names: list[str]) -> str:
    boxes = "".join(
        f'<box label="thing" xtl="{x}.00" ytl="{y}.00" xbr="{x + w}.00" ybr="{y + h}.00"/>'
        for x, y, w, h in BOXES
    )
    size = f'width="{WIDTH}" height="{HEIGHT}"'
    images = "".join(f'<image name="{Path(name).name}" {size}>{boxes}</image>' for name in names)
    Path("cvat.xml").write_text(f"<annotations>{images}</annotations>")
    return "cvat.xml"


def write_label_studio(names: list[str]) -> str:
    results = [
        {
            "id": str(index),
            "type": "rectanglelabels",
            "original_width": WIDTH,
            "original_height": HEIGHT,
            "value": {
                "x": 100 * x / WIDTH,
                "y": 100 * y / HEIGHT,
                "width": 100 * w / WIDTH,
                "height": 100 * h / HEIGHT,
                "rotation": 0,
                "rectanglelabels": ["thing"],
            },
        }
        for index, (x, y, w, h) in enumerate(BOXES)
    ]
    tasks = [
        {
            "data": {"image": f"/data/upload/1/0a1b2c3d-{Path(name).name}"},
            "annotations": [{"result": results}],
        }
        for name in names
    ]
    Path("studio.json").write_text(json.dumps(tasks))
    return "studio.json"


def write_create_ml(names: list[str]) -> str:
    objects = [
        {"label": "thing", "coordinates": {"x": x + w / 2, "y": y + h / 2, "width": w, "height": h}}
        for x, y, w, h in BOXES
    ]
    images = [{"image": Path(name).name, "annotations": objects} for name in names]
    Path("create_ml.json").write_text(json.dumps(images))
    return "create_ml.json"


WRITERS = (
    write_opencv,
    write_coco,
    write_imglab,
    write_yolo,
    write_voc,
    write_csv,
    write_labelme,
    write_via,
    write_cvat,
    write_label_studio,
    write_create_ml,
)


def read_all_boxes(path: str, count: int) -> None:
    found = sum(len(image.boxes) for image in read_labels(path).images)
    if found != count:
        raise SystemExit(f"{path}: read {found} boxes of {count}")


def jobs(names: list[str], only: list[str]) -> Iterator[tuple[str, Callable[[], object]]]:
    yield "image sizes", lambda: list(map(image_size, names))
    for write in WRITERS:
        name = write.__name__.removeprefix("write_")
        if name in only or not only:
            yield f"read {name}", partial(read_all_boxes, write(names), len(names) * len(BOXES))
    if not only:
        yield "write opencv", lambda: [annotation_line(name, BOXES, Path()) for name in names]
        yield "load_training_data", partial(load_training_data, "info.dat")


def main() -> None:
    only = sys.argv[1:]
    if not only:
        load_training_data([skimage.data.camera()], skimage.data.coffee())  # loads the kernels
    rows: dict[str, list[float]] = {}
    for count in SIZES:
        with tempfile.TemporaryDirectory() as folder, chdir(folder):
            for name, job in jobs(write_images(count // len(BOXES)), only):
                rows.setdefault(name, []).append(seconds(job))
    print(f"{'seconds':20}", *(f"{count:8,} boxes" for count in SIZES), "  µs a box")
    for name, times in rows.items():
        each = times[-1] / SIZES[-1] * 1e6
        print(f"{name:20}", *(f"{taken:14.3f}" for taken in times), f"{each:10.1f}")


if __name__ == "__main__":
    main()
