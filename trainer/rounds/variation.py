"""Data augmentation that makes copies differ as other objects of the class would.

Copies that are only shifted teach a cascade its few objects by heart. The fewer objects there are,
the more their copies are therefore distorted, relit and spliced together.
"""

import numpy as np
from numpy.typing import NDArray

from cascadexml.limits import Size
from cascadexml.threads import slices

from ..arrays import Doubles

Pixels = NDArray[np.uint8]
Greys = NDArray[np.float32]

# The first number of objects get the full strength. The second vary enough by themselves, and
# anything more would only hide the texture that tells them from look-alikes.
_FEW_AND_ENOUGH = 30, 120
# At full strength: the largest turn, in radians, and the largest stretch and shear
_TURN, _STRETCH = 0.13, 0.1
# The deviations of a smooth shading and of round spots, as shares of the sample's own deviation
_SHADING, _SPOT = 0.3, 0.7
_SPOTS, _SPOT_RADII = 3, (0.15, 0.5)  # of half the window
_SPLICED = 0.5  # the share of the copies
_SEAM = 0.3  # its width, in halves of the window
_SAMPLES_AT_A_TIME = 512


def strength_for(objects: int) -> float:
    """From 1 for a few objects to 0 for many."""
    return float(np.interp(np.log(objects), np.log(_FEW_AND_ENOUGH), [1, 0]))


def distortions(strengths: Doubles, size: Size, random: np.random.Generator) -> Doubles:
    """(..., 3, 3): affine maps that turn, stretch and shear samples about their centres."""
    turn, stretch, across, down = random.uniform(-1, 1, (4, *strengths.shape)) * strengths
    turn, stretch, aspect = _TURN * turn, _STRETCH * stretch, size[0] / size[1]
    maps = np.zeros((*strengths.shape, 3, 3))
    maps[..., 0, 0], maps[..., 1, 1], maps[..., 2, 2] = 1 + stretch, 1 - stretch, 1
    # A shear along the short side moves a long object's ends far, and so is kept smaller.
    maps[..., 0, 1] = _STRETCH * across * min(aspect, 1) - turn
    maps[..., 1, 0] = _STRETCH * down * min(1 / aspect, 1) + turn
    centre = np.divide(size, 2)
    maps[..., :2, 2] = centre - (maps[..., :2, :2] * centre).sum(axis=-1)
    return maps


def vary_greys(samples: Pixels, strengths: Doubles, random: np.random.Generator) -> Pixels:
    """The samples spliced and relit, each with the mean and the deviation that it had."""
    varied, partners = samples.copy(), random.permutation(len(samples))
    chosen = np.flatnonzero(strengths)
    for part in slices(len(chosen), _SAMPLES_AT_A_TIME):
        own = chosen[part]
        amounts = strengths[own, None, None].astype(np.float32)
        greys, mean, deviation = _standardised(samples[own])
        greys = _spliced(greys, _standardised(samples[partners[own]])[0], amounts, random)
        greys = _standardised(greys + amounts * _light(greys, random))[0]
        varied[own] = np.rint(greys * deviation + mean).clip(0, 255)
    return varied


def _standardised(samples: Pixels | Greys) -> tuple[Greys, Greys, Greys]:
    greys = samples.astype(np.float32)
    mean, deviation = greys.mean(axis=(1, 2), keepdims=True), greys.std(axis=(1, 2), keepdims=True)
    return (greys - mean) / (deviation + 1e-3), mean, deviation


def _coordinates(greys: Greys) -> tuple[Greys, Greys]:
    """x and y, from -1 to 1."""
    y, x = (np.linspace(-1, 1, side, dtype=np.float32) for side in greys.shape[1:])
    return x, y[:, None]


def _spliced(greys: Greys, others: Greys, amounts: Greys, random: np.random.Generator) -> Greys:
    """Some samples get another object's pixels on one side of a random line.

    See Yun et al., "CutMix". The objects are aligned, so the result is a likely new one.
    """
    x, y = _coordinates(greys)
    angle, offset, luck = random.random((3, len(greys), 1, 1), np.float32)
    distance = np.cos(2 * np.pi * angle) * x + np.sin(2 * np.pi * angle) * y + offset - 0.5
    shares = np.clip(distance / _SEAM + 0.5, 0, 1) * (luck < _SPLICED * amounts)
    return np.asarray(greys + shares * (others - greys))


def _light(greys: Greys, random: np.random.Generator) -> Greys:
    """A smooth shading with a few lighter or darker spots, for each sample."""
    (x, y), shape = _coordinates(greys), (len(greys), 1, 1)
    light = np.zeros_like(greys)
    for term in (x, y, x * y, x * x, y * y):
        light += _SHADING * random.standard_normal(shape, np.float32) * term
    for _ in range(_SPOTS):
        centre, radius = random.uniform(-1, 1, (2, *shape)), random.uniform(*_SPOT_RADII, shape)
        across, down = (
            np.exp(-(((at - mid) / radius) ** 2)) for at, mid in zip((x, y), centre, strict=True)
        )
        light += _SPOT * random.standard_normal(shape) * across * down
    return light
