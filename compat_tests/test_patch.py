"""`patch_cv2` and `cascadexml run`, judged by what the unpatched cv2 does."""

import json
import os
import pickle
import subprocess
import sys
from pathlib import Path

import cv2
import numpy as np
import pytest
from photos import portrait

import cascadexml
from cascadexml.diff import Differ

FACES = "haarcascade_frontalface_default.xml"
Native = cv2.CascadeClassifier


@pytest.fixture(autouse=True)
def restored_afterwards(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for owner, names in (
        (cv2.data, "haarcascades"),
        (os.path, "isfile exists"),
        (Path, "is_file exists"),
    ):
        for name in names.split():
            monkeypatch.setattr(owner, name, getattr(owner, name))
    before, threads = dict(vars(cv2)), cv2.getNumThreads()
    yield
    for name in vars(cv2).keys() - before.keys():
        delattr(cv2, name)
    vars(cv2).update(before)
    cv2.setNumThreads(threads)
    cascadexml.setNumThreads(-1)


@pytest.fixture
def opencv_5(tmp_path):
    """Take from cv2 what the plain wheel of OpenCV 5 lacks. Gives its empty data folder."""
    for name in dir(cv2):
        if "cascade" in name.lower() or name == "groupRectangles":
            delattr(cv2, name)
    folder = tmp_path / "cv2" / "data"
    folder.mkdir(parents=True)
    cv2.__file__, cv2.data.haarcascades = str(folder.parent / "__init__.py"), f"{folder}{os.sep}"
    return folder


def outcome(call):
    try:
        return repr(call())
    except cv2.error:
        return "cv2.error"


def test_opencv_5_gets_back_its_classifier_constants_and_models(opencv_5):
    cascadexml.patch_cv2()
    path = cv2.data.haarcascades + FACES
    found = cv2.CascadeClassifier(path).detectMultiScale(portrait(), flags=cv2.CASCADE_SCALE_IMAGE)
    assert found.tolist() == Native(path).detectMultiScale(portrait()).tolist() != []
    assert cv2.groupRectangles([[1, 2, 30, 40]] * 2, 1)[0].tolist() == [[1, 2, 30, 40]]
    assert cv2.CascadeClassifier_convert(path, "copy.xml")


def test_a_stock_model_is_found_in_cv2s_empty_folder_and_nowhere_else(opencv_5):
    cascadexml.patch_cv2()
    for path, is_there in (
        (opencv_5 / FACES, True),
        (f"cv2/../cv2/data/{FACES}", True),
        (opencv_5 / "mine.xml", False),
        (opencv_5.parent / FACES, False),
    ):
        assert os.path.isfile(path) is os.path.exists(path) is is_there  # noqa: PTH110, PTH113
        assert Path(path).is_file() is Path(path).exists() is is_there
        assert cv2.CascadeClassifier().load(path) is is_there
    assert list(opencv_5.iterdir()) == []
    assert pickle.loads(pickle.dumps(os.path.isfile)) is os.path.isfile


def test_opencv_4_keeps_its_own_models():
    before = cv2.data.haarcascades, os.path.isfile
    cascadexml.patch_cv2()
    assert (cv2.data.haarcascades, os.path.isfile) == before
    assert isinstance(cv2.CascadeClassifier(), cascadexml.CascadeClassifier)


def test_bad_paths_and_files_behave_as_in_cv2():
    stock = cv2.data.haarcascades + FACES
    files = {
        "empty.xml": b"",
        "page.xml": b"<!DOCTYPE html><html></html>",
        "cut.xml": Path(stock).read_bytes()[:9000],
        "other.xml": b'<?xml version="1.0"?>\n<opencv_storage><a><b>1</b></a></opencv_storage>',
    }
    for name, content in files.items():
        Path(name).write_bytes(content)
    names = [*files, None, "", "missing.xml", "eye", FACES, "a" * 5000, os.fsencode(stock)]
    cascadexml.patch_cv2()
    ours, theirs = (
        {name: outcome(lambda: kind().load(name)) for name in names}  # noqa: B023
        for kind in (cv2.CascadeClassifier, Native)
    )
    assert ours == theirs
    assert set(ours.values()) == {"True", "False", "cv2.error"}


@pytest.mark.parametrize("method", ["detectMultiScale", "detectMultiScale2", "detectMultiScale3"])
@pytest.mark.parametrize("path", [cv2.data.haarcascades + FACES, "missing.xml"])
def test_bad_calls_behave_as_in_cv2(method, path):
    grey = np.zeros((50, 50), np.uint8)
    calls = [(None,), (grey[0],), (grey[:0],), (None, 1.0), (grey / 2,), (grey, 1.1, 2.5), ()]
    cascadexml.patch_cv2()
    ours, theirs = (
        [outcome(lambda: detect(*arguments)) for arguments in calls]  # noqa: B023
        for detect in (getattr(kind(path), method) for kind in (cv2.CascadeClassifier, Native))
    )
    assert ours == theirs


def test_errors_keep_our_message_and_classifiers_still_pickle():
    cascadexml.patch_cv2()
    with pytest.raises(cv2.error, match=r"missing\.xml: no such file") as raised:
        cv2.CascadeClassifier("missing.xml").getFeatureType()
    assert pickle.loads(pickle.dumps(raised.value)).msg == str(raised.value)
    copy = pickle.loads(pickle.dumps(cv2.CascadeClassifier(cv2.data.haarcascades + FACES)))
    assert copy.detectMultiScale(None) == ()


def test_a_limit_on_cv2s_threads_holds_for_ours():
    cascadexml.setNumThreads(5)
    cv2.setNumThreads(0)
    cascadexml.patch_cv2()
    assert cascadexml.getNumThreads() == 1
    cv2.setNumThreads(3)
    assert cascadexml.getNumThreads() == cv2.getNumThreads() == 3


def test_diff_still_compares_with_the_real_cv2(monkeypatch):
    cascadexml.patch_cv2()
    cascadexml.patch_cv2()
    monkeypatch.setattr(cv2.CascadeClassifier, "load", lambda *_: pytest.fail("this is ours"))
    assert Differ("frontalface_default").compare(portrait()).equal


def test_diff_does_not_take_our_classifier_for_opencv_5s(opencv_5):
    cascadexml.patch_cv2()
    with pytest.raises(cascadexml.MissingExtraError, match="has no CascadeClassifier"):
        Differ("frontalface_default")


PROGRAM = """
import json, multiprocessing, sys

def maker():
    import cv2
    return cv2.CascadeClassifier.__module__.partition(".")[0]

if __name__ == "__main__":
    early = "numpy" in sys.modules
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        print(json.dumps([sys.argv[1:], early, sys.customized, pool.apply(maker)]))
    sys.exit(7)
"""


@pytest.mark.parametrize("program", [["program.py"], ["-m", "program"]])
def test_run_patches_a_program_and_its_workers_and_changes_nothing_else(program):
    Path("program.py").write_text(PROGRAM)
    Path("site").mkdir()
    Path("site/sitecustomize.py").write_text("import sys; sys.customized = True")
    arguments = ["--help", "-m", "--", "a b", "*.py", "~"]
    command = [sys.executable, "-m", "cascadexml", "run", *program, *arguments]
    result = subprocess.run(command, env={**os.environ, "PYTHONPATH": "site"}, capture_output=True)
    assert (result.returncode, result.stderr) == (7, b"")
    assert json.loads(result.stdout) == [arguments, False, True, "cascadexml"]


@pytest.mark.skipif(os.name != "posix", reason="needs scripts that name their interpreter")
def test_run_finds_an_installed_command():
    Path("bin").mkdir()
    Path("bin/tool").write_text(f"#!{sys.executable}\nimport cv2; print(cv2.CascadeClassifier)")
    Path("bin/tool").chmod(0o755)
    Path("tool").mkdir()  # as in the command's own checkout
    command = [sys.executable, "-m", "cascadexml", "run", "tool"]
    assert b"cascadexml" in subprocess.check_output(command, env={**os.environ, "PATH": "bin"})
