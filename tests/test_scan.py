"""The fast scan against the judge, run on every window with the skipping rule spelled out."""

import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
import pytest
from photos import portrait
from random_cascades import as_soft, random_cascade, random_image, tangled

import cascadexml
from cascadexml.engine.exact.judge import judge_samples, judge_windows, sample_norms
from cascadexml.engine.exact.scaled_features import judge_scaled, paper_step
from cascadexml.engine.image.integral import integrate
from cascadexml.engine.image.pyramid import level_at, plan_levels
from cascadexml.engine.image.resize import resize
from cascadexml.engine.jit.simd import run_lanes
from cascadexml.engine.screen import forest
from cascadexml.engine.screen.batch import LONGEST_STREAK
from cascadexml.engine.screen.dense import new_runs
from cascadexml.engine.screen.geometry import HALVED
from cascadexml.engine.screen.order import PART_NODES
from cascadexml.engine.screen.planning import Planner
from cascadexml.engine.screen.program import compile_cascade, reordered
from cascadexml.engine.screen.scaled import scan_scaled
from cascadexml.engine.screen.scan import route_through, scan, scan_in_pieces
from cascadexml.engine.screen.skipping import _skipped
from cascadexml.engine.screen.soft import without_repeats
from cascadexml.engine.screen.streaks import ALIVE_SHIFT, NUMBER_SHIFT, new_streaks, take_streaks
from cascadexml.engine.screen.workspace import WINDOWS_PER_ROUND, workspace_for
from cascadexml.threads import set_thread_count


def naive_scan(cascade, grey, level, skip):
    y, x = np.mgrid[: level.rows : level.step, : level.width - cascade.window[0] + 1 : level.step]
    pixels = resize(grey, (level.width, level.height))
    passed, sums = (
        part.reshape(x.shape) for part in judge_windows(cascade, pixels, x.ravel(), y.ravel())
    )
    visited = np.ones(x.shape, bool)
    for column in range(1, x.shape[1] * skip):
        visited[:, column] = ~(visited[:, column - 1] & (passed[:, column - 1] == 0))
    found = visited & (passed == cascade.stage_count)
    return [x[found].tolist(), y[found].tolist(), sums[found].tolist()]


@pytest.mark.parametrize("skip", [True, False])
@pytest.mark.parametrize("step", [1, 2])
@pytest.mark.parametrize(
    "kind",
    [
        "stumps",
        "trees",
        "tilted",
        "lbp",
        "lbp stumps",
        "lbp large cells",
        "lbp large trees",
        "large",
        "large trees",
        "soft",
        "soft large trees",
        "soft lbp",
    ],
)
def test_scan_equals_the_judge_across_tiles(kind, step, skip):
    options = {
        "trees": {"most_nodes": 5},
        "tilted": {"tilted": True, "numbers": "ties"},
        "lbp": {"feature_type": "lbp", "most_nodes": 2},
        "lbp stumps": {"feature_type": "lbp"},
        "lbp large cells": {"feature_type": "lbp", "window": (75, 66)},
        "lbp large trees": {"feature_type": "lbp", "most_nodes": 40},
        "large trees": {"most_nodes": 40},
        "soft large trees": {"most_nodes": 40, "numbers": "ties"},
        "soft": {"most_nodes": 3},
        "soft lbp": {"feature_type": "lbp", "numbers": "ties"},
        "large": {"window": (210, 70), "numbers": "fractional"},
    }.get(kind, {})
    found = 0
    for seed in range(3):
        cascade, grey = random_cascade(seed, **options), random_image(seed, (1400, 390))
        cascade = as_soft(cascade) if "soft" in kind else cascade
        level = level_at((1400, 390), cascade.window, 1 + seed / 20, step)
        windows = scan(compile_cascade(cascade), grey, [level], skip)
        assert [part.tolist() for part in windows[1:4]] == naive_scan(cascade, grey, level, skip)
        found += len(windows.x)
    assert found


@pytest.mark.parametrize("longest", [1, LONGEST_STREAK])
def test_streaks_hold_each_living_window_once_and_the_longest_come_first(longest):
    count, width = 200, run_lanes()
    runs, streaks = new_runs(count * width), new_streaks(count * width, 0)
    living = np.random.default_rng(0).random((count, width)) < np.linspace(0, 1, count)[:, None]
    runs.origins[:count], runs.alive[:count] = (
        64 * np.arange(count),
        living @ (1 << np.arange(width)),
    )
    listed = streaks.listed[: take_streaks(runs, count, longest, streaks)]
    places = listed[:, None] >> ALIVE_SHIFT + np.arange(LONGEST_STREAK) & 1 > 0
    origins = (listed[:, None] % (1 << NUMBER_SHIFT) + np.arange(LONGEST_STREAK))[places]
    assert sorted(origins) == (runs.origins[:count, None] + np.arange(width))[living].tolist()
    lengths = (places * np.arange(1, LONGEST_STREAK + 1)).max(axis=1).tolist()
    assert lengths == sorted(lengths, reverse=True)
    assert (lengths[0], lengths[-1]) == (longest, 1)
    assert not runs.alive.any()


def test_trees_that_share_their_slots_do_not_disturb_each_other():
    cascade, grey = random_cascade(0, most_nodes=20), random_image(0, (200, 60))
    nodes_of_stages = np.diff(cascade.tree_starts[cascade.stage_starts])
    assert (nodes_of_stages - np.diff(cascade.stage_starts))[:-1].max() > PART_NODES + 20
    level = level_at((200, 60), cascade.window, 1, 1)
    windows = scan(compile_cascade(cascade), grey, [level])
    assert len(windows.x) > 0
    assert [part.tolist() for part in windows[1:4]] == naive_scan(cascade, grey, level, True)


@pytest.mark.parametrize("is_tangled", [False, True])
@pytest.mark.parametrize(("grove_nodes", "most_depth"), [(1, 64), (30, 2), (forest.GROVE_NODES, 1)])
@pytest.mark.parametrize("feature_type", ["haar", "lbp"])
def test_exact_sums_do_not_depend_on_how_trees_are_shared_out(
    feature_type, grove_nodes, most_depth, is_tangled, monkeypatch
):
    monkeypatch.setattr(forest, "GROVE_NODES", grove_nodes)
    monkeypatch.setattr(forest, "_MOST_DEPTH", most_depth)
    found = 0
    for seed, most_nodes in enumerate([1, 3, 9, 40]):
        cascade = random_cascade(seed, feature_type, most_nodes=most_nodes)
        cascade = tangled(cascade, seed) if is_tangled else cascade
        grey, level = random_image(seed, (200, 60)), level_at((200, 60), cascade.window, 1, 1)
        windows = scan(compile_cascade(cascade), grey, [level])
        assert [part.tolist() for part in windows[1:4]] == naive_scan(cascade, grey, level, True)
        found += len(windows.x) > 0
    assert found > 1


def test_leaves_are_added_in_the_judges_order_in_stages_of_many_groves():
    """Leaves of very different sizes make each order of addition round in its own way."""
    face = cascadexml.load("frontalface").first_stages(8)
    sizes = 10 ** np.random.default_rng(0).uniform(-12, 12, len(face.leaves))
    cascade = replace(face, leaves=face.leaves * sizes, stage_thresholds=np.full(8, -np.inf))
    grey, level = random_image(0, (60, 40), "noise"), level_at((60, 40), cascade.window, 1, 2)
    program = compile_cascade(cascade)
    assert np.diff(program.forest.stage_starts).max() > 2
    windows = scan(program, grey, [level])
    assert len(windows.x) > 200
    assert [part.tolist() for part in windows[1:4]] == naive_scan(cascade, grey, level, True)


@pytest.mark.parametrize("skip", [True, False])
def test_large_trees_after_stumps_go_straight_to_exact_sums(skip):
    cascade, grey = cascadexml.load("frontalface"), np.ascontiguousarray(portrait()[..., 1])
    program = compile_cascade(cascade)
    assert program.screened == program.first_summed < len(program.may_pass.stages)
    found = 0
    for level in plan_levels(grey.shape[::-1], cascade.window, 1.2):
        windows = scan(program, grey, [level], skip)
        assert [part.tolist() for part in windows[1:4]] == naive_scan(cascade, grey, level, skip)
        found += len(windows.x)
    assert found


@pytest.mark.parametrize("name", ["frontalface_default", "frontalface_alt2"])
def test_values_at_the_ends_of_their_range_do_not_wrap(name):
    """Each feature sees the black and white pattern that drives it furthest, both ways."""
    cascade = cascadexml.load(name).first_stages(4)
    nets = np.zeros((len(cascade.weights), *cascade.window))
    for net, rectangles, weights in zip(nets, cascade.rectangles, cascade.weights, strict=True):
        for (x, y, width, height), weight in zip(rectangles, weights, strict=True):
            net[y : y + height, x : x + width] += weight
    grey = np.hstack([*(nets > 0), *(nets < 0)]) * np.uint8(255)
    lenient = replace(cascade, stage_thresholds=cascade.stage_thresholds - np.float32(2))
    level = level_at(grey.shape[::-1], cascade.window, 1, 1)
    program = compile_cascade(lenient)
    windows = scan(program, grey, [level], skip=False)
    assert HALVED in program.forest.rows["form"]
    assert 0 < len(windows.x) <= level.width - cascade.window[0]
    assert [part.tolist() for part in windows[1:4]] == naive_scan(lenient, grey, level, False)


@pytest.mark.parametrize("step", [1, 2])
@pytest.mark.parametrize("window", [(24, 24), (25, 19), (90, 61)])
def test_contrast_is_judged_exactly_at_its_limit(window, step):
    """A bright image with a deviation of 10 is where single precision errs most."""
    grey = np.random.default_rng(0).choice(np.array([235, 255], np.uint8), (150, 700))
    grey[::23, ::29] -= grey[::23, ::29] == 235
    cascade = random_cascade(0, window=window).first_stages(1)
    level = level_at((700, 150), window, 1, step)
    y, x = np.mgrid[: level.rows, : 701 - window[0]]
    sums = judge_windows(cascade, grey, x.ravel(), y.ravel())
    has_contrast = sums.stages_passed >= 0
    assert 0.02 < has_contrast.mean() < 0.999
    middle = np.median(sums.sums[has_contrast])
    cascade = replace(cascade, stage_thresholds=np.array([middle], np.float32))
    windows = scan(compile_cascade(cascade), grey, [level])
    assert len(windows.x)
    assert [part.tolist() for part in windows[1:4]] == naive_scan(cascade, grey, level, True)


def test_results_do_not_depend_on_threads_or_on_earlier_images(small_cascade):
    detector, images = cascadexml.Detector(small_cascade), [random_image(0, (500, 400))] * 2
    images.insert(1, random_image(1, (900, 90), "noise"))
    results = []
    try:
        for count in (1, 5):
            set_thread_count(count)
            results += [detector.detect(image, min_neighbors=0) for image in images][::2]
    finally:
        set_thread_count(None)
    assert len(results[0]) > 10_000
    assert all(result == results[0] for result in results)


@pytest.mark.parametrize("threads", [1, 3])
def test_pieces_come_in_order_and_do_not_grow_with_the_image(threads):
    cascade = replace(random_cascade(0, "lbp").first_stages(1), stage_thresholds=[-np.inf])
    grey, levels = random_image(0, (400, 3000)), plan_levels((400, 3000), cascade.window, 1.5)
    try:
        set_thread_count(threads)
        pieces = list(scan_in_pieces(compile_cascade(cascade), grey, levels))
    finally:
        set_thread_count(None)
    expected = [
        (index * 3000 + np.arange(0, level.rows, level.step)[:, None]) * 400
        + np.arange(0, level.width - 23, level.step)
        for index, level in enumerate(levels)
    ]
    found = [(piece.levels * 3000 + piece.y) * 400 + piece.x for piece in pieces]
    assert np.array_equal(np.concatenate(found), np.concatenate(expected, axis=None))
    assert len(pieces) > 2
    assert max(map(len, found)) <= threads * (WINDOWS_PER_ROUND + 256 * 400)


def effort_of(program, grey):
    levels = plan_levels(grey.shape[::-1], program.shape.window, 1.1)
    return route_through(program, grey, levels).effort


@pytest.mark.parametrize("name", ["frontalface_alt", "smile"])
def test_a_planned_order_of_the_stages_changes_no_result(name):
    cascade, grey = cascadexml.load(name), np.ascontiguousarray(portrait()[..., 1])
    program, levels = compile_cascade(cascade), plan_levels(grey.shape[::-1], cascade.window, 1.1)
    planner = Planner(program)
    assert planner.program_for(grey, route_through(program, grey, levels).effort) is program
    large = random_image(0, (2000, 2000))
    # Little of it is scanned.
    assert planner.program_for(large, route_through(program, large, levels).effort) is program
    planned = planner.program_for(large, effort_of(program, large))
    before, after = (each.may_pass.stages["start"].tolist() for each in (program, planned))
    assert after != before
    assert sorted(after) == before
    expected = scan(program, grey, levels)
    assert len(expected.x) > 0
    assert all(map(np.array_equal, scan(planned, grey, levels), expected))


def test_cascades_with_windows_of_about_one_size_share_a_workspace():
    grey = np.ascontiguousarray(portrait()[..., 1])
    cascades = [cascadexml.load(name).first_stages(3) for name in ("frontalface_default", "eye")]
    programs = list(map(compile_cascade, cascades))
    assert workspace_for(programs[0]) is workspace_for(programs[1])
    for cascade, program in [*zip(cascades, programs, strict=True)] * 2:
        level = level_at(grey.shape[::-1], cascade.window, 1, 2)
        found = [part.tolist() for part in scan(program, grey, [level])[1:4]]
        assert found[0]
        assert found == naive_scan(cascade, grey, level, True)


def test_a_second_plan_comes_after_ten_times_the_pixels_and_is_the_last():
    program = compile_cascade(cascadexml.load("frontalface_default"))
    grey = random_image(0, (2000, 1500))
    planner, effort = Planner(program), effort_of(program, grey)
    programs = [planner.program_for(grey, effort) for _ in range(200)]
    assert programs[0] is not program
    changes = [call for call in range(1, 200) if programs[call] is not programs[call - 1]]
    assert changes == [9]  # the first call after 26 million more pixels


def test_a_plan_waits_for_a_long_scan_but_not_for_ever():
    program = compile_cascade(cascadexml.load("frontalface_default"))
    small, large = random_image(0, (200, 200)), random_image(0, (640, 480))
    planners, effort = [Planner(program), Planner(program)], effort_of(program, small)
    for planner in planners:  # 4 million pixels would do, in large images
        assert all(planner.program_for(small, effort) is program for _ in range(100))
    assert planners[0].program_for(large, effort_of(program, large)) is not program
    assert any(planners[1].program_for(small, effort) is not program for _ in range(200))


@pytest.mark.parametrize("most_nodes", [1, 2, 40])
@pytest.mark.parametrize("feature_type", ["haar", "lbp"])
def test_a_screen_may_begin_with_any_stage(feature_type, most_nodes):
    cascade, grey = (
        random_cascade(4, feature_type, most_nodes=most_nodes),
        random_image(4, (700, 90)),
    )
    last, level = cascade.stage_count - 1, level_at((700, 90), cascade.window, 1, 2)
    assert last > 1
    program = reordered(compile_cascade(cascade), [*range(last - 1, -1, -1), last])
    windows = scan(program, grey, [level])
    assert len(windows.x) > 0
    assert [part.tolist() for part in windows[1:4]] == naive_scan(cascade, grey, level, True)


def test_a_thread_may_add_patches_while_another_plans(monkeypatch):
    program = compile_cascade(cascadexml.load("frontalface_default"))
    grey = random_image(0, (2000, 1500))
    few, many = effort_of(program, grey[:300]), effort_of(program, grey)
    planner, cut_patches = Planner(program), Planner._cut_patches
    is_cutting, may_go_on = threading.Event(), threading.Event()

    class SlowPatch:
        """While NumPy reads it, the thread that was held up adds its own patches."""

        def __init__(self, pixels):
            self.pixels = pixels

        def __array__(self, *_, **__):
            may_go_on.set()
            late.result(10)
            return self.pixels

    def cut_in_turn(*arguments):
        patches = cut_patches(*arguments)
        if is_cutting.is_set():
            return [*patches[:-1], SlowPatch(patches[-1])]
        is_cutting.set()
        assert may_go_on.wait(30)
        return patches

    monkeypatch.setattr(Planner, "_cut_patches", cut_in_turn)
    with ThreadPoolExecutor(1) as pool:
        late = pool.submit(planner.program_for, grey[:300], few)
        assert is_cutting.wait(30)
        stages = planner.program_for(grey, many).may_pass.stages
    assert sorted(stages["start"]) == program.may_pass.stages["start"].tolist()


def test_a_soft_cascades_trees_are_run_once():
    staged = random_cascade(3, most_nodes=3)
    shortened, continues = without_repeats(as_soft(staged))
    assert replace(shortened, stage_thresholds=staged.stage_thresholds) == staged
    assert continues.tolist() == [False] + [True] * (staged.stage_count - 1)


@pytest.mark.parametrize("options", [{"most_nodes": 3}, {"feature_type": "lbp", "numbers": "ties"}])
def test_a_running_sum_in_pieces_equals_the_judge(options, monkeypatch):
    monkeypatch.setattr("cascadexml.engine.screen.soft._LONGEST_PIECE", 2)
    found = pieces = 0
    for seed in range(4):
        cascade, grey = as_soft(random_cascade(seed, **options)), random_image(seed, (300, 200))
        program, level = compile_cascade(cascade), level_at((300, 200), cascade.window, 1, 2)
        windows = scan(program, grey, [level], True)
        assert [part.tolist() for part in windows[1:4]] == naive_scan(cascade, grey, level, True)
        found += len(windows.x)
        pieces += len(program.may_pass.stages) - cascade.stage_count
    assert found and pieces


@pytest.mark.parametrize("field", ["leaves", "node_thresholds", "node_features"])
def test_a_stage_that_repeats_trees_with_one_change_starts_its_own_sum(field):
    soft = as_soft(random_cascade(3).first_stages(2))
    changed = getattr(soft, field).copy()
    changed[0] = changed[0] == 0  # 0 or 1, whichever it is not
    assert not without_repeats(replace(soft, **{field: changed}))[1].any()


@pytest.mark.parametrize("skips_first", [False, True])
def test_the_skipping_rule_on_every_line_of_rejections(skips_first):
    rejected = np.arange(1 << 16)
    expected = np.full_like(rejected, skips_first)
    for lane in range(16):
        expected |= (rejected & ~expected & 1 << lane) << 1
    assert np.array_equal(_skipped(rejected, skips_first), expected)


@pytest.mark.parametrize("delta", [1, 2.2])
@pytest.mark.parametrize(
    "options", [{}, {"tilted": True, "most_nodes": 3}, {"feature_type": "lbp", "window": (9, 12)}]
)
def test_scaled_features_find_what_the_judge_alone_finds(options, delta):
    cascade, grey = random_cascade(5, **options), random_image(5, (700, 330))
    scales, integrals = [1, 1.3, 1.9, 3.1, 7.7, 11], integrate(grey[None], True, wide=True)
    found = scan_scaled(cascade, grey, scales, delta)
    for index, scale in enumerate(scales):
        parts = judge_scaled(cascade, integrals, grey.shape, scale, paper_step(scale, delta))
        expected = list(map(np.concatenate, zip(*parts, strict=True)))
        for ours, theirs in zip(found[1:], expected[1:], strict=True):
            assert np.array_equal(ours[found.levels == index], theirs)
    assert len(set(found.levels)) > 3


def test_samples_are_judged_like_the_same_windows_in_an_image():
    cascade, grey = random_cascade(1, tilted=True), random_image(1, (24 * 30, 24 * 20))
    samples = grey.reshape(20, 24, 30, 24).swapaxes(1, 2).reshape(-1, 24, 24)
    y, x = np.mgrid[:480:24, :720:24]
    verdicts = judge_samples(cascade, samples)
    assert np.array_equal(verdicts, judge_windows(cascade, grey, x.ravel(), y.ravel()))
    deviations = samples[:, 1:-1, 1:-1].std(axis=(1, 2))
    assert np.array_equal(verdicts.stages_passed < 0, deviations <= 10)
    assert sample_norms(samples) * 484 * deviations == pytest.approx(
        1.0 * (deviations > 10), abs=1e-6
    )
