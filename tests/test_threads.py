import threading
import time
import weakref

import numpy as np
import pytest

from cascadexml import threads as pool
from cascadexml.threads import map_on_threads, run_together, set_thread_count, thread_count


@pytest.fixture(autouse=True)
def three_threads():
    set_thread_count(3)
    yield
    set_thread_count(None)


def test_items_run_side_by_side_and_come_back_in_order():
    all_three = threading.Barrier(3, timeout=30)

    def meet(item):
        all_three.wait()
        return item, thread_count()

    assert map_on_threads(meet, "abc") == [("a", 1), ("b", 1), ("c", 1)]


def test_an_error_on_another_thread_is_raised_and_the_threads_still_work():
    caller, all_three = threading.get_ident(), threading.Barrier(3, timeout=30)

    def fail_elsewhere(_):
        all_three.wait()
        if threading.get_ident() != caller:
            raise KeyError("elsewhere")

    for _ in range(2):
        with pytest.raises(KeyError, match="elsewhere"):
            map_on_threads(fail_elsewhere, range(3))


def test_quick_calls_start_no_more_threads_and_keep_no_arrays():
    array = np.arange(4)
    map_on_threads(array.item, range(4))
    threads, reference = threading.active_count(), weakref.ref(array)
    for _ in range(500):
        assert map_on_threads(array.item, range(4)) == [0, 1, 2, 3]
    assert threading.active_count() <= threads
    del array
    deadline = time.monotonic() + 30
    while reference() is not None and time.monotonic() < deadline:
        time.sleep(0.01)
    assert reference() is None


@pytest.mark.parametrize("failing", [0, 1])
def test_an_error_in_work_done_together_is_raised_and_leaves_no_thread_behind(failing):
    both, seen = threading.Barrier(2, timeout=30), {}

    def work(number):
        seen[number] = threading.current_thread()
        both.wait()
        if number == failing:
            raise KeyError(number)

    with pytest.raises(KeyError, match=str(failing)):
        run_together(work, 2)
    seen[1].join(30)
    assert (seen[0], seen[1].is_alive()) == (threading.current_thread(), False)


def test_other_threads_keep_off_the_callers_core_until_it_waits_for_them(monkeypatch):
    placed, lent = [], threading.Event()

    def confine(_thread_id, cores):
        placed.append(cores)
        if cores == [4]:
            lent.set()

    monkeypatch.setattr(pool, "_idle", [])
    monkeypatch.setattr(pool, "current_core", lambda: 4)
    monkeypatch.setattr(pool, "allowed_cores", lambda: [0, 2, 4, 6, 8])
    monkeypatch.setattr(pool, "confine", confine)
    all_three = threading.Barrier(3, timeout=30)
    run_together(lambda number: (all_three.wait(), number and lent.wait(30)), 3)
    assert placed[:3] == [[0, 6], [2, 8], [4]]
    for assistant in pool._idle:
        assistant.dismiss()
