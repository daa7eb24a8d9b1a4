"""Stand-ins for missing kernels, and the second process that compiles the real ones."""

import atexit
import shutil
import sys
import time
from types import SimpleNamespace

import numpy as np
import pytest
from photos import portrait
from random_cascades import as_soft, random_cascade, random_image
from toy_kernels import ask

import cascadexml
from cascadexml import threads
from cascadexml.engine.exact import walk
from cascadexml.engine.exact.windows import joined
from cascadexml.engine.families import scanner_for
from cascadexml.engine.jit import first_search, second_process
from cascadexml.engine.jit.decorators import interpretable, kernel
from cascadexml.engine.jit.kernels import Kernel, kernels
from cascadexml.engine.screen.bands import scan_bands

OPTIONS = [{}, {"min_neighbors": 0}, {"merge": "nms", "mirror": True}, {"padding": 0.2, "delta": 2}]
# Prints how many kernels had a stand-in, and then all that was found.
COLD_SEARCH = f"""
import warnings, numpy, cascadexml
from cascadexml.engine.jit import cache_folders, first_search, second_process
cache_folders.PREBUILT_FOLDER /= "none"
warnings.simplefilter("error")
second_process._start = lambda families: None
detector, photo = cascadexml.Detector("frontalface_alt2"), numpy.load("photo.npy")
search = first_search.may_be_first(lambda: [detector.detect(photo, **each) for each in {OPTIONS}])
found = [array.ravel() for each in search() for array in vars(each).values()]
print(len(first_search.missing), *numpy.concatenate(found).view(numpy.int64))
"""
SCREEN = next(each.name for each in kernels if each.function is scan_bands)


@pytest.fixture
def started(tmp_path, monkeypatch):
    """A new process on two cores. This lists the second processes that it starts."""
    processes = []

    def start(_name, families, *_, **__):
        processes.append(SimpleNamespace(families=families, kill=lambda: None, wait=int))
        return processes[-1]

    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    monkeypatch.setattr("sys.executable", "python3")
    monkeypatch.setattr(threads, "_chosen_count", None)
    monkeypatch.setattr(first_search, "has_begun", False)
    monkeypatch.setattr(first_search, "missing", set())
    monkeypatch.setattr(second_process, "_started", {})
    monkeypatch.setattr(second_process, "screened_families", {"lbp"})
    monkeypatch.setattr(second_process, "start_module", start)
    monkeypatch.setattr(second_process, "usable_cores", lambda: 2)
    return processes


def new_search():
    """A search that says whether its kernel was compiled, given how long plain Python takes."""
    add = kernel(interpretable(lambda seconds, _: seconds)(lambda _, number: number + 1))
    return first_search.may_be_first(lambda seconds: type(add(seconds, np.int64(1))) is int)


def test_a_cold_first_search_finds_the_same_without_the_screen_or_grouping(tmp_path):
    photo, detector = portrait()[..., 1], cascadexml.Detector("frontalface_alt2")
    np.save(tmp_path / "photo.npy", photo)
    expected = [detector.detect(photo, **options) for options in OPTIONS]
    assert all(map(len, expected))
    stood_in, *found = ask(tmp_path, COLD_SEARCH)
    arrays = [array.ravel() for each in expected for array in vars(each).values()]
    assert found == np.concatenate(arrays).view(np.int64).tolist()
    compiled = {path.name.split("-")[0] for path in tmp_path.rglob("*.kernel")}
    assert (stood_in, compiled) == (6, {"resize", "integrate", "walk"})


@pytest.mark.parametrize("skip", [True, False])
@pytest.mark.parametrize("kind", ["haar", "lbp", "soft"])
def test_the_walk_equals_the_screen(monkeypatch, kind, skip):
    monkeypatch.setattr(walk, "_POSITIONS_PER_BAND", 500)
    monkeypatch.setattr(walk, "_WINDOWS_PER_PIECE", 50)
    count = 0
    for seed in range(4):
        family = "lbp" if kind == "lbp" else "haar"
        cascade = random_cascade(seed, family, most_nodes=seed + 1, tilted=kind == "haar")
        cascade, image = (
            as_soft(cascade) if kind == "soft" else cascade,
            random_image(seed, (130, 77)),
        )
        scanner = scanner_for(cascade)
        levels = scanner.plan_levels((130, 77), 1.27, None, None)
        walked = joined(walk.walk_in_pieces(cascade, image, levels, skip))
        for ours, screens in zip(walked, scanner.scan(image, levels, skip), strict=True):
            assert (ours.dtype, ours.tolist()) == (screens.dtype, screens.tolist())
        count += len(walked.x)
    assert count > 100


def test_a_long_first_search_does_not_look_up_a_loaded_screen_again(started, monkeypatch):
    detector, photo, asked = cascadexml.Detector("frontalface_default"), portrait()[:99, :99], []
    monkeypatch.setattr(first_search, "has_begun", True)
    detector.scan(photo, detector.options())
    monkeypatch.setattr(first_search, "has_begun", False)
    monkeypatch.setattr(Kernel, "has_stand_in", lambda self, *_: asked.append(self.name))
    detector.scan(photo, detector.options())
    assert first_search.has_begun and SCREEN not in asked


def test_only_the_first_search_has_stand_ins_and_it_lets_the_compiling_finish(started, monkeypatch):
    spared = []
    monkeypatch.setattr(atexit, "unregister", spared.append)
    search = new_search()
    assert [search(0.1), search(0.1)] == [False, True]
    assert [(each.families, each.kill) for each in started] == [(["lbp"], *spared)]


@pytest.mark.parametrize("reason", ["a long call", "one thread", "embedded"])
def test_a_first_search_that_waits_leaves_no_process_behind(started, monkeypatch, reason):
    if reason == "one thread":
        cascadexml.setNumThreads(1)
    elif reason == "embedded":
        monkeypatch.setattr("sys.executable", "uwsgi")
    assert new_search()(9.0 if reason == "a long call" else 0.1)
    assert not started


def test_a_second_process_works_alongside_only_on_a_spare_core(started, monkeypatch):
    for cores in (1, 2, 2):
        monkeypatch.setattr(second_process, "usable_cores", lambda cores=cores: cores)
        second_process.compile_alongside("cascadexml.engine.image.grey._convert")
        second_process.compile_alongside(SCREEN)
        assert [each.families for each in started] == [["lbp"], []] * (cores - 1)


@pytest.mark.skipif(sys.platform == "win32", reason="an open file cannot be deleted")
def test_a_second_process_ends_if_another_has_its_task_or_the_cache_is_deleted(tmp_path):
    def start():
        variables = {"NUMBA_CACHE_DIR": str(tmp_path / "cache")}
        return second_process.start_module("cascadexml.prebuild.next_kernels", ["haar"], variables)

    processes, deadline = [start(), start()], time.monotonic() + 60
    while all(each.poll() is None for each in processes) and time.monotonic() < deadline:
        time.sleep(0.01)
    assert not list(tmp_path.rglob("*.kernel"))
    shutil.rmtree(tmp_path / "cache")
    assert [each.wait(60) for each in processes] == [0, 0]
    assert not list(tmp_path.iterdir())
