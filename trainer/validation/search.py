"""The search for a recipe: change one thing at a time, and keep the change if it helps."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

from cascadexml.model.families import FAMILIES

from ..dataset.objects import SHORTEST_SIDE, Objects
from ..rounds.recipe import FINE_SCALES, Recipe, Request

_MORE_CONTEXT = 1.2
_SMALLER_WINDOW = 0.72  # of each side, which halves the area
_FINER = 1.5
_NOTHING_TO_GAIN, _FAULTLESS = 0.97, 0.995  # merits
# The fields in the order of their trials, and the gain that a change needs. It is counted in
# standard errors of a share of the objects; two equally good recipes differ by about half of one.
_GAINS_NEEDED = {
    "features": 1.5,  # a quick fit flatters LBP, whose trees are strong but gain less from more
    "brightness": 0.2,  # these features only add to the others, so a loss is mostly chance
    "window": 0.5,
    "context": 0.5,
    "depth": 0.5,
    "shrink": 0.5,
    "max_cost": 0.0,  # these two make the cascade cheaper, so they need only do as well
    "is_short": 0.0,
}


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
    for name, errors in _GAINS_NEEDED.items():
        value = _alternative(name, best, merit)
        if name in request.given or value is None or (errors and merit >= _NOTHING_TO_GAIN):
            continue
        recipe = request.changed(best, objects, name, value)
        if not later:
            return Standing(best, recipe)
        outcome = later.pop(0)
        needed = merit + errors * math.sqrt(max(merit * (1 - merit), 0) / count)
        if outcome.merit > 0 and outcome.merit >= needed:
            best, merit = recipe, outcome.merit
    return Standing(best, None)


def _alternative(name: str, recipe: Recipe, merit: float) -> Any:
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
        # Varied objects need the whole budget, and their quick fits are too noisy to show it.
        "max_cost": recipe.max_cost / 2 if merit >= _NOTHING_TO_GAIN else None,
        # While there are mistakes, a longer sum mends some.
        "is_short": True if merit >= _FAULTLESS else None,
    }[name]
