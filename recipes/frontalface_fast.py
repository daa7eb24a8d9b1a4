"""Train the bundled `frontalface_fast` model.

python -m recipes.frontalface_fast [OUT]

It has only upright Haar stumps, at most 255 to a stage, which is all that some ports can run.
"""

from cascadexml.options import DetectOptions

from .face_samples import Variation
from .face_training import Recipe, lean_stages

HEAD = lean_stages((0.92, 0.12), (0.945, 0.15), (0.975, 0.24))
LATER = {
    "min_hit_rate": 0.994,
    "learning_rate": 0.8,
    "negatives_per_stage": 60_000,
    "working_set": 60_000,
    "search_effort": 2,
    "mining_budget": 6e9,
}
MIDDLE = LATER | {"cascade": "chained", "stage_sizes": (50, 100, 170, 255), "stages": 4}
TAIL = LATER | {"stage_sizes": (255,) * 8, "stages": 8}
RECIPE = Recipe(
    name="frontalface_fast",
    side=20,
    positives=250_000,
    small_share=0.15,
    turned_weight=0.15,
    hardest_group_weight=8.0,
    variation=Variation(shift=0.02, scale=0.04, angle=5, light=0.4, blurred=0.04),
    distorted_copies=1,
    parts=(*HEAD, MIDDLE, TAIL),
    for_opencv=DetectOptions(min_neighbors=2),
    ours=DetectOptions(min_neighbors=2, padding=0.1),
)

if __name__ == "__main__":
    RECIPE.main()
