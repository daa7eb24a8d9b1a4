"""The rules that hold for every format: finding images, splits, and accounting for files."""

import json
import os
import pickle
import re
import shutil
import unicodedata
from pathlib import Path

import label_files as files
import pytest
from label_files import CATS, boxes_of, write
from PIL import Image

from cascadexml.errors import DatasetError
from cascadexml.formats.labels import find_labels, read_labels
from cascadexml.formats.names import split_of
from cascadexml.formats.problems import summarise
from cascadexml.images import read_grey
from cascadexml.limits import MAX_LABEL_FILE_BYTES

BOX = [20, 10, 40, 30]
ROW = "0 0.2 0.25 0.2 0.3\n"
PIXELS = files.noise(files.SIZE)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def images(*names):
    for name in names:
        files.save(Path(name), PIXELS)


def voc(path, name=None, box=BOX):
    text = files.voc_file(name or f"{Path(path).stem}.png", [files.voc_object("cat", box)])
    return write(Path(path), text)


def table(path, *names, box="20,10,60,40"):
    rows = "".join(f"{name},cat,{box}\n" for name in names)
    return write(Path(path), f"filename,class,xmin,ymin,xmax,ymax\n{rows}")


def paths(labels):
    return sorted(image.path.as_posix() for image in labels.images)


def said(labels):
    return "\n".join(labels.problems).replace(os.sep, "/")


class TestFindingImages:
    def test_copies_in_another_folder_are_neither_used_nor_forgotten(self):
        images("set/images/a.png", "set/drawn/a.png", "set/drawn/b.png")
        voc("set/annotations/a.xml")
        voc("set/annotations/b.xml")
        labels = read_labels("set")
        assert paths(labels) == ["set/images/a.png"]
        assert "b.xml: skipped, no such image: b.png" in said(labels)
        assert "drawn/a.png: skipped, it has no Pascal VOC labels [2 in all" in said(labels)

    @pytest.mark.parametrize(
        "make", [lambda: voc("set/a.xml"), lambda: table("set/a.csv", "a.png")]
    )
    def test_two_images_that_fit_equally_are_named_and_a_folder_settles_it(self, make):
        images("set/raw/a.png", "set/drawn/a.png")
        make()
        with pytest.raises(DatasetError, match=r"drawn.a\.png or set.raw.a\.png; give --images"):
            read_labels("set")
        assert paths(read_labels("set", images="set/raw")) == ["set/raw/a.png"]

    @pytest.mark.parametrize(
        "name",
        [
            "shots/CAFÉ.PNG",
            "SHOTS/café.png",
            unicodedata.normalize("NFD", "shots/café.png"),
            "D:\\work\\shots\\café.png",
            "/content/drive/café.png",
            "shots/café.jpg",
            "café.png",
        ],
    )
    def test_a_loose_match_is_reported(self, name):
        images("set/shots/café.png")
        table("set/labels.csv", name)
        labels = read_labels("set")
        assert [image.path.samefile("set/shots/café.png") for image in labels.images] == [True]
        assert "is taken to be" in said(labels) or Path("set", name).exists()

    def test_a_missing_image_does_not_take_anothers_place(self):
        images("set/day/1.png", "set/day/2.png", "set/empty/3.png")
        table("set/labels.csv", "day/1.png", "day/3.png", "night/2.png", "day/2.png")
        labels = read_labels("set")
        assert boxes_of(labels) == {"1.png": [BOX], "2.png": [BOX]}
        assert "no such image: day/3.png; set/empty/3.png is not taken for it" in said(labels)
        assert "line 4 (night/2.png; set/day/2.png is not taken for it)" in said(labels)

    def test_a_split_settles_which_namesake_is_meant(self):
        images("set/images/train/1.png", "set/images/test/1.png")
        table("set/data/train_labels.csv", "1.png")
        table("set/data/test_labels.csv", "1.png")
        assert paths(read_labels("set")) == ["set/images/train/1.png"]
        assert paths(read_labels("set", purpose="evaluation")) == ["set/images/test/1.png"]
        assert paths(read_labels("set/data")) == ["set/images/train/1.png"]

    def test_a_named_file_finds_its_own_split_among_namesakes(self):
        images("set/train2017/1.png", "set/val2017/1.png")
        path = table("set/annotations/instances_val2017.csv", "1.png")
        assert paths(read_labels(path)) == ["set/val2017/1.png"]

    def test_a_split_settles_it_at_any_depth(self):
        images("set/Training/cam/1.png", "set/Testing/cam/1.png")
        path = table("set/train.csv", "cam/1.png")
        assert paths(read_labels(path)) == ["set/Training/cam/1.png"]

    def test_a_validation_file_may_name_images_in_the_training_folder(self):
        images("set/train/a.png", "set/train/b.png")
        table("set/train.csv", "a.png")
        table("set/val.csv", "b.png")
        assert paths(read_labels("set", purpose="evaluation")) == ["set/train/b.png"]

    def test_labels_whose_images_are_missing_do_not_go_to_another_folders(self):
        images("set/images/day/1.png", "set/images/day/2.png")
        voc("set/labels/day/1.xml")
        voc("set/labels/night/2.xml")
        assert paths(read_labels("set")) == ["set/images/day/1.png"]

    @pytest.mark.parametrize(
        ("image", "label"),
        [("train{}/images", "train{}/labels"), ("cam{}_images", "cam{}_labels"), ("{}/a", "{}/b")],
    )
    def test_namesakes_go_with_the_most_alike_folder(self, image, label):
        for number in (1, 2):
            images(f"set/{image.format(number)}/a.png")
            voc(f"set/{label.format(number)}/a.xml", box=(number, 0, 9, 9))
        found = {
            each.path.parent.as_posix(): each.boxes[0, 0] for each in read_labels("set").images
        }
        assert found == {f"set/{image.format(number)}": number for number in (1, 2)}

    def test_a_name_that_differs_in_suffix_does_not_add_its_boxes_to_another_image(self):
        images("set/a.png")
        write(table("set/a.csv", "a.png"), Path("set/a.csv").read_text() + "a.jpg,cat,1,1,9,9")
        assert boxes_of(read_labels("set")) == {"a.png": [BOX]}

    def test_the_working_folder_comes_after_the_usual_places(self):
        images("a.png", "b.png", "set/images/a.png")
        path = table("set/annotations/boxes.csv", "a.png", "b.png")
        assert paths(read_labels(path)) == ["b.png", "set/images/a.png"]

    @pytest.mark.parametrize("name", ["0f6142fb-b_2", "0f6142fb__b%202", "b%202"])
    def test_names_as_a_labelling_server_changes_them(self, name):
        images("set/images/b 2.png")
        write(Path(f"set/labels/{name}.txt"), ROW)
        labels = read_labels("set")
        assert boxes_of(labels) == {"b 2.png": [BOX]}
        assert "is taken to be" in said(labels)

    @pytest.mark.parametrize("given", ["set/train_images", "set/list.txt"])
    def test_scenes_given_without_their_labels_are_not_crops(self, given):
        images("set/train_images/a.png", "set/train_images/b.png", "set/test_images/c.png")
        write(Path("set/list.txt"), "train_images/a.png")
        voc("set/train_annotations/a.xml")
        voc("set/test_annotations/c.xml")
        assert boxes_of(read_labels(given)) == {"a.png": [BOX]}


class TestTwoLabelFiles:
    def test_a_backup_that_differs_is_named_and_naming_one_settles_it(self):
        images("set/a.png")
        path = table("set/labels.csv", "a.png")
        table("set/labels (1).csv", "a.png", box="21,10,60,40")
        with pytest.raises(DatasetError, match=r"labels \(1\)\.csv and set.labels\.csv label"):
            read_labels("set")
        assert boxes_of(read_labels(path)) == {"a.png": [BOX]}

    def test_an_equal_one_counts_once(self):
        images("set/a.png")
        shutil.copy(table("set/labels.csv", "a.png"), "set/old.csv")
        labels = read_labels("set")
        assert boxes_of(labels) == {"a.png": [BOX]}
        assert "old.csv: repeats labels" in said(labels)

    def test_a_second_format_must_agree_and_may_give_the_splits(self):
        for name in "ab":
            images(f"set/{name}.png")
            voc(f"set/{name}.xml")
        table("set/pets_train.csv", "a.png", box="21,11,60,40")
        table("set/pets_test.csv", "b.png", box="21,11,60,40")
        labels = read_labels("set")
        assert (labels.format, boxes_of(labels)) == ("Pascal VOC", {"a.png": [BOX]})
        table("set/pets_train.csv", "a.png", box="90,11,160,40")
        with pytest.raises(DatasetError, match=r"a\.xml and set.pets_train\.csv"):
            read_labels("set")
        assert len(read_labels("set/*.xml").images) == 2


class TestSplits:
    @pytest.mark.parametrize(
        ("name", "split"),
        [
            ("Training", "train"),
            ("instances_val2017", "val"),
            ("TestImages", "test"),
            ("obj_train_data", "train"),
            ("trainset", "train"),
            ("train_val", "trainval"),
            ("train_station", ""),
            ("test tubes", ""),
            ("trains", ""),
            ("contest", ""),
            ("train_车站", ""),
        ],
    )
    def test_a_split_is_a_whole_name(self, name, split):
        assert split_of(name) == split

    def test_places_are_not_splits(self):
        for place in ("train_station", "test_track", "yard"):
            images(f"set/{place}/1.png")
            voc(f"set/{place}/1.xml")
        assert len(read_labels("set").images) == 3

    def test_the_only_split_is_trained_on_whatever_its_name(self):
        files.voc(Path("set"))
        write(Path("set/ImageSets/Main/default.txt"), "a\nb 2\n")
        labels = read_labels("set", "cat")
        assert (labels.split, len(labels.images)) == ("default", 2)
        assert "c.png: skipped, it is in no split" in said(labels)

    def test_each_year_of_voc_keeps_its_own_lists_and_images(self):
        for year, split in ("VOC2007", "test"), ("VOC2012", "train"):
            images(f"set/{year}/JPEGImages/1.png", f"set/{year}/SegmentationClass/1.png")
            voc(f"set/{year}/Annotations/1.xml")
            write(Path(f"set/{year}/ImageSets/Main/{split}.txt"), "1")
        assert paths(read_labels("set")) == ["set/VOC2012/JPEGImages/1.png"]
        labels = read_labels("set/VOC2012", images="set/VOC2007/JPEGImages")
        assert (paths(labels), labels.split) == (["set/VOC2007/JPEGImages/1.png"], "train")

    def test_vocs_lists_name_label_files_and_may_have_flags(self):
        images("set/JPEGImages/x.png", "set/JPEGImages/y.png")
        voc("set/Annotations/a.xml", "x.png")
        voc("set/Annotations/b.xml", "y.png")
        write(Path("set/ImageSets/Main/train.txt"), "a")
        write(Path("set/ImageSets/Main/cat_test.txt"), "b -1")
        assert paths(read_labels("set")) == ["set/JPEGImages/x.png"]
        assert paths(read_labels("set", split="cat_test")) == ["set/JPEGImages/y.png"]

    @pytest.mark.parametrize("only_in", [None, "set/JPEGImages"])
    def test_a_named_voc_list_gives_its_label_files_images_in_its_order(self, only_in):
        images(*(f"set/JPEGImages/{name}.png" for name in "xybd"))
        for label, image in ("a", "x.png"), ("b", "y.png"), ("c", "y.png"), ("d", "d.png"):
            voc(f"set/Annotations/{label}.xml", image)
        path = write(Path("set/ImageSets/Main/cat_val.txt"), "c 1\nb -1\na 1\ngone 1")
        labels = read_labels(path, images=only_in)
        assert [image.path.name for image in labels.images] == ["y.png", "b.png", "x.png"]
        assert said(labels) == f"{path.as_posix()}, line 4: skipped, no such file: gone 1"

    def test_a_shared_image_is_not_trained_on(self):
        images("set/a.png", "set/b.png", "set/c.png")
        table("set/train.csv", "a.png", "b.png")
        table("set/valid.csv", "b.png", "c.png")
        labels = pickle.loads(pickle.dumps(read_labels("set")))
        assert paths(labels) == ["set/a.png"]
        assert paths(labels.validation()) == ["set/b.png", "set/c.png"]
        assert "b.png: left out of train, since it is in val too" in said(labels)

    def test_a_validation_split_that_is_the_training_split_is_none(self):
        path = files.ultralytics(Path("set"))
        write(path, path.read_text() + "val: images/train\n")
        labels = read_labels(path, "cat")
        assert (boxes_of(labels), labels.validation(), labels.splits) == (CATS, None, {"train": 3})

    def test_a_broken_training_file_does_not_hand_over_to_the_test_split(self):
        files.coco(Path("set"))
        Path("set/train2017").rename("set/test2017")
        path = Path("set/annotations/instances_train2017.json")
        shutil.copy(path, path.with_name("instances_test2017.json"))
        write(path, path.read_text()[:-9])
        with pytest.raises(DatasetError, match="not valid JSON"):
            read_labels("set", "cat")


class TestUltralytics:
    @pytest.fixture(autouse=True)
    def data_set(self, folder):
        for split in ("train", "val"):
            images(f"datasets/pets/images/{split}/{split}.png")
            write(Path(f"datasets/pets/labels/{split}/{split}.txt"), ROW)

    @pytest.mark.parametrize(
        ("place", "text"),
        [
            ("pets.yaml", "path: pets\ntrain: images/train\nval: images/val"),
            ("cfg/pets.yaml", "path: datasets/pets\ntrain: [images/train]\nval: images/val"),
            ("datasets/pets/d.yaml", "train: /content/x/train/images\nval: C:\\x\\valid\\images"),
            ("datasets/pets/d.yaml", "Train: /content/x/images/train\nValidation: images/val"),
            ("datasets/pets/d.yaml", "train: /content/x/train/images\nval: images/val"),
            ("datasets/pets/d.yaml", "train: ../images/train\nval: images/val\ntest: images/test"),
        ],
    )
    def test_paths_in_descriptions(self, place, text):
        path = write(Path(place), f"{text}\nnc: 1\n")
        assert boxes_of(read_labels(path, "class_0")) == {"train.png": [BOX]}
        assert boxes_of(read_labels(path, "0", purpose="evaluation")) == {"val.png": [BOX]}

    def test_a_missing_training_folder_does_not_hand_over_to_val(self):
        shutil.rmtree("datasets/pets/images/train")
        path = write(Path("datasets/pets/d.yaml"), "train: gone/all\nval: images/val\nnc: 1")
        with pytest.raises(DatasetError, match="no such folder or list: gone/all"):
            read_labels(path)

    @pytest.mark.parametrize("stray", ["b (1).txt", "b.txt.bak", "b.xml"])
    def test_an_image_whose_label_file_may_be_misnamed_is_no_background(self, stray):
        images("datasets/pets/images/train/b.png")
        assert boxes_of(read_labels("datasets/pets"))["b.png"] == []
        write(Path("datasets/pets/labels/train", stray), ROW)
        labels = read_labels("datasets/pets")
        assert list(boxes_of(labels)) == ["train.png"]
        assert stray in said(labels)

    @pytest.mark.parametrize("given", ["", "images/train", "d.yaml"])
    def test_an_image_whose_label_file_is_garbled_is_no_background(self, given):
        images("datasets/pets/images/train/b.png")
        write(Path("datasets/pets/labels/train/b.txt"), b"caf\xe9")
        write(Path("datasets/pets/d.yaml"), "train: images/train\nnc: 1")
        assert list(boxes_of(read_labels(Path("datasets/pets", given)))) == ["train.png"]

    def test_only_a_folder_called_labels_makes_the_other_images_backgrounds(self):
        images("set/a.png", "set/b.png")
        write(Path("set/exported/a.txt"), ROW)
        assert boxes_of(read_labels("set")) == {"a.png": [BOX]}

    @pytest.mark.parametrize("name", ["b.TXT", "B.txt", "b.png.txt"])
    def test_a_label_file_spelt_otherwise_is_read(self, name):
        images("datasets/pets/images/train/b.png")
        write(Path("datasets/pets/labels/train", name), ROW)
        assert boxes_of(read_labels("datasets/pets"))["b.png"] == [BOX]


class TestBoxesInDoubt:
    def test_corners_in_either_order_give_one_box(self):
        images("set/a.png")
        assert boxes_of(read_labels(table("set/a.csv", "a.png", box="60,40,20,10"))) == {
            "a.png": [BOX]
        }
        assert boxes_of(read_labels(voc("set/a.xml", box=(59, 39, -38, -28)))) == {"a.png": [BOX]}

    def test_an_image_with_an_unusable_box_gives_no_negatives_and_is_not_scored(self):
        images("a.png", "b.png", "c.png")
        lines = "a.png 2 20 10 40 30 500 9 9 9\nb.png 1 500 9 9 9\nc.png 2 20 10 40 30 25 15 0 0"
        path = write(Path("info.dat"), lines)
        ignored = {image.path.name: image.ignored.tolist() for image in read_labels(path).images}
        assert ignored == {"a.png": [[0, 0, 200, 100]], "c.png": []}
        assert paths(read_labels(path, purpose="evaluation")) == ["c.png"]

    @pytest.mark.parametrize("orientation", [5, 6, 7, 8])
    def test_labels_made_before_the_exif_rotation_are_turned(self, orientation):
        pixels, exif = PIXELS * 0, Image.Exif()
        pixels[10:40, 20:60], exif[274] = 255, orientation
        Image.fromarray(pixels).save("a.png", exif=exif)
        ((x, y, width, height),) = read_labels(voc("a.xml")).images[0].boxes.astype(int)
        assert (width, height) == (30, 40)
        assert read_grey("a.png")[y : y + height, x : x + width].min() == 255


class TestUnreadLabels:
    @pytest.mark.parametrize(
        ("name", "content"),
        [
            ("truth.txt", "a.png\n1\n20 10 40 30 0 0\n"),
            ("boxes.csv", "a.png,20,10,60,40,cat\n"),
            ("export.json", json.dumps([{"image": "a.png", "boxes": [BOX]}])),
            ("export.json", '{"images": [{"bbox": [1, 2, 3, 4'),
            ("annotations.json", ""),
            ("boxes.csv", "filename,xmin,ymin,xmax,ymax\n"),
            ("truth.mat", "MATLAB"),
            ("a.seg", "x"),
            ("a.txt", "cat 20 10 60 40"),
        ],
    )
    def test_images_beside_them_are_not_crops(self, name, content):
        images("set/a.png")
        write(Path("set", name), content)
        with pytest.raises(DatasetError, match=name):
            find_labels("set")

    def test_nor_are_images_beside_masks_or_beside_a_file_that_names_them(self):
        images("set/images/a.png", "set/masks/a.png")
        with pytest.raises(DatasetError, match="masks: may be labels"):
            find_labels("set")
        write(Path("set/prices.txt"), "1 2 3 4")
        assert find_labels("set/images") is None
        write(Path("set/truth.txt"), "images/a.png\n1\n1 2 3 4")
        with pytest.raises(DatasetError, match=r"truth\.txt"):
            find_labels("set/images")

    @pytest.mark.parametrize(
        ("given", "name", "content"),
        [
            ("set/frames", "Annotations/a (1).xml", "<annotation/>"),
            ("set/frames", "drawn by hand/a (1).txt", ROW),
            ("set/frames", "export.json", json.dumps([{"image": "a (1).png", "boxes": [BOX]}])),
            ("set/frames", "info.dat", "frames/a (1).png 1 20 10 40 30"),
            ("set/frames/train", "meta/train.csv", "a (1).png,20,10,60,40"),
            ("set/train/images", "annotations/train.csv", "a (1).png,20,10,60,40"),
            ("set/train", "boxes/train/a (1).txt", ROW),
            ("set/frames/cam1", "boxes/cam1/a (1).txt", ROW),
        ],
    )
    def test_nor_is_a_folder_of_any_name_with_labels_next_to_it(self, given, name, content):
        images(f"{given}/a (1).png")
        write(Path("set", name), content)
        with pytest.raises(DatasetError, match=f"{re.escape(Path(name).name)}: may label the"):
            find_labels(given)

    def test_a_neighbours_labels_and_a_list_of_whole_images_leave_crops_alone(self):
        images("set/p/1.png", "set/scenes/1.png", "set/other/images/1.png")
        voc("set/scenes/1.xml")
        voc("set/other/labels/1.xml")
        write(Path("set/pos.lst"), "p/1.png 1 0 0 200 100")
        assert find_labels("set/p") is None

    def test_other_files_do_not_stand_in_the_way(self):
        images("set/a.png")
        write(Path("set/README.txt"), "Made in 2020, 1 2 3 4 café".encode("latin-1"))
        write(Path("set/list.txt"), "".join(f"photo {number} (1).png\n" for number in range(9)))
        write(Path("set/cascade.xml"), "<opencv_storage><a>1 2 3 4 5</a></opencv_storage>")
        write(Path("set/Thumbs.db"), bytes(range(256)))
        assert find_labels("set") is None

    @pytest.mark.parametrize("name", ["big.json", "big.xml", "big.csv", "big.txt"])
    def test_a_file_past_the_limit_is_refused(self, name):
        images("a.png")
        with Path(name).open("wb") as file:
            file.truncate(MAX_LABEL_FILE_BYTES + 1)
        for path in (name, "."):
            with pytest.raises(DatasetError, match="above the limit of 512 MiB"):
                read_labels(path)


def test_each_reason_gets_one_line_with_a_count_and_a_few_names():
    gone = [f"bg.txt, line {number}: skipped, no such file: {number}.png" for number in range(77)]
    sizes = [f"{name}: skipped, it is {size}x9" for size, name in enumerate(["a.png", "b.png"])]
    assert summarise([*gone, "c.png: skipped, it is empty", *sizes]) == [
        f"{gone[0]} [77 in all; also bg.txt, line 1 (1.png); bg.txt, line 2 (2.png); ...]",
        "c.png: skipped, it is empty",
        "a.png: skipped, it is 0x9 [2 in all; also b.png]",
    ]
