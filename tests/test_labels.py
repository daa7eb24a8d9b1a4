import json
import shutil
from pathlib import Path

import label_files as files
import pytest
from label_files import CATS, boxes_of, write

from cascadexml.errors import DatasetError, OutputError
from cascadexml.formats.labels import find_labels, read_labels
from cascadexml.formats.labels.opencv import annotation_line


@pytest.mark.parametrize("make", files.WITH_CLASSES)
def test_every_format_gives_the_same_boxes_from_its_file_or_its_folder(make, tmp_path):
    for path in (make(tmp_path), tmp_path):
        labels = read_labels(path, "cat")
        assert boxes_of(labels) == CATS
        assert labels.problems == ()


@pytest.mark.parametrize("make", files.WITH_CLASSES)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_saved_on_windows(make, encoding, tmp_path):
    path = make(tmp_path)
    for file in tmp_path.rglob("*.*"):
        if file.suffix != ".png":
            text = file.read_text().replace("ISO-8859-1", encoding.removesuffix("-sig"))
            write(file, text.replace("\n", "\r\n").encode(encoding))
    assert boxes_of(read_labels(path, "cat")) == CATS


def test_voc_pairs_each_frame_with_the_image_of_its_own_video(tmp_path):
    videos = [f"train/video{number}" for number in range(12)]
    for number, video in enumerate(videos):
        files.save(tmp_path / f"Data/{video}/1.png", files.noise(files.SIZE))
        objects = files.voc_object("cat", (number, 0, 9, 9))
        write(tmp_path / f"Annotations/{video}/1.xml", files.voc_file("1.png", objects))
    found = {image.path.parent.name: image.boxes[0, 0] for image in read_labels(tmp_path).images}
    assert found == {f"video{number}": number for number in range(12)}


def test_a_class_must_be_chosen_when_there_are_several(tmp_path):
    files.voc(tmp_path)
    with pytest.raises(DatasetError, match=r"--label from cat \(3\), dog \(1\)"):
        read_labels(tmp_path)
    with pytest.raises(DatasetError, match="no boxes of class 'cow'"):
        read_labels(tmp_path, "cow")
    assert boxes_of(read_labels(tmp_path, "CAT")) == CATS
    assert len(boxes_of(read_labels(tmp_path, "cat, dog"))["a.png"]) == 2
    assert [read_labels(tmp_path, each).label for each in ("*", "C*")] == ["cat,dog", "cat"]


def test_a_class_that_differs_only_in_case_is_reported_and_not_mined(tmp_path):
    path = files.imglab(tmp_path)
    write(path, path.read_text().replace("dog", "Cat"))
    labels = read_labels(path, "cat")
    assert boxes_of(labels) == CATS
    assert "class 'Cat' may be a misspelling" in labels.problems[0]
    assert labels.images[0].ignored.tolist() == [[100, 50, 60, 40]]


def test_a_folder_of_plain_images_has_no_labels(tmp_path):
    files.write_images(tmp_path)
    write(tmp_path / "list.txt", "a.png\nb 2.png\n")
    assert find_labels(tmp_path) is None
    assert find_labels(tmp_path / "list.txt") is None
    with pytest.raises(DatasetError, match="no labels found"):
        read_labels(tmp_path)


class TestSplits:
    @pytest.fixture
    def voc(self, tmp_path):
        for split, names in {"train": "a", "val": "c", "trainval": "a\nc", "test": "b 2"}.items():
            write(tmp_path / f"ImageSets/Main/{split}.txt", names)
        return files.voc(tmp_path)

    @pytest.mark.parametrize("part", [".", "Annotations", "JPEGImages"])
    def test_training_leaves_the_test_split_alone(self, voc, part):
        assert list(boxes_of(read_labels(voc / part, "cat"))) == ["a.png", "c.png"]

    def test_evaluation_prefers_the_test_split(self, voc):
        assert list(boxes_of(read_labels(voc, purpose="evaluation"))) == ["b 2.png"]

    def test_without_a_test_split_val_is_kept_for_evaluation(self, voc):
        (voc / "ImageSets/Main/test.txt").unlink()
        assert read_labels(voc, "cat").split == "train"

    def test_splits_by_name(self, voc):
        assert list(boxes_of(read_labels(voc, "cat", "test,valid"))) == ["b 2.png", "c.png"]
        with pytest.raises(DatasetError, match="no split 'dev'; its splits are val, test"):
            read_labels(voc, "cat", "dev")

    def test_an_image_set_named_outright(self, voc):
        assert list(boxes_of(read_labels(voc / "ImageSets/Main/test.txt"))) == ["b 2.png"]

    @pytest.mark.parametrize("make", [files.voc, files.darknet_folder, files.imglab])
    def test_a_test_folder_is_trained_on_only_if_it_is_all_there_is(self, make, tmp_path):
        make(tmp_path / "test")
        labels = read_labels(tmp_path, "cat")
        assert boxes_of(labels) == CATS
        assert "test is its only split" in labels.problems[0]
        make(tmp_path / "Training")
        images = read_labels(tmp_path, "cat").images
        assert {image.path.relative_to(tmp_path).parts[0] for image in images} == {"Training"}


class TestOpenCVLists:
    def test_as_people_type_them(self, tmp_path):
        files.write_images(tmp_path / "img")
        text = (
            "\ufeff# cats\r\nimg\\a.png\t1\t20 10  40 30 \r\n\r\n"
            '"img/b 2.png" 1 10 20 50 50\r\nC:\\old\\img\\b 2.png 1 120 30 40 60\r\n./img/c.png 0'
        )
        labels = read_labels(write(tmp_path / "info.txt", text))
        assert boxes_of(labels) == CATS
        (note,) = labels.problems
        assert "C:/old/img/b 2.png is taken to be" in note

    def test_paths_relative_to_the_working_folder(self, tmp_path, monkeypatch):
        monkeypatch.chdir(tmp_path)
        moved = write(Path("lists/info.dat"), files.opencv_list(tmp_path).read_text())
        assert boxes_of(read_labels(moved)) == CATS

    def test_faults_are_reported_by_name(self, tmp_path):
        files.write_images(tmp_path)
        write(tmp_path / "broken.png", "not an image")
        lines = [
            "a.png 4 1 2 30 40 5 5 0 9 300 5 20 20 -10 -10 40 40",
            "b 2.png 2 1 2 30 40",
            "gone.png 1 1 2 3 4",
            "broken.png 1 1 2 3 4",
        ]
        labels = read_labels(write(tmp_path / "info.dat", "\n".join(lines)))
        assert boxes_of(labels) == {"a.png": [[1, 2, 30, 40], [-10, -10, 40, 40]]}
        expected = [
            "line 3: skipped, no such image: gone.png",
            "a.png, box 0x9 at (5, 5): skipped, it is empty",
            "a.png, box 20x20 at (300, 5): skipped, it lies outside the image",
            "line 2: skipped, wrong count for b 2.png: 2 needs 8 numbers after it, but 4 follow",
            "broken.png: skipped, ",
        ]
        for problem, text in zip(labels.problems, expected, strict=True):
            assert text in problem

    def test_an_image_with_a_faulty_line_is_left_out_whole(self, tmp_path):
        files.write_images(tmp_path)
        text = "a.png 1 1 2 30 40\na.png 2 50 50 30 40\nc.png 1 1 2 3 4\n"
        assert list(boxes_of(read_labels(write(tmp_path / "info.dat", text)))) == ["c.png"]

    @pytest.mark.parametrize("name", ["plain.png", "# 1 2.png", " é 3.png", "'quoted'.png"])
    def test_written_lines_are_read_back(self, name, tmp_path):
        image = files.save(tmp_path / name, files.noise((50, 50)))
        line = annotation_line(image, [[1, 2, 30, 40]], tmp_path)
        assert boxes_of(read_labels(write(tmp_path / "out.txt", line))) == {name: [[1, 2, 30, 40]]}

    def test_a_name_that_would_break_the_list_is_refused(self, tmp_path):
        with pytest.raises(OutputError):
            annotation_line(tmp_path / "a\nb.png", [], tmp_path)


class TestVOC:
    def test_difficult_boxes_are_ignored_and_parts_are_not_objects(self, tmp_path):
        files.voc(tmp_path)
        part = files.voc_object("head", (1, 1, 5, 5)).replace("object", "part")
        objects = [
            files.voc_object("cat", (20, 10, 40, 30), part),
            files.voc_object("cat", (90, 10, 40, 30), "<difficult> 1 </difficult>"),
            files.voc_object("dog", (9, 9, 40, 30), "<difficult>1</difficult>"),
        ]
        write(tmp_path / "Annotations/a.xml", files.voc_file("stale name.jpg", objects))
        labels = read_labels(tmp_path, "cat")
        assert boxes_of(labels) == CATS
        assert labels.images[0].ignored.tolist() == [[90, 10, 40, 30]]
        assert labels.images[0].difficult.tolist() == [True]

    @pytest.mark.parametrize(
        ("text", "cause"),
        [
            (files.voc_file("a.png", [], (400, 200)), "it is 200x100, but was labelled at 400x200"),
            (files.voc_file("a.png", [])[:-5], "not well-formed XML"),
            (files.voc_file("a.png", ["<object><name>cat</name></object>"]), "xmin is missing"),
        ],
    )
    def test_a_faulty_file_is_skipped_by_name(self, text, cause, tmp_path):
        write(files.voc(tmp_path) / "Annotations/a.xml", text)
        labels = read_labels(tmp_path, "cat")
        assert list(boxes_of(labels)) == ["b 2.png", "c.png"]
        assert cause in labels.problems[0]

    def test_a_fault_in_every_file_is_not_mistaken_for_a_wrong_class(self, tmp_path):
        files.write_images(tmp_path)
        write(tmp_path / "a.xml", files.voc_file("a.png", ["<object><name>cat</name></object>"]))
        with pytest.raises(DatasetError, match="xmin is missing"):
            read_labels(tmp_path, "cat")

    def test_entities_are_not_expanded(self, tmp_path):
        secret = write(tmp_path / "secret", "hidden")
        doctype = f'<!DOCTYPE annotation [<!ENTITY e SYSTEM "{secret.as_uri()}">]>'
        text = doctype + files.voc_file("a.png", [files.voc_object("x&e;", (1, 1, 9, 9))])
        files.write_images(tmp_path)
        assert read_labels(write(tmp_path / "a.xml", text)).label == "x"


class TestCOCO:
    def test_crowds_are_ignored_and_ids_may_be_text(self, tmp_path):
        files.write_images(tmp_path)
        document = files.coco_document()
        crowd = {"image_id": "0", "category_id": 2.0, "bbox": [0, 0, 90, 90], "iscrowd": 1}
        document["annotations"].append(crowd)
        labels = read_labels(write(tmp_path / "labels.json", json.dumps(document)), "cat")
        assert boxes_of(labels) == CATS
        assert labels.images[0].ignored.tolist() == [[0, 0, 90, 90]]

    @pytest.mark.parametrize(
        ("text", "cause"),
        [
            ('{"images": [{"file_name": "a', "line 1: not valid JSON"),
            ("[1, 2]", "no known format"),
            ('{"images": 3}', "must be a list of objects"),
            ('{"images": [{"id": 1}, {"id": 1}]}', "the same id"),
            ('{"images": [{"id": 1, "file_name": "x.png"}]}', "has no boxes"),
            ('{"images": [{"file_name": "x.png"}], "annotations": []}', "no such image: x.png"),
        ],
    )
    def test_unusable_files(self, text, cause, tmp_path):
        with pytest.raises(DatasetError, match=cause):
            read_labels(write(tmp_path / "labels.json", text))

    def test_an_outline_stands_in_for_a_missing_box(self, tmp_path):
        files.write_images(tmp_path)
        document = files.coco_document()
        document["annotations"][0] |= {"bbox": [], "segmentation": [[20, 10, 30, 40], [60, 20]]}
        assert (
            boxes_of(read_labels(write(tmp_path / "a.json", json.dumps(document)), "cat")) == CATS
        )

    def test_the_files_of_other_tasks_are_passed_over(self, tmp_path):
        empty = json.dumps(files.coco_document() | {"annotations": []})
        write(files.coco(tmp_path) / "annotations/image_info_train2017.json", empty)
        assert boxes_of(read_labels(tmp_path, "cat")) == CATS


class TestYOLO:
    def test_an_outline_gives_its_bounding_box(self, tmp_path):
        write(files.darknet_folder(tmp_path) / "a.txt", "1 0.1 0.1 0.3 0.2 0.2 0.4\n")
        assert boxes_of(read_labels(tmp_path, "cat")) == CATS

    def test_boxes_in_pixels_are_reported(self, tmp_path):
        write(files.darknet_folder(tmp_path) / "a.txt", "1 40 25 40 30\n")
        assert "a.txt, line 1: skipped, the box is in pixels" in read_labels(tmp_path).problems[0]

    def test_a_missing_label_file_means_no_objects_only_to_ultralytics(self, tmp_path):
        files.ultralytics(tmp_path / "new")
        (tmp_path / "new/labels/train/c.txt").unlink()
        assert boxes_of(read_labels(tmp_path / "new", "cat")) == CATS
        (files.darknet_folder(tmp_path / "old") / "c.txt").unlink()
        assert "c.png" not in boxes_of(read_labels(tmp_path / "old", "cat"))

    @pytest.mark.parametrize("part", ["images", "labels", "images/train", "labels/train"])
    def test_an_inner_folder_still_finds_labels_and_names(self, part, tmp_path):
        files.ultralytics(tmp_path)
        assert boxes_of(read_labels(tmp_path / part, "cat")) == CATS

    def test_lists_beside_the_images_are_splits(self, tmp_path):
        write(files.darknet_folder(tmp_path) / "train.txt", "a.png\nc.png")
        write(tmp_path / "test.txt", "b 2.png")
        assert list(boxes_of(read_labels(tmp_path, "cat"))) == ["a.png", "c.png"]

    def test_without_names_classes_are_numbers(self, tmp_path):
        files.ultralytics(tmp_path).unlink()
        assert boxes_of(read_labels(tmp_path, "1")) == CATS

    def test_a_description_that_names_a_missing_folder(self, tmp_path):
        path = files.ultralytics(tmp_path)
        shutil.rmtree(tmp_path / "images")
        with pytest.raises(DatasetError, match="no such folder or list: images/train"):
            read_labels(path)


def test_imglab_ignore_boxes_hold_for_every_class(tmp_path):
    path = files.imglab(tmp_path)
    box = "<box top='1' left='2' width='30' height='40' ignore='1'/>"
    write(path, path.read_text().replace("</image>", f"{box}</image>", 1))
    labels = read_labels(path, "cat")
    assert boxes_of(labels) == CATS
    assert labels.images[0].ignored.tolist() == [[2, 1, 30, 40]]
