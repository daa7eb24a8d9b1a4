"""Grouping and suppression, against plain versions that compare every pair."""

import numpy as np
import pytest

from cascadexml import CascadeClassifier, Detector
from cascadexml.detections import group
from cascadexml.engine.grouping.components import Components
from cascadexml.engine.grouping.groups import clipped, group_boxes, groups_of, label_alike
from cascadexml.engine.grouping.overlapping import merge_overlapping
from cascadexml.engine.grouping.suppression import suppress


def scanned_windows(seed, share):
    """A share of the windows of a scan, in its order."""
    random, boxes = np.random.default_rng(seed), []
    for scale in 1.15 ** np.arange(8):
        y, x = np.nonzero(random.random((int(60 / scale), int(80 / scale))) < share)
        sides = np.tile([12, 16], (len(x), 1))
        boxes.append(np.rint(np.column_stack([x, y, sides]) * scale))
    boxes = np.concatenate(boxes).astype(np.int32)
    return boxes, random.random(len(boxes)) + 0.01


def overlaps(boxes):
    corners = np.hstack([boxes[:, :2], boxes[:, :2] + boxes[:, 2:]])
    sides = np.minimum(corners[:, None, 2:], corners[:, 2:])
    shared = (sides - np.maximum(corners[:, None, :2], corners[:, :2])).clip(0).prod(axis=2)
    areas = boxes[:, 2:].prod(axis=1)
    return corners, shared, areas[:, None] + areas - shared


def plain_labels(boxes, eps):
    corners, shared, _ = overlaps(boxes)
    if eps is None:
        alike = shared > 0
    else:
        slack = eps * np.minimum(boxes[:, None, 2:], boxes[:, 2:]).sum(axis=2) * 0.5
        alike = np.abs(corners[:, None] - corners).max(axis=2) <= slack
    labels = np.arange(len(boxes))
    while ((lowest := np.where(alike, labels, len(boxes)).min(axis=1)) < labels).any():
        labels = lowest[lowest]
    return np.unique(labels, return_inverse=True)[1]


@pytest.mark.parametrize(("eps", "share"), [(0.2, 0.04), (0.5, 0.005), (0, 0.01), (1e30, 0.001)])
@pytest.mark.parametrize("seed", range(3))
def test_components_are_those_of_comparing_every_pair(seed, eps, share):
    boxes, _ = scanned_windows(seed, share)
    boxes = np.random.default_rng(seed).permutation(np.vstack([boxes, boxes[::7]]))
    assert label_alike(boxes, eps).tolist() == plain_labels(boxes, eps).tolist()


@pytest.mark.parametrize("seed", range(4))
def test_merging_overlaps_is_that_of_comparing_every_pair(seed):
    boxes, _ = scanned_windows(seed, 0.004)
    boxes[:, :2] = boxes[:, :2] * 7 - 50
    boxes = np.repeat(boxes, 3, axis=0)  # in chains, of which some only touch
    boxes[1::3, 0] += 5
    boxes[2::3, 0] += 5 + boxes[2::3, 2] - seed % 2
    scores, labels = np.random.default_rng(seed).random(len(boxes)), plain_labels(boxes, None)
    members = [labels == label for label in range(labels.max() + 1) if (labels == label).sum() > 2]
    found = merge_overlapping(boxes, 2, scores)
    assert len(members) > 3
    assert found.counts.tolist() == [each.sum() for each in members]
    assert found.scores.tolist() == [scores[each].max() for each in members]
    means = [np.rint(overlaps(boxes[each])[0].mean(axis=0)) for each in members]
    assert np.array_equal(overlaps(found.boxes)[0], means)


@pytest.mark.parametrize("share", [0.02, 0.05, 0.5])
def test_grouping_part_by_part_gives_the_groups_of_the_whole(share):
    boxes, scores = scanned_windows(1, share)
    components = Components(0.2)
    for part in np.array_split(np.arange(len(boxes)), 23):
        components.add(boxes[part], scores[part])
    assert len(components.box_labels()) < len(boxes) * 0.7  # the rest have been forgotten
    expected = group_boxes(boxes, 1, scores=scores)
    assert len(expected.boxes)
    assert all(map(np.array_equal, groups_of(components, 1), expected))


@pytest.mark.parametrize("share", [0.003, 0.05])
def test_suppression_is_that_of_comparing_every_pair(share):
    boxes, weights = scanned_windows(2, share)
    weights = np.rint(weights * 2**20) / 2**20  # so that sums are exact in any order
    _, shared, union = overlaps(boxes)
    ratings = (100 * shared >= 60 * union) @ weights
    left, expected = np.ones(len(boxes), bool), []
    for best in np.argsort(-ratings, kind="stable"):
        if left[best]:
            merged = left & (100 * shared[best] >= 50 * union[best])
            box = np.rint(weights[merged] @ boxes[merged] / weights[merged].sum())
            expected.append((box.tolist(), merged.sum(), ratings[best]))
            left &= 100 * shared[best] < 30 * union[best]
    for least in (0, 2):
        found = list(
            zip(*(array.tolist() for array in suppress(boxes, weights, least)), strict=True)
        )
        assert found == [each for each in expected if each[1] > least]
    assert len(expected) > 5


@pytest.mark.parametrize("min_neighbors", [0, 3])
def test_a_scan_of_many_pieces_gives_the_result_of_all_its_windows(small_cascade, min_neighbors):
    grey = np.random.default_rng(0).integers(0, 256, (700, 900), np.uint8)
    detector, classifier = Detector(small_cascade), CascadeClassifier(small_cascade)
    raw = detector.raw_windows(grey)
    assert len(raw) > 150_000
    assert detector.detect(grey, 1.1, min_neighbors) == group(raw, min_neighbors, (900, 700))
    expected = clipped(group_boxes(raw.boxes, min_neighbors), (900, 700)).boxes
    assert np.array_equal(classifier.detectMultiScale(grey, 1.1, min_neighbors), expected)
