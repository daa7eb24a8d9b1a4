import struct

import numpy as np
import pytest
from label_files import write

from cascadexml.errors import DatasetError
from cascadexml.formats.lists import read_path_list
from cascadexml.formats.vec import read_vec, write_vec


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_lists_as_really_saved(encoding, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = ["lists/neg/é 1.jpg", "lists/neg/2.jpg", "elsewhere/3.jpg", "lists/neg/4.jpg"]
    paths = [write(tmp_path / name, "") for name in names]
    text = (
        'neg\\é 1.jpg \r\n\r\n\t"neg/2.jpg"\r# old\nelsewhere/3.jpg\nD:\\x\\neg\\4.jpg\nneg/5.jpg'
    )
    found = read_path_list(write(tmp_path / "lists/bg.txt", text.encode(encoding)), problems := [])
    assert [path.absolute() for path in found] == paths
    assert problems[1] == f"{tmp_path / 'lists/bg.txt'}, line 7: skipped, no such file: neg/5.jpg"
    assert problems[0].endswith(f"D:/x/neg/4.jpg is taken to be {paths[3]}")


def test_a_missing_image_is_not_swapped_for_a_namesake(tmp_path):
    write(tmp_path / "1.jpg", "")
    assert read_path_list(write(tmp_path / "bg.txt", "gone/1.jpg\n" + "x" * 5000), []) == []


def test_text_in_another_encoding_is_refused_by_line(tmp_path):
    with pytest.raises(DatasetError, match="line 2: not UTF-8"):
        read_path_list(write(tmp_path / "bg.txt", "a.jpg\ncafé.jpg".encode("latin-1")), [])


def smooth_samples(width, height):
    steps = np.random.default_rng(0).normal(size=(30, height, width))
    return (128 + 2 * steps.cumsum(axis=1).cumsum(axis=2)).clip(0, 255).astype(np.uint8)


def test_the_bytes_of_a_vec_file(tmp_path):
    write_vec(tmp_path / "a.vec", np.array([[[1, 2, 255]], [[4, 5, 6]]], np.uint8))
    expected = struct.pack("<iihh" + "B3h" * 2, 2, 3, 0, 0, 0, 1, 2, 255, 0, 4, 5, 6)
    assert (tmp_path / "a.vec").read_bytes() == expected


@pytest.mark.parametrize("size", [(24, 24), (36, 24), (24, 36), (48, 12), (19, 23)])
def test_the_shape_of_samples_is_worked_out(size, tmp_path):
    samples = smooth_samples(*size)
    write_vec(tmp_path / "a.vec", samples)
    read, problems = read_vec(tmp_path / "a.vec")
    assert np.array_equal(read, samples)
    assert problems == []


def test_swapped_sides_are_reported(tmp_path):
    write_vec(tmp_path / "a.vec", smooth_samples(36, 24))
    samples, problems = read_vec(tmp_path / "a.vec", (24, 36))
    assert samples.shape == (30, 36, 24)
    assert "look like 36x24" in problems[0]


def test_an_unclear_shape_is_not_guessed(tmp_path):
    write_vec(tmp_path / "a.vec", np.zeros((3, 10, 20), np.uint8))
    with pytest.raises(DatasetError, match="width × height is 200"):
        read_vec(tmp_path / "a.vec")


def test_an_overstated_count_gives_the_samples_there_are(tmp_path):
    samples, path = smooth_samples(24, 24), tmp_path / "a.vec"
    write_vec(path, samples)
    write(path, struct.pack("<i", 2**31 - 1) + path.read_bytes()[4:-7])
    read, problems = read_vec(path)
    assert np.array_equal(read, samples[:29])
    assert "holds 29" in problems[0]


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b"<html>" * 99,
        struct.pack("<iihh", 5, -1, 0, 0),
        struct.pack("<iihh", 1, 4, 0, 0) + b"x" * 9,
    ],
)
def test_other_files_are_refused(content, tmp_path):
    with pytest.raises(DatasetError, match=r"not a \.vec file"):
        read_vec(write(tmp_path / "a.vec", content))
