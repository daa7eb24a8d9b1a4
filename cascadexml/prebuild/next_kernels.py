"""Call the kernels that a first run needs after its scan. `jit.second_process` runs this module."""

import sys

import numpy as np

from cascadexml.engine.grouping.groups import group_windows
from cascadexml.engine.screen.found import new_found, windows_of


def group_some_windows() -> None:
    windows_of(new_found(0, 0, 1, 1), 0, 0)
    group_windows(np.full((2, 4), 24, np.int32), np.zeros(2), 1, (64, 64))


def search_for_a_split() -> None:
    from cascadexml.trainer.boosting.adaboost import Gentle
    from cascadexml.trainer.weak.families import SEARCHES, feature_space

    random = np.random.default_rng(0)
    samples, labels = random.integers(0, 256, (64, 12, 12), np.uint8), np.tile([1.0, -1.0], 32)
    features = feature_space((12, 12), "haar", "basic").pool(2000, random)
    splitter = SEARCHES["haar"].new_splitter(features, samples, labels > 0, 1, 2000, random)
    splitter.best_split(Gentle(labels, np.zeros(len(labels))).goal())


if __name__ == "__main__":
    if "training" in sys.argv:
        search_for_a_split()
    group_some_windows()
