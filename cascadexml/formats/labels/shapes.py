"""The bounding boxes of the shapes that labelling tools draw. Angles are clockwise, in degrees."""

import math
from collections.abc import Sequence
from itertools import repeat
from typing import Any

from cascadexml.formats.labels.records import Box, numbers

NOWHERE = (-1.0, -1.0, 0.0, 0.0)  # for a shape that gives no box, such as a painted mask


def around(xs: Sequence[Any], ys: Sequence[Any]) -> Box:
    """The box of some points, such as an outline's or two opposite corners."""
    if len(xs) != len(ys) or not xs:
        raise ValueError("a shape's points are incomplete")
    xs, ys = numbers(xs, repeat("a point's x")), numbers(ys, repeat("a point's y"))
    left, top = min(xs), min(ys)
    return left, top, max(xs) - left, max(ys) - top


def around_points(points: Sequence[Sequence[Any]]) -> Box:
    return around([point[0] for point in points], [point[1] for point in points])


def rectangle(x: float, y: float, width: float, height: float, angle: float = 0) -> Box:
    """The box of a rectangle that is turned about its centre."""
    if not angle:
        return x, y, width, height
    cos, sin = (abs(function(math.radians(angle))) for function in (math.cos, math.sin))
    wide, high = width * cos + height * sin, width * sin + height * cos
    return x + (width - wide) / 2, y + (height - high) / 2, wide, high


def ellipse(x: float, y: float, radius_x: float, radius_y: float, angle: float = 0) -> Box:
    """The box of an ellipse with its centre at (x, y)."""
    cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    across = math.hypot(radius_x * cos, radius_y * sin)
    down = math.hypot(radius_x * sin, radius_y * cos)
    return x - across, y - down, 2 * across, 2 * down


def circle_through(*coordinates: float) -> Box:
    """The box of the circle through three points."""
    x1, y1, x2, y2, x3, y3 = coordinates
    first, second, third = complex(x1, y1), complex(x2, y2), complex(x3, y3)
    ratio = (third - first) / (second - first)
    centre = first + (second - first) * (ratio - abs(ratio) ** 2) / (2j * ratio.imag)
    return ellipse(centre.real, centre.imag, abs(centre - first), abs(centre - first))
