"""Folders of crops, .vec files and projects, as people keep them."""

from pathlib import Path

import numpy as np
import pytest
from cascadexml.trainer.dataset.sources import Collection
from label_files import noise, save, write

from cascadexml.formats.vec import write_vec


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def positives(source):
    collection = Collection()
    collection.add_with_labels(source, None, None)
    return collection


def names(collection):
    return [Path(picture.name).as_posix() for picture in collection.pictures]


@pytest.mark.parametrize("with_lists", [True, False])
def test_a_cascade_trainer_gui_project_gives_crops_and_backgrounds(with_lists):
    for name in ("p/1.png", "p/2.png", "n/1.png"):
        save(Path("project", name), noise((40, 30)))
    if with_lists:
        write(Path("project/pos.lst"), "p/1.png 1 0 0 40 30\r\np/2.png 1 0 0 39 29\r\n")
        write(Path("project/neg.lst"), "C:\\Users\\me\\project\\n\\1.png\r\n")
    found = positives("project")
    assert names(found) == ["project/p/1.png", "project/p/2.png"]
    assert [picture.labels for picture in found.pictures] == [None, None]
    assert found.backgrounds == [Path("project/n/1.png")]


def test_a_close_up_among_scenes_is_no_crop():
    for name in "abc":
        save(Path(f"{name}.png"), noise((40, 30)))
    write(Path("info.dat"), "a.png 1 0 0 40 30\nb.png 1 5 5 20 20\nc.png 1 5 5 20 20")
    assert all(picture.labels for picture in positives("info.dat").pictures)


def test_only_a_whole_name_makes_a_folder_of_tests_or_negatives():
    for name in ("test_tubes", "n", "p", "q", "Test"):
        save(Path(f"crops/{name}/1.png"), noise((20, 20)))
    assert [name.split("/")[1] for name in names(positives("crops"))] == [
        "n",
        "p",
        "q",
        "test_tubes",
    ]


@pytest.mark.parametrize("source", ["samples", "samples/*.vec"])
def test_several_vec_files_are_joined(source):
    samples = np.stack([noise((12, 12), seed) for seed in range(5)])
    write_vec("samples/9.vec", samples[:2])
    write_vec("samples/10.vec", samples[2:])
    found = positives(source)
    assert np.array_equal([picture.source for picture in found.pictures], samples)
    assert found.sample_size == (12, 12)


@pytest.mark.parametrize("name", ["samples", "pos.txt"])
def test_a_vec_file_may_have_any_name(name):
    write_vec(name, np.stack([noise((12, 12), seed) for seed in range(3)]))
    assert names(positives(name)) == [f"{name}, sample {number}" for number in (1, 2, 3)]
