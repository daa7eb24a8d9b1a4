import gc
import signal
import sys

import numba
import numpy as np
import pytest
from photos import MODEL, portrait
from toy_kernels import ASK, KERNEL, UNTESTED_NUMBA, ask, start, write_sources

from cascadexml import Detector
from cascadexml.cli.compiling import explain_compiling
from cascadexml.engine.jit import compiler, numba_public
from cascadexml.engine.jit.decorators import (
    direct_kernel,
    helper,
    kernel,
    kernel_of,
    only_reads,
    read_only,
)

# Numba could compile without our knowledge, if it refused the files that we offer it.
NO_COMPILING = "import numba.core.compiler; numba.core.compiler.compile_extra = None"
DETECT = f"""
import numpy, cascadexml
cascadexml.setNumThreads(1)
for _ in range(5):  # a wrong reference count crashes a later call
    found = cascadexml.Detector({MODEL!r}).detect(numpy.load("photo.npy"), min_neighbors=0)
print(*found.boxes.ravel())
"""
# A compile that says when it has begun, and would take a minute.
SLOW_COMPILE = """
import time, asking
from cascadexml import parallel, threads
from cascadexml.engine.jit import background, compiler

def compile_slowly(*_):
    print("compiling", flush=True)
    for _ in range(6000):
        background.stop_if_exiting()
        time.sleep(0.01)
    print("finished", flush=True)

compiler.compile_kernel = compile_slowly
threads.set_thread_count(2)
work = lambda _: asking.ask()
"""


@pytest.fixture(autouse=True)
def cache_of_its_own(tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "cache"))


def test_a_kernel_is_compiled_for_each_set_of_types_and_may_call_another():
    @kernel
    def first(array):
        return array[0]

    @kernel
    def twice_first(array):
        return 2 * first(array)

    assert [first(np.array([3])), first(np.array([0.5])), twice_first(np.array([4]))] == [3, 0.5, 8]


@pytest.mark.parametrize("backend", [compiler.backend, numba_public], ids=["usual", "public"])
def test_arrays_that_are_only_read_may_be_writable_or_not(backend, monkeypatch):
    @direct_kernel
    @only_reads("job")
    def copy_one(target, job):
        target[0] = job[0][job[1]]

    monkeypatch.setattr(compiler, "backend", backend)
    target, source = np.zeros(1), np.arange(4.0)
    for place, array in enumerate([source, read_only(source), source], 1):
        copy_one(target, (array, place))
        assert target[0] == place
    ((target_type, job_type),) = kernel_of(copy_one).entry_points
    assert (target_type.mutable, job_type[0].mutable) == (True, False)


def test_a_direct_kernel_takes_any_whole_number_that_fits():
    doubled = direct_kernel(lambda numbers: 2 * numbers[1])
    assert [doubled((0, each)) for each in (3, -1, np.int64(-5), 2**61)] == [6, -2, -10, 2**62]
    with pytest.raises((OverflowError, TypeError)):  # the public back end raises the second
        doubled((0, 2**64))


def test_kernels_made_by_one_factory_are_told_apart():
    def adding(constant):
        return kernel(lambda value: value + constant)

    assert [adding(1)(10), adding(2)(10), adding(1)(20)] == [11, 12, 21]


def test_a_fastmath_caller_does_not_fuse_a_helpers_arithmetic():
    @helper
    def product_less(a, b, c):
        return a * b - c

    compiler.register_helpers()
    a = np.float32(1 + 2**-12)
    assert numba.njit(fastmath=True)(lambda a, c: product_less(a, a, c))(a, a * a) == 0


def test_others_can_use_numba_afterwards_with_the_functions_that_it_compiled_for_us():
    def corner(size):
        return np.arange(size * size).reshape(size, size)[1:].copy().max() + min(size, 2)

    assert kernel(corner)(3) == 10
    assert numba.njit(corner, error_model="numpy", nogil=True)(3) == 10


def test_compiling_is_explained_once(capsys):
    with explain_compiling():
        assert kernel(lambda a: a)(1) + kernel(lambda a: a)(2.0) == 3
    assert capsys.readouterr().err.count("Compiling kernels") == 1


def test_an_untested_numba_detects_the_same_and_then_from_the_cache(tmp_path):
    np.save(tmp_path / "photo.npy", portrait()[..., 1])
    expected = Detector(MODEL).detect(portrait()[..., 1], min_neighbors=0).boxes.ravel().tolist()
    assert expected
    for prelude in (UNTESTED_NUMBA, UNTESTED_NUMBA + NO_COMPILING):
        assert list(ask(tmp_path, prelude + DETECT)) == expected


def test_an_untested_numba_runs_no_stale_code(tmp_path):
    write_sources(tmp_path, 1)
    assert ask(tmp_path, UNTESTED_NUMBA + ASK) == (1, 1)
    write_sources(tmp_path, 2)
    assert ask(tmp_path, UNTESTED_NUMBA + ASK) == (2, 1)


def test_the_public_fingerprint_tells_apart_what_numba_does():
    grid = np.zeros((4, 4))
    values = [1, 1.0, True, np.int32(1), (1, 1), (1, 1.0), grid, grid.T, grid[::2], grid[0]]
    values += [grid.astype(np.float32), np.broadcast_to(grid, (4, 4)), (grid,), (grid[0],)]
    assert len(set(map(numba.typeof, values))) == len(values)
    assert len(set(map(numba_public.fingerprint, values))) == len(values)


def test_the_cache_notices_a_constant_in_another_folder_of_the_package(tmp_path):
    for folder in ("shop", "shop/low", "shop/high"):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "__init__.py").touch()
    (tmp_path / "asking.py").write_text("from shop.high.asking import ask")
    uses_constant = KERNEL.replace("answers", "shop.low.answers").replace("answer()", "answer")
    (tmp_path / "shop/high/asking.py").write_text(uses_constant)
    for value in (1, 2):
        (tmp_path / "shop/low/answers.py").write_text(f"answer = {value}")
        assert ask(tmp_path) == (value, 1)


@pytest.mark.skipif(sys.platform == "win32", reason="SIGINT cannot be sent to one process")
@pytest.mark.parametrize(
    "call",
    ["threads.map_on_threads(work, range(2))", "list(parallel.map_in_order(work, range(9)))"],
)
def test_ctrl_c_does_not_wait_for_the_compiler(tmp_path, call):
    write_sources(tmp_path, 1)
    hear = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)"
    process = start(tmp_path, hear + SLOW_COMPILE + call)
    assert process.stdout.readline() == "compiling\n"
    process.send_signal(signal.SIGINT)
    output, errors = process.communicate(timeout=240)
    assert (output, errors.splitlines()[-1]) == ("", "KeyboardInterrupt")


def test_a_direct_kernel_reads_nested_tuples_and_arrays_of_other_shapes():
    @direct_kernel
    def describe(nest):
        (grid, row), number = nest
        return grid.shape, grid.size, grid[-1, 1], row.strides[0], row[-1] + number

    for rows in (2, 5):
        grid = np.arange(rows * 3, dtype=np.int16).reshape(rows, 3)
        expected = (rows, 3), rows * 3, rows * 3 - 2, 6, rows * 3 - 2.5
        assert describe(((grid, grid[:, 0]), 0.5)) == expected


def test_dividing_by_a_power_of_two_rounds_down_as_python_does():
    divide = kernel(lambda number: (number // 8, number % 8, divmod(number, 1), number // -4))
    for number in (-17, -8, -1, 0, 7, 2**62 + 9):
        assert divide(number) == divide.__wrapped__(number)


def test_an_exception_passes_up_through_helpers():
    @helper
    def count(step):
        return len(range(0, 6, step))

    @helper
    def twice(step):
        return 2 * count(step)

    run = kernel(lambda step: twice(step))
    assert run(2) == 6
    with pytest.raises(ValueError, match="must not be zero"):
        run(0)


@pytest.mark.parametrize("is_frozen", [False, True])
def test_compiling_leaves_the_garbage_collector_as_it_was(is_frozen):
    gc.freeze() if is_frozen else gc.unfreeze()
    try:
        before = gc.get_freeze_count()
        assert kernel(lambda value: value + 3)(1) == 4
        assert gc.isenabled()
        assert before * 0.9 <= gc.get_freeze_count() <= before
    finally:
        gc.unfreeze()
