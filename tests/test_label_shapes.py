"""What is particular to the exports of each labelling tool."""

import json
from pathlib import Path

import label_files as files
import pytest
from label_files import CATS, boxes_of, studio_result, studio_task, write

from cascadexml.errors import DatasetError
from cascadexml.formats.labels import read_labels

BOX = [20, 10, 40, 30]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    files.save(Path("a.png"), files.noise(files.SIZE))


def boxes_in(name, content, label=None):
    path = write(Path(name), content if isinstance(content, str) else json.dumps(content))
    return boxes_of(read_labels(path, label))["a.png"]


class TestCSV:
    @pytest.mark.parametrize(
        "text",
        [
            "filename;class;xmin;ymin;xmax;ymax\r\na.png;cat;20,0;10,00;60;40\r\n;;;;;\r\n",
            'sep=;\n"File Name";"X Min";"Y Min";"X Max";"Y Max"\n"a.png";"20";"10";"60";"40"',
            "Our cats,,,,\n\n,filename, xmin, ymin, xmax, ymax\n0,a.png, 20, 10, 60, 40\n",
            "image\tx\ty\twidth\theight\na.png\t20\t10\t40\t30\n",
            "image_name,width,height,x0,y0,x1,y1\na.png,200,100,20,10,60,40\n",
            "Filename;Width;Height;Roi.X1;Roi.Y1;Roi.X2;Roi.Y2\na.png;200;100;20;10;60;40\n",
            "frame,xmin,xmax,ymin,ymax,class_id\na.png,20,60,10,40,1\n",
            "ImageID,LabelName,XMin,XMax,YMin,YMax\na,cat,0.1,0.3,0.1,0.4\n",
        ],
    )
    def test_as_spreadsheets_and_scripts_save_it(self, text):
        assert boxes_in("labels.csv", text) == [BOX]

    @pytest.mark.parametrize(
        ("row", "cause"),
        [
            ('a.png,20,10,"1,060",40', "thousands separator: 1,060"),
            ("a.png,20,5,10,60,40", "more cells than the header"),
            ("a.png,20,,60,40", "ymin is missing"),
            ("a.png,20,10,60,40\n,1,2,3,4", "line 3 has a box, but names no image"),
        ],
    )
    def test_an_unclear_row_is_not_guessed_at(self, row, cause):
        with pytest.raises(DatasetError, match=cause):
            boxes_in("labels.csv", f"filename,xmin,ymin,xmax,ymax\n{row}\n")

    @pytest.mark.parametrize(
        ("text", "cause"),
        [
            ("filename,width,height,xmin,ymin,xmax\na.png,200,100,20,10,60", "no known format"),
            ("image,x1,y1,x2,y2,x3,y3\na.png,20,10,60,11,40,40", "no known format"),
            ("image,x0,y0,x1,y1,x2,y2\na.png,20,10,60,11,40,40", "no known format"),
            ("a.png,20,10,60,40,cat", "needs a header"),
            ("image,x,y,w,h\na.png,0.2,0.25,0.2,0.3", "corner or its centre"),
            ("image,label,x,y,w,h\na.png,cat,,,,", "is missing"),
        ],
    )
    def test_unclear_columns_are_not_guessed_at(self, text, cause):
        with pytest.raises(DatasetError, match=cause):
            boxes_in("labels.csv", text)


@pytest.mark.parametrize(
    ("kind", "points", "box"),
    [
        ("polygon", [[20, 20], [60, 10], [30, 40]], BOX),
        ("circle", [[50, 50], [53, 54]], [45, 45, 10, 10]),
    ],
)
def test_labelme_shapes_and_their_landmarks(kind, points, box):
    eye = {"label": "eye", "points": [[30, 20]], "shape_type": "point"}
    shapes = [{"label": "cat", "points": points, "shape_type": kind}, eye]
    assert boxes_in("a.json", files.labelme_file("..\\old\\a.png", shapes)) == [box]


@pytest.mark.parametrize(
    "shape",
    [
        {"name": "polygon", "all_points_x": [20, 60, 30], "all_points_y": [20, 10, 40]},
        {"name": "ellipse", "cx": 40, "cy": 25, "rx": 15, "ry": 20, "theta": 1.5707963268},
    ],
)
def test_via_shapes_and_ticked_classes(shape):
    region = {"shape_attributes": shape, "region_attributes": {"animal": {"cat": True}}}
    document = {"a.png9": {"filename": "a.png", "regions": {"0": region}}}
    assert boxes_in("via.json", document, "cat") == [BOX]


@pytest.mark.parametrize(
    ("xy", "box"),
    [
        ([3, 50, 50, 5], [45, 45, 10, 10]),
        ([4, 40, 25, 20, 15], BOX),
        ([7, 20, 20, 60, 10, 30, 40], BOX),
        ([8, 20, 20, 40, 10, 60, 30, 30, 40], BOX),
        ([9, 53, 54, 46, 53, 50, 45], [45, 45, 10, 10]),
    ],
)
def test_the_shapes_of_via_3(xy, box):
    region = {"vid": "1", "xy": xy, "av": {}}
    project = {"attribute": {}, "file": {"1": {"fname": "a.png"}}, "metadata": {"r": region}}
    assert boxes_in("via.json", project) == [box]


def test_the_csv_of_via_3():
    found = boxes_of(read_labels(files.via_3_csv(Path("set")), "cat"))
    assert found == {name: boxes for name, boxes in CATS.items() if boxes}


class TestCVAT:
    @pytest.mark.parametrize(
        "shape",
        [
            'box xtl="25" ytl="5" xbr="55" ybr="45" rotation="90"',
            'polygon points="20,20;60,10;30,40"',
            'ellipse cx="40" cy="25" rx="20" ry="15"',
            'mask rle="1, 2" left="20" top="10" width="40" height="30"',
        ],
    )
    def test_shapes(self, shape):
        text = f'<annotations><image name="a.png"><{shape} label="cat"/></image></annotations>'
        assert boxes_in("annotations.xml", text) == [BOX]

    def test_tracks_label_the_frames_that_they_are_inside(self):
        for frame in range(2):
            files.save(Path(f"set/images/frame_00000{frame}.PNG"), files.noise(files.SIZE))
        boxes = "".join(
            f'<box frame="{n}" outside="{n}" xtl="20" ytl="10" xbr="60" ybr="40"/>' for n in (0, 1)
        )
        write(Path("set/a.xml"), f'<annotations><track label="cat">{boxes}</track></annotations>')
        assert boxes_of(read_labels("set")) == {"frame_000000.PNG": [BOX]}

    def test_frames_of_another_size_than_the_video_are_refused(self):
        files.save(Path("frame_000000.png"), files.noise(files.SIZE))
        size = "<original_size><width>400</width><height>200</height></original_size>"
        track = '<track><box frame="0" xtl="20" ytl="10" xbr="60" ybr="40"/></track>'
        with pytest.raises(DatasetError, match="labelled at 400x200"):
            boxes_in("a.xml", f"<annotations><meta><task>{size}</task></meta>{track}</annotations>")

    def test_subsets_are_splits(self):
        path = files.cvat(Path("set"))
        text = path.read_text().replace("<image ", '<image subset="Train" ')
        write(path, text.replace('"Train" name="c', '"Validation" name="c'))
        assert read_labels(path, "cat").splits == {"train": 2, "val": 1}


class TestLabelStudio:
    RECTANGLE = studio_result({"x": 10, "y": 10, "width": 20, "height": 30})

    @pytest.mark.parametrize(
        "name",
        [
            "/data/upload/3/0a1b2c3d-a.png",
            "/data/local-files/?d=pets%5Ca.png",
            "https://example.com/pets/a.png?token=1.jpg",
            "s3://bucket/a.png",
        ],
    )
    def test_the_servers_names(self, name):
        assert boxes_in("tasks.json", [studio_task(name, [self.RECTANGLE])]) == [BOX]

    @pytest.mark.parametrize(
        "value",
        [
            {"x": 30, "y": 10, "width": 15, "height": 40, "rotation": 90},
            {"points": [[10, 20], [30, 10], [15, 40]]},
            {"x": 20, "y": 25, "radiusX": 10, "radiusY": 15},
        ],
    )
    def test_shapes_with_their_class_in_a_result_apart(self, value):
        results = [{"id": "r", **studio_result(each)} for each in (value, {"labels": ["cat"]})]
        assert boxes_in("tasks.json", [studio_task("a.png", results)], "cat") == [BOX]

    def test_the_minimal_export(self):
        region = {**self.RECTANGLE, **self.RECTANGLE["value"], "rectanglelabels": ["cat"]}
        assert boxes_in("min.json", [{"image": "a.png", "id": 1, "label": [region]}]) == [BOX]

    def test_the_csv_export(self):
        regions = json.dumps([{**self.RECTANGLE, **self.RECTANGLE["value"]}]).replace('"', '""')
        text = f'"annotation_id","annotator","id","image","label"\n1,"1",1,"a.png","{regions}"\n'
        assert boxes_in("result.csv", text) == [BOX]

    @pytest.mark.parametrize(
        ("annotations", "cause"), [([], "not annotated"), ([[RECTANGLE], []], "annotations differ")]
    )
    def test_a_task_in_doubt_is_no_background(self, annotations, cause):
        with pytest.raises(DatasetError, match=cause):
            boxes_in("tasks.json", [studio_task("a.png", *annotations)])


class TestLongYOLORows:
    @pytest.mark.parametrize(
        ("row", "box"),
        [
            (".7 .5 .1 .2 .68 .45 .72 .45 .7 .5 .68 .55 .72 .55", [130, 40, 20, 20]),
            (".5 .5 .5 .6 .4 .4 2 .6 .4 2", [50, 20, 100, 60]),
            (".5 .5 .5 .6 -1 -1 -1 -1", [50, 20, 100, 60]),
            (".5 .5 .6 .5 .6 .6 .5 .6", [100, 50, 20, 10]),
        ],
    )
    def test_landmarks_and_outlines_are_told_apart(self, row, box):
        assert boxes_in("a.txt", f"0 {row}") == [box]

    def test_the_description_settles_rows_that_could_be_either(self):
        row = "0 .5 .5 .5 .6 .4 .4 .6 .4 .5 .5 .42 .65 .58 .65"
        with pytest.raises(DatasetError, match="outlines, or boxes with landmarks"):
            boxes_in("a.txt", row)
        write(Path("data.yaml"), "nc: 1\nkpt_shape: [5, 2]")
        assert boxes_in("a.txt", row) == [[50, 20, 100, 60]]


@pytest.mark.parametrize("encoding", ["utf-8", "latin-1"])
def test_imglab_names_under_its_latin_1_header(encoding):
    path = files.imglab(Path("set"))
    Path("set/img/a.png").rename("set/img/é.png")
    write(path, path.read_text().replace("a.png", "é.png").encode(encoding))
    labels = read_labels(path, "cat")
    assert (boxes_of(labels)["é.png"], labels.problems) == (CATS["a.png"], ())
