"""Whether the labelled objects already occur mirrored or turned, as cells do and arrows do not.

If they do, mirrored and turned copies are more objects of the same class, and come for free.
The same goes for copies with inverted greys, if objects are both light on dark and dark on light.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..dataset.objects import Objects
from ..dataset.positives import cut
from ..dataset.warping import box_transforms

Patches = NDArray[np.float64]  # whole numbers, so that their products are the same on any machine

_SIZE = 24, 24
_FEWEST_OBJECTS, _MOST_OBJECTS = 40, 600
_UNIT = 1024
# Both tests tell about half of the objects from their images if the class is symmetric.
_MOST_TOLD = 0.72
_RARELY_INVERTED = 0.03  # so many objects of any class may look inverted by chance
_INVERTED_COPIES, _MOST_INVERTED = 2, 0.15  # times the objects' share, since they are few


class Symmetries(NamedTuple):
    mirror: bool = False
    any_orientation: bool = False
    inverted: float = 0.0  # the share of the copies


def symmetries_of(objects: Objects) -> Symmetries:
    """None are assumed of too few objects to be sure."""
    if len(objects) < _FEWEST_OBJECTS:
        return Symmetries()
    objects = objects.even_sample(_MOST_OBJECTS)
    samples, _ = cut(objects, box_transforms(objects.boxes, _SIZE)[:, None], _SIZE, [])
    patches = samples[:, 0] - samples[:, 0].mean(axis=(1, 2), keepdims=True)
    patches = np.rint(_UNIT * patches / (patches.std(axis=(1, 2), keepdims=True) + 1))

    def holds(change: Callable[[Patches], Patches]) -> bool:
        own, changed = (each.reshape(len(patches), -1) for each in (patches, change(patches)))
        return max(_told_by_mean(own, changed), _told_by_nearest(own, changed)) <= _MOST_TOLD

    mirror = holds(lambda each: each[:, :, ::-1])
    any_orientation = mirror and holds(lambda each: each.swapaxes(1, 2))
    whole = patches[~objects.touches_edge | objects.is_crop]
    return Symmetries(mirror, any_orientation, _inverted_share(whole))


def _inverted_share(patches: Patches) -> float:
    """It follows the share of the objects whose nearest neighbour is an inverted object."""
    if len(patches) < _FEWEST_OBJECTS:
        return 0.0
    own = patches.reshape(len(patches), -1)
    share = 1 - _told_by_nearest(own, -own)
    return min(round(_INVERTED_COPIES * share, 2), _MOST_INVERTED) * (share > _RARELY_INVERTED)


def _told_by_mean(own: Patches, changed: Patches) -> float:
    """The share of objects that differ from their images as most others do from theirs.

    This notices even a small mark that all objects have on one side.
    """
    sides = np.sign(own - changed)
    return float(np.mean((sides * (sides.sum(axis=0) - sides)).sum(axis=1) > 0))


def _told_by_nearest(own: Patches, changed: Patches) -> float:
    """The share of objects that are more like another object than like any other's image.

    This notices a class of several looks, such as digits, whose sides cancel in the mean.
    """
    others = ~np.eye(len(own), dtype=bool)
    alike = [(own @ each.T).max(axis=1, where=others, initial=-np.inf) for each in (own, changed)]
    return float(np.mean(alike[0] > alike[1]))
