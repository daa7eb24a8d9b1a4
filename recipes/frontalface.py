"""Train the bundled `frontalface` model.

python -m recipes.frontalface [OUT]

Lean stages and a running sum of stumps reject most windows. A long sum of trees does the rest.
"""

from cascadexml.options import DetectOptions

from .face_samples import Variation
from .face_training import Recipe, lean_stages

HEAD = lean_stages((0.94, 0.165), (0.96, 0.2))
MIDDLE = {
    "cascade": "chained",
    "learning_rate": 0.9,
    "min_hit_rate": 0.988,
    "stage_sizes": (50, 95, 165),
    "stages": 3,
    "positives_per_stage": 120_000,
    "negatives_per_stage": 80_000,
    "search_effort": 2,
}
TAIL = {
    "cascade": "chained",
    "depth": 4,
    "learning_rate": 0.42,
    "min_hit_rate": 0.996,
    "stage_sizes": (24, 64, 160, 384, 800, 1600),
    "stages": 6,
    "negatives_per_stage": 500_000,
    "working_set": 150_000,
    "search_effort": 2,
    "mining_budget": 2.7e10,
}
RECIPE = Recipe(
    name="frontalface",
    side=18,
    positives=1_200_000,
    small_share=0.3,
    turned_weight=1.5,
    hardest_group_weight=5.0,
    variation=Variation(shift=0.025, scale=0.04, angle=10, light=0.6, blurred=0.1),
    distorted_copies=2,
    parts=(*HEAD, MIDDLE, TAIL),
    for_opencv=DetectOptions(min_neighbors=2),
    ours=DetectOptions(min_neighbors=2, padding=0.15),
    raised_exits=(0.2, 0.4, 0.6, 0.9, None),
)

if __name__ == "__main__":
    RECIPE.main()
