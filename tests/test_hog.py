"""HOG cascades: their files, and their results against a plain reference."""

import pickle
from dataclasses import replace

import hog_reference as reference
import numpy as np
import pytest
from random_cascades import hog_cascade, random_image

import cascadexml
from cascadexml import Detector, ModelError, ParameterError
from cascadexml.diff import Differ
from cascadexml.engine.families import judge_samples, scanner_for
from cascadexml.engine.hog.gradients import gradients
from cascadexml.engine.image.pyramid import level_at
from cascadexml.engine.jit.decorators import kernel
from cascadexml.engine.jit.simd import RUN, store
from cascadexml.inspection import count_work, draw_feature, summarize


def with_flat_corner(grey):
    """Below and to the right of strong gradients, float32 integrals are mostly rounding error."""
    grey[len(grey) // 2 :, grey.shape[1] // 2 :] = 90
    return grey


@kernel
def _write_bins(above, row, below, bins):
    for x in range(0, len(bins), RUN):
        store(bins, x, gradients(above, row, below, x)[1])


def test_every_possible_gradient_falls_in_opencvs_bin():
    dx, dy = np.mgrid[-255:256, -255:256].reshape(2, -1)
    above, row, below = np.zeros((3, 3 * len(dx) + 2 * RUN), np.uint8)
    end = 3 * len(dx)
    row[0:end:3], row[2:end:3] = np.maximum(-dx, 0), np.maximum(dx, 0)
    above[1:end:3], below[1:end:3] = np.maximum(-dy, 0), np.maximum(dy, 0)
    bins = np.zeros(-(-end // RUN) * RUN, np.int32)
    _write_bins(above, row, below, bins)
    assert np.array_equal(bins[:end:3], reference.bins_of(dx.astype("f4"), dy.astype("f4")))
    true_bins = np.floor(np.arctan2(dy, dx) * 9 / np.pi - 0.5) % 9
    assert np.count_nonzero((bins[:end:3] != true_bins) & (dx != 0)) <= 12


@pytest.mark.parametrize(
    ("seed", "window", "spacing", "most_nodes", "kind", "size"),
    [
        (0, (24, 24), 4, 1, "photo", (131, 70)),
        (1, (17, 35), 4, 3, "noise", (50, 170)),
        (2, (32, 16), 8, 1, "noise", (150, 61)),
        (3, (13, 10), 2, 7, "blocks", (90, 55)),
        (4, (9, 11), 1, 2, "photo", (87, 46)),
    ],
)
def test_the_scan_equals_the_reference(seed, window, spacing, most_nodes, kind, size):
    cascade = hog_cascade(seed, window, spacing, most_nodes)
    grey = with_flat_corner(random_image(seed, size, kind))
    visits = list(reference.visits(cascade, grey, 1.3))
    accepted = [(box, total) for box, passed, total, _ in visits if passed == cascade.stage_count]
    assert 0 < len(accepted) < len(visits)
    raw = Detector(cascade).raw_windows(grey, 1.3)
    assert list(zip(raw.boxes.tolist(), raw.scores.tolist(), strict=True)) == accepted

    work = count_work(cascade, grey, 1.3)
    stages = range(cascade.stage_count)
    assert work.reached == [sum(visit[1] >= stage for visit in visits) for stage in stages]
    assert (work.windows, work.features) == (len(visits), sum(visit[3] for visit in visits))


@pytest.mark.parametrize("size", [(97, 60), (96, 59), (33, 47), (5, 3)])
def test_levels_are_resized_as_the_reference_does(size):
    grey = random_image(0, (97, 60), "noise")
    resized = scanner_for(hog_cascade(0)).resize(grey, size)
    assert np.array_equal(resized, reference.resize(grey, size))


def accepting(cascade):
    return replace(cascade, stage_thresholds=np.full(cascade.stage_count, -np.inf))


@pytest.mark.parametrize(("side", "count"), [(0, 0), (24, 0), (25, 0), (26, 1), (29, 1), (30, 4)])
def test_the_last_two_positions_are_left_out(side, count):
    found = Detector(accepting(hog_cascade(0))).raw_windows(np.zeros((side, side), np.uint8), 2.0)
    assert len(found.boxes) == count


def test_size_limits_choose_levels_and_never_the_nearest_one():
    detector, grey = Detector(accepting(hog_cascade(0))), random_image(0, (120, 120))
    assert set(detector.raw_windows(grey, 1.5, (30, 30), (54, 54)).boxes[:, 2]) == {36, 54}
    assert not len(detector.raw_windows(grey, 1.5, (40, 40), (50, 50)).boxes)
    with pytest.raises(ParameterError, match="levels"):
        detector.detect(grey, 1.000001)


def test_colour_is_turned_grey_by_the_old_formula_in_every_interface():
    colour = np.random.default_rng(0).integers(0, 256, (150, 200, 3), np.uint8)
    old_grey = ((colour @ [1868, 9617, 4899] + 8192) >> 14).astype(np.uint8)
    detector = Detector(hog_cascade(0))
    assert np.array_equal(detector.read_grey(colour), old_grey)
    assert not np.array_equal(Detector("eye").read_grey(colour), old_grey)
    expected = detector.detect(old_grey, min_neighbors=0)
    (batched,) = detector.detect_many([colour], min_neighbors=0)
    for found in (batched, pickle.loads(pickle.dumps(detector)).detect(colour, min_neighbors=0)):
        assert np.array_equal(found.scores, expected.scores)


def test_each_voter_sees_the_grey_of_its_own_formula():
    colour = np.random.default_rng(0).integers(0, 256, (150, 200, 3), np.uint8)
    cascades = [hog_cascade(0), cascadexml.load("eye").first_stages(2)]
    voting = Detector(cascades, votes=1)
    raw = voting.raw_windows(colour)
    for voter, cascade in enumerate(cascades):
        alone = Detector(cascade).raw_windows(colour).scores
        assert len(alone)
        assert np.array_equal(raw.scores[raw.voters == voter], alone)
    assert list(voting.detect_many([colour])) == [voting.detect(colour)]


def test_padding_loses_no_level_whose_box_is_rounded_otherwise_than_in_float32():
    detector, grey = Detector(accepting(hog_cascade(0))), random_image(0, (170, 170))
    for side in (60.5000001, 61.4999999):  # of the second level's box, the last of its band
        plain, padded = (detector.raw_windows(grey, side / 24, padding=p).boxes for p in (0, 0.2))
        assert len(set(plain[:, 2])) == 3
        assert set(padded[:, 2]) == set(plain[:, 2])


@pytest.mark.parametrize("step", [1, 2, 4])
def test_a_window_of_a_full_scan_is_judged_exactly_as_its_sample(step):
    cascade, grey = hog_cascade(1, (16, 20), 4, 3), with_flat_corner(random_image(1, (90, 120)))
    scanner, level = scanner_for(cascade), level_at((90, 120), (16, 20), 1.37, step)
    pixels = np.pad(scanner.resize(grey, (level.width, level.height)), 1, mode="edge")
    samples = np.lib.stride_tricks.sliding_window_view(pixels, (22, 18))[::step, ::step]
    passed, sums = judge_samples(cascade, samples.reshape(-1, 22, 18))
    accepted = np.flatnonzero(passed == cascade.stage_count)
    found = scanner.scan(grey, [level], skip=False)
    assert 0 < len(accepted) < len(passed)
    assert np.array_equal((found.y * samples.shape[1] + found.x) // step, accepted)
    assert np.array_equal(found.scores, sums[accepted])


def test_samples_are_judged_as_by_integrals_without_rounding():
    cascade = hog_cascade(2, (16, 20), 2, 3)
    samples = np.array([random_image(seed, (18, 22)) for seed in range(40)])
    expected = [reference.judge(cascade, reference.integrals(each, float))[:2] for each in samples]
    assert list(zip(*judge_samples(cascade, samples), strict=True)) == expected


def test_what_cannot_be_done_with_hog_is_refused_by_cause():
    cascade = hog_cascade(0)
    with pytest.raises(ParameterError, match="scale_features cannot be used with a HOG"):
        Detector(cascade).detect(random_image(0, (60, 60)), scale_features=True)
    with pytest.raises(ModelError, match="old layout cannot hold HOG"):
        cascade.to_xml(old_layout=True)
    with pytest.raises(ModelError, match="cv2 cannot judge a HOG cascade"):
        Differ(cascade)


def test_a_file_keeps_every_number():
    cascade = hog_cascade(3, (33, 20), 1, 3)
    assert cascadexml.load(cascade.to_xml()) == cascade
    assert b"<featSize>36</featSize>" in cascade.to_xml()
    assert replace(cascade, components=(cascade.components + 1) % 36) != cascade
    assert cascadexml.CascadeClassifier(cascade).getFeatureType() == 2


@pytest.mark.parametrize(
    ("rect", "cause"),
    [
        ("0 0 4 4 36", "the component is 36, but must be 0 to 35"),
        ("0 0 4 4 -1", "the component is -1"),
        ("0 0 0 4 1", "its cells are empty"),
        ("4 0 12 4 1", "2x2 grid of the cell 4 0 12 4 is not in the 24x24 window"),
        ("0 0 4 4", "must hold 5 numbers"),
    ],
)
def test_a_damaged_feature_is_refused(rect, cause):
    before, after = hog_cascade(0).to_xml().decode().split("<rect>", 1)
    with pytest.raises(ModelError, match=cause):
        cascadexml.load(f"{before}<rect>{rect}{after[after.index('<') :]}".encode())


def test_features_that_share_a_block_are_told_apart():
    cascade = hog_cascade(0)
    count = len(cascade.rectangles)
    blocks = np.tile([[0, 0, 12, 12], [0] * 4, [0] * 4], (count, 1, 1))
    cascade = replace(cascade, rectangles=blocks, components=np.resize([4 + 9, 8 + 18], count))
    assert summarize(cascade).features == 2
    # Bin 4 holds vertical gradients, whose edges lie flat. Bin 8 holds upright edges.
    for feature, centre, is_flat in ((0, (42, 126), True), (1, (126, 42), False)):
        white = np.argwhere(np.asarray(draw_feature(cascade, feature)).min(axis=2) > 200)
        assert white.mean(axis=0) == pytest.approx(centre, abs=1)
        assert (np.ptp(white[:, 1]) > np.ptp(white[:, 0])) == is_flat
