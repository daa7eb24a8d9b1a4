"""One small data set, written in each label format."""

import json

import numpy as np
from PIL import Image

SIZE = 200, 100
# image name: (class, box) for each object
SCENES = {
    "a.png": [("cat", (20, 10, 40, 30)), ("dog", (100, 50, 60, 40))],
    "b 2.png": [("cat", (10, 20, 50, 50)), ("cat", (120, 30, 40, 60))],
    "c.png": [],
}
CATS = {name: [list(b) for kind, b in marks if kind == "cat"] for name, marks in SCENES.items()}
CLASSES = ["dog", "cat"]


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return path


def noise(size, seed=0):
    return np.random.default_rng(seed).integers(0, 256, size[::-1], dtype=np.uint8)


def save(path, pixels):
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(pixels).save(path)
    return path


def write_images(folder):
    for seed, name in enumerate(SCENES):
        save(folder / name, noise(SIZE, seed))


def opencv_list(root):
    write_images(root / "img")
    lines = [
        " ".join([f"img/{name}", str(len(boxes)), *(str(n) for box in boxes for n in box)])
        for name, boxes in CATS.items()
    ]
    return write(root / "info.dat", "\n".join(lines) + "\n")


def voc_object(kind, box, extra=""):
    x, y, width, height = box
    return (
        f"<object><name>{kind}</name>{extra}<bndbox><xmin>{x + 1}</xmin><ymin>{y + 1}</ymin>"
        f"<xmax>{x + width}</xmax><ymax>{y + height}</ymax></bndbox></object>"
    )


def voc_file(name, objects, size=SIZE):
    return (
        f"<annotation><filename>{name}</filename><size><width>{size[0]}</width>"
        f"<height>{size[1]}</height></size>{''.join(objects)}</annotation>"
    )


def voc(root):
    write_images(root / "JPEGImages")
    for name, marks in SCENES.items():
        text = voc_file(name, [voc_object(*mark) for mark in marks])
        write(root / "Annotations" / name.replace(".png", ".xml"), text)
    return root


def coco_document():
    images = [{"id": i, "file_name": n, "width": 200, "height": 100} for i, n in enumerate(SCENES)]
    annotations = [
        {"image_id": index, "category_id": CLASSES.index(kind) + 1, "bbox": list(box)}
        for index, marks in enumerate(SCENES.values())
        for kind, box in marks
    ]
    categories = [{"id": index + 1, "name": name} for index, name in enumerate(CLASSES)]
    return {"images": images, "annotations": annotations, "categories": categories}


def coco(root):
    write_images(root / "train2017")
    write(root / "annotations/instances_train2017.json", json.dumps(coco_document()))
    return root


def write_yolo_rows(folder):
    for name, marks in SCENES.items():
        rows = [
            f"{CLASSES.index(kind)} {(x + w / 2) / 200} {(y + h / 2) / 100} {w / 200} {h / 100}\n"
            for kind, (x, y, w, h) in marks
        ]
        write(folder / name.replace(".png", ".txt"), "".join(rows))


def darknet_folder(root):
    write_images(root)
    write_yolo_rows(root)
    write(root / "classes.txt", "dog\ncat\n")
    return root


def darknet_data_file(root):
    write_images(root / "obj")
    write_yolo_rows(root / "obj")
    write(root / "obj.names", "dog\ncat\n")
    write(root / "train.txt", "".join(f"data/obj/{name}\n" for name in SCENES))
    return write(root / "obj.data", "classes = 2\ntrain = data/train.txt\nnames = data/obj.names\n")


def ultralytics(root):
    write_images(root / "images/train")
    write_yolo_rows(root / "labels/train")
    text = "path: ../datasets/pets\ntrain: images/train\ntest:\nnames:\n  0: dog\n  1: cat\n"
    return write(root / "data.yaml", text)


def roboflow(root):
    write_images(root / "train/images")
    write_yolo_rows(root / "train/labels")
    write(root / "data.yaml", "train: ../train/images\nnc: 2\nnames: ['dog', 'cat']\n")
    return root


def imglab(root):
    write_images(root / "img")
    images = "".join(
        f"<image file='img/{name}'>"
        + "".join(
            f"<box top='{y}' left='{x}' width='{w}' height='{h}'><label>{kind}</label></box>"
            for kind, (x, y, w, h) in marks
        )
        + "</image>\n"
        for name, marks in SCENES.items()
    )
    header = "<?xml version='1.0' encoding='ISO-8859-1'?>\n"
    return write(root / "pets.xml", f"{header}<dataset><images>{images}</images></dataset>")


WITH_CLASSES = [voc, coco, darknet_folder, darknet_data_file, ultralytics, roboflow, imglab]
