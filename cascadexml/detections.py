"""What a detector finds: raw windows, and the detections that merging makes of them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cascadexml.engine.grouping.groups import Groups, clipped, group_boxes, label_alike, new_groups
from cascadexml.engine.grouping.overlapping import merge_overlapping
from cascadexml.engine.grouping.suppression import suppress
from cascadexml.limits import Size
from cascadexml.options import DEFAULTS, DetectOptions

# Other cascades and turned views frame an object less alike than neighbouring windows do.
_SAME_OBJECT_EPS = 0.35
_LEAST_WEIGHT = 1e-5  # of a window whose sum lies just on the threshold
_ARRAYS = ("boxes", "scores", "voters", "views")  # of RawWindows


@dataclass(frozen=True, eq=False)
class Detections:
    """Objects found, sorted by neighbours (most first), then score (best first), then y and x."""

    boxes: NDArray[np.int32]  # (n, 4): x, y, width, height
    neighbors: NDArray[np.int32]  # (n,): the windows in each group
    scores: NDArray[np.float64]  # (n,): each group's largest last-stage sum

    @property
    def confidence(self) -> NDArray[np.float64]:
        """One number that ranks boxes as they are sorted, also between images.

        It is the neighbours, plus a fraction that grows with the score.
        """
        return np.asarray(self.neighbors + np.arctan(self.scores) / np.pi + 0.5)

    def __len__(self) -> int:
        return len(self.boxes)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Detections):
            return NotImplemented
        return all(map(np.array_equal, vars(self).values(), vars(other).values()))


class WeightedDetections(Detections):
    """Those of non-maximum suppression. They are sorted by score, which is a sum of weights."""

    @property
    def confidence(self) -> NDArray[np.float64]:
        return self.scores


@dataclass(frozen=True, eq=False)
class RawWindows:
    """The windows that passed, before merging and clipping."""

    boxes: NDArray[np.int32]
    scores: NDArray[np.float64]
    voters: NDArray[np.int32]  # which cascade found each
    views: NDArray[np.int32]  # in which of the search's `view_kinds`
    votes: int = 1  # how many cascades must agree
    options: DetectOptions = DEFAULTS  # which say how to merge them
    least_scores: tuple[float, ...] = (0.0,)  # that can pass each cascade

    def __len__(self) -> int:
        return len(self.boxes)

    @staticmethod
    def joined(parts: Sequence["RawWindows"]) -> "RawWindows":
        if len(parts) == 1:
            return parts[0]
        arrays: dict[str, Any] = {
            name: np.concatenate([vars(part)[name] for part in parts]) for name in _ARRAYS
        }
        return replace(parts[0], **arrays)

    def select(self, chosen: NDArray[Any]) -> "RawWindows":
        """The windows that a mask or some indices pick."""
        return replace(self, **{name: getattr(self, name)[chosen] for name in _ARRAYS})


def group(raw: RawWindows, min_neighbors: int, image_size: Size) -> Detections:
    """Merge the windows, keep groups of more than `min_neighbors`, and clip them to the image."""
    options = raw.options
    ungrouped = min_neighbors <= 0 and options.merge == "opencv"
    # Suppression adds up the evidence of an image and of its mirrored and equalised views.
    is_pooled = options.merge == "nms" and not options.angles
    is_one_search = not (raw.voters.any() or (raw.views.any() and not is_pooled))
    if len(raw) <= max(min_neighbors, 0):
        groups = new_groups(0)
    elif raw.votes == 1 and (ungrouped or is_one_search):
        groups = _group_one_search(raw, min_neighbors)
    else:
        groups = _combine_searches(raw, min_neighbors)
    if options.min_score is not None:
        groups = groups.among(groups.scores >= options.min_score)
    if options.box_correction != DEFAULTS.box_correction:
        groups = groups._replace(boxes=corrected(groups.boxes, options.box_correction))
    return ranked(clipped(groups, image_size), by_score=options.merge == "nms")


def ranked(groups: Groups, by_score: bool = False) -> Detections:
    """The groups as detections, with the most confident first."""
    boxes, counts, scores = groups
    kind = WeightedDetections if by_score else Detections
    if len(boxes) < 2:
        return kind(boxes, counts, scores)
    position = boxes[:, 1].astype(np.int64) << 32 | boxes[:, 0]
    keys = [boxes[:, 2], position, -scores]
    order = np.lexsort(keys if by_score else [*keys, -counts])
    return kind(boxes.take(order, axis=0), counts[order], scores[order])


def corrected(boxes: NDArray[Any], correction: Sequence[float]) -> NDArray[np.int32]:
    """The boxes with their centres moved and their sides scaled, as `box_correction` says."""
    sizes = boxes[:, 2:] * correction[2:]
    centres = boxes[:, :2] + boxes[:, 2:] * (np.array(correction[:2]) + 0.5)
    return np.rint(np.hstack([centres - sizes / 2, sizes])).astype(np.int32)


def _group_one_search(raw: RawWindows, min_neighbors: int) -> Groups:
    if raw.options.merge == "nms":
        return suppress(raw.boxes, _weights(raw), min_neighbors)
    if raw.options.merge == "overlap":
        return merge_overlapping(raw.boxes, min_neighbors, raw.scores)
    return group_boxes(raw.boxes, min_neighbors, scores=raw.scores)


def _weights(raw: RawWindows) -> NDArray[np.float64]:
    """Margins are squared, so that a few sure windows outweigh many that barely pass."""
    weights = np.square(raw.scores - np.array(raw.least_scores)[raw.voters])
    if usual := raw.options.usual_size:
        relative_areas = raw.boxes[:, 2:].prod(axis=1, dtype=float) / max(usual[0] * usual[1], 1)
        weights *= np.minimum(relative_areas, 1) ** 3
    return np.maximum(weights, _LEAST_WEIGHT)


def _combine_searches(raw: RawWindows, min_neighbors: int) -> Groups:
    """Group each cascade's windows in each view apart, so that more searches add no neighbours.

    Each cascade gives an object the neighbours of its best view. With `votes` of 2, the object's
    count is then the second highest of those, and so on.
    """
    searches = np.unique(np.column_stack([raw.voters, raw.views]), axis=0)
    parts = [
        _group_one_search(raw.select((raw.voters == voter) & (raw.views == view)), min_neighbors)
        for voter, view in searches
    ]
    if not any(len(part[0]) for part in parts):
        return new_groups(0)
    boxes, counts, scores = map(np.concatenate, zip(*parts, strict=True))
    voters = np.repeat(searches[:, 0], [len(part[0]) for part in parts])
    objects = label_alike(boxes, _SAME_OBJECT_EPS)
    support = np.zeros((objects.max() + 1, max(voters.max() + 1, raw.votes)), np.int32)
    np.maximum.at(support, (objects, voters), counts)
    best = np.full(len(support), -np.inf)
    np.maximum.at(best, objects, scores)
    weighted = np.stack([np.bincount(objects, column * counts) for column in boxes.T], axis=1)
    means = np.rint(weighted / np.bincount(objects, counts)[:, None]).astype(np.int32)
    agreed = np.sort(support, axis=1)[:, -raw.votes]
    return Groups(means[agreed > 0], agreed[agreed > 0], best[agreed > 0])
