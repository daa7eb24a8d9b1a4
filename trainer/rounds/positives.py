"""Positives for training in rounds: each copy of an object is cut from one look of its image."""

import numpy as np
from numpy.typing import NDArray

from cascadexml.errors import TrainingError
from cascadexml.model.families import FAMILIES
from cascadexml.threads import map_on_threads

from ..dataset.objects import Objects
from ..dataset.positives import (
    apply_symmetries,
    edge_cuts,
    has_contrast,
    invert_some,
    jittered_transforms,
    plan_copies,
    random_jitter,
)
from ..dataset.warping import warp
from ..mining.image_cache import ImageCache
from .looks import LOOKS, render
from .recipe import Recipe, Request
from .variation import distortions, strength_for, vary_greys

_DISTORTION = 0.6  # the least strength of turning and shearing, which spoils no texture
_MOST_COPIES = 100
_OVERHANGING = 0.4  # of the copies that may. The others teach it what cv2 sees at an edge.


def cut_positives(
    objects: Objects,
    request: Request,
    recipe: Recipe,
    is_padded: bool,
    enough: int,
    images: ImageCache,
    random: np.random.Generator,
    problems: list[str],
) -> NDArray[np.uint8]:
    """The samples that the features can see, in a random order."""
    options, memory_gb = request.options, request.settings.memory_gb
    if not len(objects):
        raise TrainingError("no usable positives: the objects are too small for the window")
    ways = recipe.ways
    copies = options.augment
    if copies is None:
        copies = min(max(round(enough / (len(objects) * len(ways))) - 1, 0), _MOST_COPIES)
    objects, copies = plan_copies(
        objects, recipe.window, len(ways), copies, memory_gb, random, problems
    )
    samples = _cut_variants(objects, recipe, is_padded, copies, images, random)
    if FAMILIES[recipe.features].has_contrast_test:
        samples = samples[has_contrast(samples)]
    else:  # a blank positive would teach the cascade to fire on every blank area
        samples = samples[np.ptp(samples, axis=(-2, -1)) > 0]
    if not len(samples):
        raise TrainingError(
            "no usable positives: they have too little contrast; LBP features need the least"
        )
    if not options.shuffle:
        samples = samples[: options.max_positives]
    return random.permutation(samples)[: options.max_positives]


def _cut_variants(
    objects: Objects,
    recipe: Recipe,
    is_padded: bool,
    copies: int,
    images: ImageCache,
    random: np.random.Generator,
) -> NDArray[np.uint8]:
    """The samples of the first object, then those of the second, and so on."""
    family, window, ways = FAMILIES[recipe.features], recipe.window, recipe.ways
    is_copy = np.tile(np.arange(1 + copies) > 0, len(ways))
    shares = [look.share_of_positives for look in LOOKS]
    looks = random.choice(len(LOOKS), (len(objects), len(is_copy)), p=shares)
    # Only our own detector pads the image, so only the shrunk looks have windows that overhang.
    whole = objects.whole_boxes(window, recipe.context)
    cuts = edge_cuts(objects, is_copy, random)
    inside = objects.window_boxes(window, recipe.context, cuts).swapaxes(0, 1)
    fits = (objects.overhangs(whole) == 0)[:, None] & ~cuts.any(axis=2).T
    may_overhang = np.array([look.is_shrunk and is_padded for look in LOOKS])[looks]
    is_whole = fits | may_overhang & (random.random(looks.shape) < _OVERHANGING)
    boxes = np.where(is_whole[..., None], whole[:, None], inside)
    jitter = random_jitter(objects, is_copy, family, random)
    size, strength = family.sample_size(window), strength_for(len(objects))
    strengths = np.broadcast_to(strength * is_copy, looks.shape)
    jitter *= recipe.jitter + (1 - recipe.jitter) * strength
    transforms = jittered_transforms(boxes, window, family, jitter)
    transforms = transforms @ distortions(strengths.clip(_DISTORTION * is_copy), size, random)
    samples = np.zeros((*looks.shape, *size[::-1]), np.uint8)

    def cut_picture(owner: int) -> None:
        picture = objects.pictures[owner]
        own = slice(*np.searchsorted(objects.owners, [owner, owner + 1]))
        for number, look in enumerate(LOOKS):
            chosen = looks[own] == number
            if chosen.any():
                grey = render(images, picture.source, look, recipe.shrink if picture.labels else 1)
                ratios = [*np.divide(grey.shape[::-1], picture.size), 1]
                part = samples[own][chosen]
                warp(grey, transforms[own][chosen] * np.array(ratios)[:, None], part)
                samples[own][chosen] = part

    map_on_threads(cut_picture, np.unique(objects.owners).tolist())
    apply_symmetries(samples, ways)
    varied = vary_greys(samples.reshape(-1, *size[::-1]), strengths.ravel(), random)
    invert_some(varied.reshape(samples.shape), is_copy, recipe.symmetries.inverted, random)
    return varied
