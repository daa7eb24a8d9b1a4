"""The screen's bounds on each stage's sum, and its loads and stores.

Called from Python, the kernels' helpers run on NumPy's definitions of the SIMD operations. Those
check every index, and can stand for registers of any width.
"""

from dataclasses import replace
from unittest.mock import Mock

import numpy as np
import pytest
from random_cascades import IMAGES, NUMBERS, as_soft, random_cascade, random_image, tangled

import cascadexml
from cascadexml.engine.exact.features import interior_of
from cascadexml.engine.exact.judge import judge_windows
from cascadexml.engine.image import grey as grey_module
from cascadexml.engine.image import integral, resize
from cascadexml.engine.image.pyramid import level_at
from cascadexml.engine.jit import simd
from cascadexml.engine.screen import bands, packed, paths, pipeline, scan, tiles
from cascadexml.engine.screen.batch import in_place
from cascadexml.engine.screen.confirm import new_scratch
from cascadexml.engine.screen.integral16 import origin_of
from cascadexml.engine.screen.program import compile_cascade
from cascadexml.engine.screen.stage import may_reach
from cascadexml.engine.screen.variance import DEVIATION_ERROR, deviation_scale, least_deviations

KINDS = {
    "stumps": {},
    "tilted trees": {"tilted": True, "most_nodes": 3, "window": (20, 14)},
    "large": {"window": (70, 50)},
    "large pairs": {"window": (210, 70), "most_nodes": 2},
    "deep trees": {"most_nodes": 9},
    "lbp": {"feature_type": "lbp", "most_nodes": 2, "window": (60, 54)},
}
ROWS, COLUMNS = 4, 32


def filled_tile(program, grey):
    """A tile of ROWS × COLUMNS windows at step 1, and the origins of its runs."""
    shape, tile = program.shape, tiles.new_tile(program.shape)
    level = level_at(grey.shape[::-1], shape.window, 1, 1)
    place = tiles.place_of(shape, level, tiles.Band(0, 0, ROWS), 0)
    tiles.fill_tile(tile, shape, grey, place, program.rules.interior, program.rules.is_lbp)
    y, column = np.mgrid[:ROWS, : COLUMNS : simd.RUN]
    return tile, origin_of(shape.stride, y, column).ravel().astype(np.uint32)


def image_for(cascade, seed, kind):
    return random_image(seed, (cascade.window[0] + COLUMNS - 1, cascade.window[1] + ROWS - 1), kind)


def screened(program, screen, tile, origins):
    """(stages, windows): the bound on each sum, and whether the screen allows the outcome."""
    stages = screen.stages.copy()
    stages["unit"] = stages["unit"].clip(1)  # which makes the screen write its totals out
    screen, slots = screen._replace(stages=stages), new_scratch(program.slot_count).slots
    carried, bounds, allowed = np.zeros(ROWS * COLUMNS, np.uint32), [], []
    for index, stage in enumerate(stages):
        first = 0
        while first < len(origins):
            offsets = program.addresses[0].in_place
            batch = in_place(tile.lines, offsets, origins, first, screen.code_sets)
            bits = may_reach(screen, index, batch, slots, carried, first * simd.RUN)
            allowed += (bits >> np.arange(len(batch.deviations)) & 1).tolist()
            first += len(batch.origins)
        bounds.append(stage["lowest"] + carried / stage["scale"])
    return np.array(bounds), np.reshape(allowed, (len(stages), -1)) > 0


def exact_sums(cascade, grey):
    """(stages, windows): the judge's sum in each stage; and which windows have enough contrast."""
    y, x = np.mgrid[:ROWS, :COLUMNS].reshape(2, -1)
    lenient = replace(cascade, stage_thresholds=np.full(cascade.stage_count, -np.inf))
    verdicts = [
        judge_windows(lenient.first_stages(stage + 1), grey, x, y)
        for stage in range(cascade.stage_count)
    ]
    return np.array([each.sums for each in verdicts]), verdicts[0].stages_passed >= 0


def assert_bounded(cascade, grey):
    """Returns how far apart the bounds are, for each stage and each window that has contrast."""
    program = compile_cascade(cascade)
    tile, origins = filled_tile(program, grey)
    sums, judged = exact_sums(cascade, grey)
    upper, may_pass = screened(program, program.may_pass, tile, origins)
    negated, may_fail = screened(program, program.may_fail, tile, origins)
    rounding = 1e-13 * np.abs(cascade.leaves).sum(dtype=float)  # of float64, here and in the judge
    assert (-negated - rounding <= sums)[:, judged].all()
    assert (sums <= upper + rounding)[:, judged].all()
    passes = sums >= program.rules.limits[:, None]
    assert np.where(passes, may_pass, may_fail)[:, judged].all()
    return (upper + negated)[:, judged]


@pytest.mark.parametrize("numbers", NUMBERS)
@pytest.mark.parametrize("kind", KINDS)
def test_each_stages_exact_sum_lies_between_its_bounds(kind, numbers):
    windows = 0
    for seed, image in enumerate(IMAGES):
        cascade = random_cascade(seed, numbers=numbers, **KINDS[kind])
        cascade = as_soft(cascade) if seed % 2 else cascade
        windows += assert_bounded(cascade, image_for(cascade, seed, image)).size
    assert windows > 500


@pytest.mark.parametrize("feature_type", ["haar", "lbp"])
def test_trees_whose_links_meet_or_leave_a_node_out_are_bounded(feature_type):
    for seed in range(4):
        cascade = tangled(random_cascade(seed, feature_type, most_nodes=2 + seed), seed)
        assert assert_bounded(cascade, image_for(cascade, seed, "noise")).size > 0


@pytest.mark.parametrize("name", ["frontalface_default", "frontalface_alt2", "frontalface"])
def test_the_bounds_of_real_cascades_are_close(name):
    cascade = cascadexml.load(name)
    # Each tree's rounding adds to the gap, so this is for the short stages that most windows meet.
    cascade = cascade.first_stages(min(int(np.argmax(np.diff(cascade.stage_starts) > 100)), 7))
    gaps = assert_bounded(cascade, image_for(cascade, 0, "noise"))
    assert np.median(gaps) < 0.1 * np.abs(cascade.leaves).mean()


@pytest.mark.parametrize("kind", IMAGES)
@pytest.mark.parametrize("window", [(3, 3), (24, 24), (25, 19), (255, 90)])
def test_deviations_are_within_their_stated_error(window, kind):
    cascade = random_cascade(0, window=window)
    grey = image_for(cascade, 1, kind)
    grey = grey + (255 - grey.max())  # single precision errs most on bright windows
    program = compile_cascade(cascade)
    tile, origins = filled_tile(program, grey)
    deviations = tile.lines[program.shape.deviation_start + origins[:, None] + np.arange(simd.RUN)]
    views = np.lib.stride_tricks.sliding_window_view(grey.astype(np.int64), window[::-1])
    interiors = views[..., 1:-1, 1:-1].reshape(ROWS * COLUMNS, -1)
    variances = interiors.shape[1] * (interiors**2).sum(axis=1) - interiors.sum(axis=1) ** 2
    has_contrast = variances >= interior_of(window, 0).least_variance
    errors = deviations.ravel() - deviation_scale(window) * np.sqrt(variances)
    assert (np.abs(errors[has_contrast]) <= DEVIATION_ERROR).all()
    may, must = (deviations.ravel() >= least for least in least_deviations(window))
    assert (must <= has_contrast).all()
    assert (has_contrast <= may).all()


def test_the_deviations_error_is_derived_for_a_deviation_that_every_window_has():
    windows = [(width, height) for width in (3, 4, 7, 24, 1024) for height in (3, 5, 20, 1024)]
    assert min(least_deviations(window)[0] for window in windows) >= 2_560


def test_the_plain_operations_refuse_to_leave_an_array():
    array = np.zeros(2 * simd.RUN, np.uint16)
    origins, like = np.array([0, simd.RUN], np.uint32), np.zeros(2 * simd.RUN)
    for overrun in (
        lambda: simd.load(array, simd.RUN + 1),
        lambda: simd.load(array, -1),
        lambda: simd.load_four(array, len(array) - 3),
        lambda: simd.load_parts(array, origins, 2, like),
        lambda: simd.store(array, 1, array),
        lambda: simd.transpose_block(array, 9, origins.repeat(4), np.zeros(256, np.uint16), 0),
    ):
        with pytest.raises(IndexError):
            overrun()


@pytest.mark.parametrize("packs", [False, True])
@pytest.mark.parametrize(("lanes", "step"), [(8, 1), (8, 2), (16, 1), (32, 2)])
@pytest.mark.parametrize(
    "options",
    [
        {"window": (15, 4), "tilted": True, "most_nodes": 2},
        {"window": (15, 4), "most_nodes": 40},
        {"window": (31, 3), "feature_type": "lbp"},
    ],
)
def test_a_scan_of_full_tiles_stays_in_its_buffers_at_any_register_width(
    options, lanes, step, packs, monkeypatch
):
    monkeypatch.setattr(tiles, "_SPAN", (32, 4))
    cascade = as_soft(random_cascade(2, **options).first_stages(3))
    program, (width, height) = compile_cascade(cascade), cascade.window
    size = 2 * program.shape.span[0] + width - 1, 2 * program.shape.span[1] + height - 1
    grey = random_image(2, (size[0] + 9, size[1] + 1), "noise")
    levels = [level_at(size, cascade.window, 1, step)]
    compiled = scan.scan(program, grey, levels)
    monkeypatch.setattr(simd, "_REGISTER_LANES", lanes)
    monkeypatch.setattr(scan, "KERNELS", [bands.scan_bands] * 2)
    monkeypatch.setattr(pipeline, "_pays_to_pack", lambda *_: packs)
    monkeypatch.setattr(packed, "_LEAST_IN_STREAKS", 0)
    assert len(compiled.x) > 0
    assert all(map(np.array_equal, scan.scan(program, grey, levels), compiled))


@pytest.mark.parametrize(("lanes", "step"), [(8, 2), (16, 1), (32, 2)])
def test_sweeps_of_full_tiles_stay_in_their_buffers(lanes, step, monkeypatch):
    monkeypatch.setattr(tiles, "_SPAN", (32, 24))
    cascade = random_cascade(2, "lbp", window=(15, 12)).first_stages(3)
    assert set(cascade.rectangles[cascade.node_features, 0, 3] % 2) == {0, 1}
    program, grey = compile_cascade(cascade), random_image(2, (64 + 14, 24 + 11), "noise")
    levels = [level_at(grey.shape[::-1], cascade.window, 1, step)]
    unswept = scan.scan(program._replace(sweepable=0), grey, levels)
    monkeypatch.setattr(simd, "_REGISTER_LANES", lanes)
    monkeypatch.setattr(scan, "KERNELS", [bands.scan_bands] * 2)
    monkeypatch.setattr(pipeline, "sweep_stage", sweep_stage := Mock(wraps=pipeline.sweep_stage))
    assert all(map(np.array_equal, scan.scan(program, grey, levels), unswept))
    assert len(unswept.x) > 0
    assert sweep_stage.call_count > 2


@pytest.mark.parametrize("lanes", [8, 32])
def test_full_lists_of_paths_stay_in_their_buffers(lanes, monkeypatch):
    monkeypatch.setattr(tiles, "_SPAN", (32, 4))
    cascade = random_cascade(2, "lbp", window=(6, 3), most_nodes=40).first_stages(3)
    program, grey = compile_cascade(cascade), random_image(2, (37, 8), "noise")
    levels = [level_at(grey.shape[::-1], cascade.window, 1, 1)]
    in_batches = scan.scan(program._replace(follows_paths=False), grey, levels)
    monkeypatch.setattr(simd, "_REGISTER_LANES", lanes)
    monkeypatch.setattr(scan, "KERNELS", [bands.scan_bands] * 2)
    monkeypatch.setattr(paths, "_LINES_AT_ONCE", 5)
    monkeypatch.setattr(paths, "_LIST_LENGTH", 5 + 4)
    assert program.follows_paths
    assert all(map(np.array_equal, scan.scan(program, grey, levels), in_batches))
    assert len(in_batches.x) > 0


@pytest.mark.parametrize("lanes", [16, 32])
@pytest.mark.parametrize("width", [1, 15, 16, 17, 33, 63, 64, 130])
def test_image_kernels_stay_in_their_buffers(width, lanes, monkeypatch):
    def results():
        colour = np.random.default_rng(0).integers(0, 256, (5, width, 4), np.uint8)
        greys = [grey_module.to_grey(colour), grey_module.to_grey(colour[..., :3])]
        resized = [resize.resize(greys[0], (max(width // by, 1), 3)) for by in (1, 3, 5, 20)]
        return *greys, *resized, integral.integrate_samples(greys[0][None], tilted=True)

    compiled = results()
    monkeypatch.setattr(simd, "_REGISTER_LANES", lanes)
    monkeypatch.setattr(simd, "_TABLE_BYTES", 64 if lanes == 32 else 16)
    for module, name in ((grey_module, "_convert"), (resize, "_resize"), (integral, "_integrate")):
        monkeypatch.setattr(module, name, getattr(module, name).__wrapped__)
    assert all(map(np.array_equal, results(), compiled))
