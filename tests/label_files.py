"""One small data set, written in each label format."""

import csv
import io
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


def tensorflow_csv(root):
    write_images(root / "images")
    rows = [
        f"{name},200,100,{kind},{x},{y},{x + w},{y + h}\n"
        for name, marks in SCENES.items()
        for kind, (x, y, w, h) in marks
    ]
    header = "filename,width,height,class,xmin,ymin,xmax,ymax\n"
    return write(root / "labels.csv", header + "".join(rows) + "c.png,200,100,,,,,\n")


def makesense_csv(root):
    write_images(root)
    rows = [
        f"{kind},{x},{y},{w},{h},{name},200,100\n"
        for name, marks in SCENES.items()
        for kind, (x, y, w, h) in marks
    ]
    header = "label_name,bbox_x,bbox_y,bbox_width,bbox_height,image_name,image_width,image_height\n"
    return write(root / "pets.csv", header + "".join(rows) + ",,,,,c.png,200,100\n")


def labelme_file(name, shapes):
    return json.dumps({"shapes": shapes, "imagePath": name, "imageWidth": 200, "imageHeight": 100})


def labelme(root):
    write_images(root)
    for name, marks in SCENES.items():
        shapes = [
            {"label": kind, "points": [[x + w, y], [x, y + h]], "shape_type": "rectangle"}
            for kind, (x, y, w, h) in marks
        ]
        write(root / name.replace(".png", ".json"), labelme_file(name, shapes))
    return root


def via_regions(marks):
    return [
        {
            "shape_attributes": {"name": "rect", "x": x, "y": y, "width": w, "height": h},
            "region_attributes": {"quality": "good", "Class": kind},
        }
        for kind, (x, y, w, h) in marks
    ]


def via_project(root):
    write_images(root)
    images = {f"{n}-1": {"filename": n, "regions": via_regions(m)} for n, m in SCENES.items()}
    return write(root / "via.json", json.dumps({"_via_settings": {}, "_via_img_metadata": images}))


def via_csv(root):
    write_images(root)
    text = io.StringIO()
    table = csv.writer(text, lineterminator="\n")
    table.writerow(["#filename", "file_size", "region_shape_attributes", "region_attributes"])
    for name, marks in SCENES.items():
        for region in via_regions(marks) or [{"shape": {}, "attributes": {}}]:
            table.writerow([name, 1, *map(json.dumps, region.values())])
    return write(root / "via.csv", text.getvalue())


def via_3(root):
    write_images(root)
    regions = [
        {"vid": str(index), "xy": [2, *box], "av": {"1": str(CLASSES.index(kind))}}
        for index, marks in enumerate(SCENES.values())
        for kind, box in marks
    ]
    project = {
        "attribute": {"1": {"aname": "animal", "options": dict(enumerate(CLASSES))}},
        "file": {index: {"fname": name} for index, name in enumerate(SCENES)},
        "view": {index: {"fid_list": [index]} for index in range(len(SCENES))},
        "metadata": dict(enumerate(regions)),
    }
    return write(root / "via.json", json.dumps(project))


def via_3_csv(root):
    project, text = json.loads(via_3(root).read_text()), io.StringIO()
    (root / "via.json").unlink()
    text.write(f"# Exported\n# ATTRIBUTE = {json.dumps(project['attribute'])}\n")
    text.write("# CSV_HEADER = metadata_id,file_list,flags,temporal_coordinates,")
    text.write("spatial_coordinates,metadata\n")
    for key, region in project["metadata"].items():
        cells = [project["file"][region["vid"]]["fname"]], 0, [], region["xy"], region["av"]
        csv.writer(text, lineterminator="\n").writerow([key, *map(json.dumps, cells)])
    return write(root / "via.csv", text.getvalue())


def create_ml(root):
    write_images(root)
    images = [
        {
            "image": name,
            "annotations": [
                {
                    "label": kind,
                    "coordinates": {"x": x + w / 2, "y": y + h / 2, "width": w, "height": h},
                }
                for kind, (x, y, w, h) in marks
            ],
        }
        for name, marks in SCENES.items()
    ]
    return write(root / "_annotations.createml.json", json.dumps(images))


def labelme_xml(root):
    write_images(root)
    for name, marks in SCENES.items():
        objects = "".join(
            f"<object><name>{kind}</name><deleted>{deleted}</deleted><polygon>"
            f"<pt><x>{x + deleted}</x><y>{y}</y></pt><pt><x>{x + w}</x><y>{y + h}</y></pt>"
            "</polygon></object>"
            for kind, (x, y, w, h) in marks
            for deleted in (0, 1)
        )
        size = "<imagesize><nrows>100</nrows><ncols>200</ncols></imagesize>"
        write(root / name.replace(".png", ".xml"), f"<annotation>{size}{objects}</annotation>")
    return root


def cvat(root):
    write_images(root / "images")
    images = "".join(
        f'<image name="{name}" width="200" height="100"><tag label="indoors"/>'
        + "".join(
            f'<box label="{kind}" xtl="{x}" ytl="{y}" xbr="{x + w}" ybr="{y + h}"/>'
            for kind, (x, y, w, h) in marks
        )
        + "</image>\n"
        for name, marks in SCENES.items()
    )
    return write(root / "annotations.xml", f"<annotations>{images}</annotations>")


def studio_result(value):
    return {"original_width": 200, "original_height": 100, "value": value}


def studio_task(name, *annotations):
    return {"data": {"image": name}, "annotations": [{"result": each} for each in annotations]}


def label_studio(root):
    write_images(root / "images")
    tasks = [
        studio_task(
            name.replace(" ", "%20"),
            [
                studio_result(
                    {"x": x / 2, "y": y, "width": w / 2, "height": h, "rectanglelabels": [kind]}
                )
                for kind, (x, y, w, h) in marks
            ],
        )
        for name, marks in SCENES.items()
    ]
    return write(root / "project-1.json", json.dumps(tasks))


WITH_CLASSES = [
    voc,
    coco,
    darknet_folder,
    darknet_data_file,
    ultralytics,
    roboflow,
    imglab,
    tensorflow_csv,
    makesense_csv,
    labelme,
    via_project,
    via_csv,
    via_3,
    create_ml,
    labelme_xml,
    cvat,
    label_studio,
]


def boxes_of(labels):
    return {image.path.name: image.boxes.round(6).tolist() for image in labels.images}
