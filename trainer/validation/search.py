"""The search for a recipe: change one thing at a time, and keep the change if it clearly helps."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

from cascadexml.model.families import FAMILIES

from ..dataset.objects import SHORTEST_SIDE, Objects
from ..rounds.recipe import FINE_SCALES, Recipe, Request

_MORE_CONTEXT = 1.2
_SMALLER_WINDOW = 0.72  # of each side, which halves the area
_FINER = 1.5
_NOTHING_TO_GAIN = 0.97
_STANDARD_ERRORS = 0.5  # of a share of the objects: what two equally good recipes differ by
# A quick fit flatters LBP, whose few trees are stronger than Haar's but gain less from more.
_ERRORS_FOR_FEATURES = 1.5


class Outcome(NamedTuple):
    """The merit of a recipe that was tried, measured on so many objects."""

    merit: float
    objects: int


class Standing(NamedTuple):
    best: Recipe
    next_to_try: Recipe | None


def standing(
    first: Recipe, outcomes: Sequence[Outcome], request: Request, objects: Objects
) -> Standing:
    """Where the search stands after these outcomes. It has no other state, and so can resume."""
    if not outcomes:
        return Standing(first, first)
    best, (merit, count), later = first, outcomes[0], list(outcomes[1:])
    for name in ("features", "brightness", "window", "context", "depth", "shrink"):
        value = _alternative(name, best)
        if name in request.given or value is None or merit >= _NOTHING_TO_GAIN:
            continue
        recipe = request.changed(best, objects, name, value)
        if not later:
            return Standing(best, recipe)
        outcome = later.pop(0)
        errors = _ERRORS_FOR_FEATURES if name == "features" else _STANDARD_ERRORS
        if outcome.merit > merit + errors * math.sqrt(max(merit * (1 - merit), 0) / count):
            best, merit = recipe, outcome.merit
    return Standing(best, None)


def _alternative(name: str, recipe: Recipe) -> Any:
    """The other value to try for a field, if there is one."""
    smaller = tuple(round(side * _SMALLER_WINDOW) for side in recipe.window)
    return {
        "features": {"haar": "lbp", "lbp": "haar"}.get(recipe.features),
        "brightness": True if FAMILIES[recipe.features].weighted else None,
        "window": smaller
        if min(smaller) >= SHORTEST_SIDE and recipe.shrink < FINE_SCALES
        else None,
        "context": _MORE_CONTEXT,
        "depth": None if FAMILIES[recipe.features].categories or recipe.depth > 1 else 2,
        "shrink": max(round(recipe.shrink / _FINER, 1), 1.0) if recipe.shrink > _FINER else None,
    }[name]
