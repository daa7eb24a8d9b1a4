"""A quick look at the positives as training cuts them, with the oddest ones first."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .dataset.inputs import Inputs, require
from .dataset.objects import Objects
from .dataset.positives import has_contrast, make_samples, symmetries
from .settings import Settings

_MOST_OBJECTS = 2000
_MOST_PIXELS = 2 * 10**8  # to decode, which takes a second or two
_ODD_BOXES = 40  # the oddest in size and shape are always looked at
_FEWEST_PICTURES = 8
_ODD = 3.0  # robust standard deviations from the median
_LEAST_DEVIATION = 0.1  # of a logarithm or a correlation, so that in a uniform set nothing is odd
_REASONS = ("odd size", "odd shape", "unlike the rest", "too little contrast")


class Preview(NamedTuple):
    objects: Objects  # all that can be learnt
    shown: Objects  # those that were cut, the oddest first
    samples: NDArray[np.uint8]  # (shown, height, width)
    reasons: list[str]  # what is odd about each, or ""
    problems: list[str]


def preview(inputs: Inputs, context: float) -> Preview:
    """Cut the positives, or a part of them if they are many, and rank them by how odd they are."""
    settings, problems = Settings(), list(inputs.problems)
    random = np.random.default_rng(settings.seed)
    objects = Objects.of(inputs.shown).usable(inputs.window, problems)
    require(len(objects), "no usable positives", problems)
    widths, heights = np.log(objects.boxes[:, 2:].T)
    by_box = np.abs([_deviations((widths + heights) / 2), _deviations(widths - heights)])

    chosen = _affordable(objects, by_box.max(axis=0), random)
    as_is = symmetries(inputs.window, mirror=False, any_orientation=False)
    variants, readable = make_samples(
        objects[chosen], inputs.window, context, settings.family, as_is, 0, 0.0, random, problems
    )
    require(readable.sum(), "no usable positives", problems)
    chosen, samples = chosen[readable], variants[readable, 0]
    is_flat = ~has_contrast(samples)
    problems += [
        f"{objects.name(index)}: too little contrast for Haar features, which pass it over"
        for index in chosen[is_flat]
    ]
    unlikeness = -_deviations(_correlations_with_mean(samples))
    oddness = np.vstack([by_box[:, chosen], unlikeness, np.where(is_flat, np.inf, 0)])
    order = np.argsort(-oddness.max(axis=0), kind="stable")
    reasons = [_REASONS[each.argmax()] if each.max() > _ODD else "" for each in oddness.T[order]]
    return Preview(objects, objects[chosen[order]], samples[order], reasons, problems)


def _affordable(
    objects: Objects, oddness: NDArray[np.float64], random: np.random.Generator
) -> NDArray[np.intp]:
    """The indices of the oddest objects and then of random ones, while their pictures are few."""
    oddest = np.argsort(-oddness)[:_ODD_BOXES]
    order = np.concatenate([oddest[oddness[oddest] > _ODD], random.permutation(len(objects))])
    pictures = list(dict.fromkeys(objects.owners[order].tolist()))
    pixels = np.cumsum([np.prod(objects.pictures[index].size) for index in pictures])
    decoded = pictures[: max(int((pixels <= _MOST_PIXELS).sum()), _FEWEST_PICTURES)]
    return np.unique(order[np.isin(objects.owners[order], decoded)][:_MOST_OBJECTS])


def _correlations_with_mean(samples: NDArray[np.uint8]) -> NDArray[np.float64]:
    def normalised(rows: NDArray[np.float64]) -> NDArray[np.float64]:
        centred = rows - rows.mean(axis=-1, keepdims=True)
        return centred / np.maximum(np.linalg.norm(centred, axis=-1, keepdims=True), 1e-9)

    rows = normalised(samples.reshape(len(samples), -1).astype(float))
    return rows @ normalised(rows.mean(axis=0))


def _deviations(values: NDArray[np.float64]) -> NDArray[np.float64]:
    """Distances from the median, in standard deviations as the median distance estimates them."""
    distances = values - np.median(values)
    return distances / max(1.4826 * float(np.median(np.abs(distances))), _LEAST_DEVIATION)
