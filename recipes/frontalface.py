"""Train the bundled `frontalface` model.

python -m recipes.frontalface [OUT]

A few lean stages of stumps reject most windows. One long running sum of deeper trees does the rest.
"""

from cascadexml.options import DetectOptions

from .face_samples import Variation
from .face_training import Recipe, lean_stages

HEAD = lean_stages((0.95, 0.2), (0.966, 0.22), (0.98, 0.35), (0.989, 0.55))
TAIL = {
    "mode": "core",
    "cascade": "chained",
    "depth": 3,
    "learning_rate": 0.3,
    "min_hit_rate": 0.9945,
    "margin": 0,
    "stage_sizes": (35, 90, 200, 400, 750, 1200, 1700),
    "stages": 7,
    "negatives_per_stage": 50_000,
    "max_features": 60_000,
    "mining_budget": 6e9,
}
RECIPE = Recipe(
    name="frontalface",
    side=18,
    positives=220_000,
    small_share=0.3,
    turned_weight=1.1,
    hardest_group_weight=5.0,
    variation=Variation(shift=0.025, scale=0.04, angle=9, light=0.6, blurred=0.1),
    parts=(*HEAD, TAIL),
    for_opencv=DetectOptions(min_neighbors=2),
    ours=DetectOptions(min_neighbors=2, padding=0.15),
)

if __name__ == "__main__":
    RECIPE.main()
