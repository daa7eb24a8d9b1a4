"""Compare the boosting rules and the kinds of cascade on equal data.

python -m benchmarks.training_variants [NAME...]

Each trains on 3,000 faces and 2,000 negatives a stage until 1 window in 1,000 passes, or until it
can go no further, and is scored on the other faces and on unused backgrounds.
"""

import sys
from typing import Any

from cascadexml.trainer import DataOptions, load_training_data, train

from .faces import backgrounds, faces, score

TRAINING_FACES = 3000
COMMON: dict[str, Any] = {"negatives_per_stage": 2000, "target_false_alarm": 1e-3, "stages": 30}
SIZES = {"stage_sizes": [4, 10, 15, 25, 25, 40]}
VARIANTS: dict[str, dict[str, Any]] = {
    "gentle": {},
    "gentle-not-lean": {"lean_above": 1},
    "gentle-refined": {"refine": True},
    "gentle-rate-1": {"learning_rate": 1},
    "gentle-depth-2": {"depth": 2},
    "gentle-lbp": {"features": "lbp"},
    "discrete": {"boosting": "discrete"},
    "real": {"boosting": "real"},
    "logit": {"boosting": "logit"},
    "asymmetric-1": {"boosting": "asymmetric", "asymmetry": 1, **SIZES},
    "asymmetric-20": {"boosting": "asymmetric", "asymmetry": 20, **SIZES},
    "chained": {"cascade": "chained"},
    "pruned": {"cascade": "pruned"},
    "wald": {"cascade": "wald"},
}


def main() -> None:
    options = DataOptions(augment=0, mosaics=False)
    data = load_training_data(faces()[:TRAINING_FACES], backgrounds(), options)
    for features in ("haar", "lbp"):  # loads the kernels
        train(data, features=features, stages=1, negatives_per_stage=100)
    print("| Variant | Stages | Trees | Hit rate | False alarms | Features a window | Seconds |")
    print("|---" * 7 + "|")
    for name in sys.argv[1:] or VARIANTS:
        result = train(data, **COMMON | VARIANTS[name])
        cascade, scores = result.cascade, score(result.cascade, faces()[TRAINING_FACES:])
        print(
            f"| {name} | {cascade.stage_count} | {cascade.tree_count} | {scores.hit_rate:.1%} "
            f"| {scores.false_alarm_rate:.1e} | {scores.features_per_window:.1f} "
            f"| {result.seconds:.1f} |",
            flush=True,
        )


if __name__ == "__main__":
    main()
