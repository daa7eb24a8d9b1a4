"""Train the bundled `frontalface` model.

python -m recipes.frontalface [OUT]

A few lean stages of stumps reject most windows. One long running sum of deeper trees does the rest.
"""

from cascadexml.options import DetectOptions

from .face_samples import Variation
from .face_training import Recipe, lean_stages

HEAD = lean_stages((0.94, 0.165), (0.958, 0.2), (0.975, 0.33), (0.988, 0.53))
TAIL = {
    "mode": "core",
    "cascade": "chained",
    "depth": 4,
    "learning_rate": 0.22,
    "weight_trim": 0.995,
    "min_hit_rate": 0.998,
    "margin": 0,
    "stage_sizes": (26, 70, 170, 360, 700, 1300, 2000),
    "stages": 7,
    "negatives_per_stage": 130_000,
    "max_features": 60_000,
    "mining_budget": 1.5e10,
}
RECIPE = Recipe(
    name="frontalface",
    side=18,
    positives=280_000,
    small_share=0.3,
    turned_weight=1.1,
    hardest_group_weight=5.0,
    variation=Variation(shift=0.025, scale=0.04, angle=9, light=0.6, blurred=0.1),
    parts=(*HEAD, TAIL),
    for_opencv=DetectOptions(min_neighbors=2),
    ours=DetectOptions(min_neighbors=2, padding=0.15),
    raised_exits=(0.4,) * 6,
)

if __name__ == "__main__":
    RECIPE.main()
