"""Share the memory budget between samples, features and decoded backgrounds."""

import math
from dataclasses import dataclass

from .mining.miner import SURVIVORS_KEPT
from .settings import Settings
from .weak.families import SEARCHES
from .weak.features import FeatureSpace

_INTERPRETER_BYTES = 0.3e9  # Python, NumPy and the compiler
_SAMPLES_SHARE, _FEATURES_SHARE, _IMAGES_SHARE = 0.65, 0.08, 0.15
_LEAST_IMAGE_BYTES = 100_000_000
_FEATURE_BYTES = 450  # at the peak, while its corners are worked out


@dataclass(frozen=True)
class Allowance:
    """The most that one stage may use."""

    positives: int
    negatives: int
    features: int
    image_bytes: int
    notes: tuple[str, ...]  # what was cut, for the user


def plan_memory(
    settings: Settings, window: tuple[int, int], space: FeatureSpace, positives: int
) -> Allowance:
    """What the settings ask for, cut down where the budget does not hold it."""
    room = settings.memory_gb * 1e9 - _INTERPRETER_BYTES
    positives = min(positives, settings.positives_per_stage or positives)
    negatives = settings.negatives_per_stage
    pixels = math.prod(settings.family.sample_size(window))
    # A sample's integrals take 4 bytes a point, and a search copies up to a quarter of them.
    search = SEARCHES[settings.features]
    points, count = search.integral_points(space), positives + negatives
    integrals, searched = 5 * points, min(settings.working_set or count, count)
    stored = (positives + negatives * (3 + 2 * SURVIVORS_KEPT)) * pixels
    needed, budget = stored + searched * integrals, room * _SAMPLES_SHARE
    # A working set keeps its size when samples are cut, until it holds all that are left.
    shares = (budget - searched * integrals) / stored, budget / (stored + count * integrals)
    share = min(max(shares), 1)
    positives, negatives = max(int(positives * share), 1), max(int(negatives * share), 1)
    searched = min(searched, positives + negatives)
    # Preselection's 2-byte integrals displace decoded backgrounds, which are only a cache.
    excess = min(needed, budget) + 2 * points * searched - budget
    image_bytes = int(max(room * _IMAGES_SHARE - max(excess, 0), 0))
    # Decoding is a small part of mining, so the cache need not make a small job a large one.
    image_bytes = min(image_bytes, max(int(needed), _LEAST_IMAGE_BYTES))

    if search.bytes_per_value:  # stored values take the room that the samples leave
        spare = room * (_SAMPLES_SHARE + _FEATURES_SHARE) - stored * share
        fitting = spare / (searched * search.bytes_per_value + _FEATURE_BYTES)
    else:
        fitting = room * _FEATURES_SHARE / _FEATURE_BYTES
    wanted = settings.max_features or search.usual_pool
    features = max(min(len(space), wanted, int(fitting)), 1)

    notes = []
    if share < 1:
        notes.append(
            f"The memory budget of {settings.memory_gb:g} GB has room for "
            f"{positives:,} positives and {negatives:,} negatives a stage."
        )
    if features < len(space):
        limit = "feature limit" if features == wanted else "memory budget"
        notes.append(
            f"To stay within the {limit}, each stage draws a seeded pool of "
            f"{features:,} of the window's {len(space):,} features."
        )
    return Allowance(positives, negatives, features, image_bytes, tuple(notes))
