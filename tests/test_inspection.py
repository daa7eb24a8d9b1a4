import json

import numpy as np
import pytest
from photos import MODEL, portrait, run, save
from PIL import Image
from random_cascades import random_cascade, random_image

import cascadexml
from cascadexml import Cascade, Detector
from cascadexml.engine.exact import walk
from cascadexml.engine.exact.judge import judge_windows
from cascadexml.engine.image.pyramid import plan_levels
from cascadexml.engine.image.resize import resize
from cascadexml.inspection import count_work, draw_feature, draw_stage, summarize


def one_tree(rectangles, weights, *, tilted=False, children=((0, -1),), thresholds=(0,)):
    """A cascade that passes every window, and whose nodes all use one feature."""
    nodes = len(children)
    return Cascade(
        window=(12, 12),
        feature_type="haar",
        stage_thresholds=[-1],
        stage_starts=[0, 1],
        tree_starts=[0, nodes],
        children=children,
        node_features=[0] * nodes,
        node_thresholds=thresholds,
        node_subsets=np.zeros((nodes, 8), int),
        leaves=np.zeros(nodes + 1),
        rectangles=[[*rectangles, (0, 0, 0, 0)]],
        weights=[[*weights, 0]],
        tilted=[tilted],
    )


def test_summary_of_stock_models():
    stumps = summarize(cascadexml.load(MODEL))
    assert (stumps.stage_sizes[:3], sum(stumps.stage_sizes), stumps.depth) == ([9, 16, 27], 2913, 1)
    trees = summarize(cascadexml.load("frontalface_alt2"))
    assert (trees.depth, trees.nodes, trees.tilted_features) == (2, 2094, 0)
    assert summarize(cascadexml.load("smile")).tilted_features > 0


@pytest.mark.parametrize("kind", ["haar", "lbp"])
def test_work_equals_a_walk_through_the_windows(monkeypatch, kind):
    monkeypatch.setattr(walk, "_POSITIONS_PER_BAND", 300)
    cascade = random_cascade(3, kind, (14, 10), tilted=kind == "haar")
    image = random_image(1, (90, 70))
    image[:20] = 50
    verdicts = []
    for level in plan_levels((90, 70), cascade.window, 1.3):
        pixels = resize(image, (level.width, level.height))
        x = np.arange(0, level.width - 13, level.step)
        for y in range(0, level.rows, level.step):
            row = iter(judge_windows(cascade, pixels, x, np.full(len(x), y)).stages_passed)
            for passed in row:
                verdicts.append(passed)
                if passed == 0:
                    next(row, None)

    counted = count_work(cascade, image, 1.3)
    assert counted.positions > counted.windows == len(verdicts)
    stages = range(cascade.stage_count)
    assert counted.reached == [sum(passed >= stage for passed in verdicts) for stage in stages]
    costs = [cascade.stage_starts[min(passed + 1, cascade.stage_count)] for passed in verdicts]
    assert counted.features_per_window == pytest.approx(np.mean(costs))


@pytest.mark.parametrize("name", [MODEL, "frontalface_alt2", "smile"])
def test_accepted_windows_are_the_detectors(name):
    raw = Detector(name).detect(portrait(), min_neighbors=0)
    assert count_work(cascadexml.load(name), portrait()).accepted == len(raw) > 0


@pytest.mark.parametrize(("root_threshold", "features"), [(1e9, 2), (-1e9, 1)])
def test_a_tree_costs_only_the_path_taken(root_threshold, features):
    halves = [(0, 0, 8, 8), (0, 0, 4, 8)]
    cascade = one_tree(halves, [-1, 2], children=[(1, 0), (-1, -2)], thresholds=[root_threshold, 0])
    assert count_work(cascade, random_image(0, (40, 40), "noise")).features_per_window == features


def test_an_image_smaller_than_the_window_costs_nothing(small_cascade):
    counted = count_work(small_cascade, np.zeros((9, 9), np.uint8))
    assert (counted.windows, counted.reached, counted.features_per_window) == (0, [0, 0], 0)


@pytest.mark.parametrize(
    ("tilted", "white", "black"), [(False, (5, 3), (7, 3)), (True, (4, 3), (6, 5))]
)
def test_a_feature_is_drawn_where_it_lies(tilted, white, black):
    cascade = one_tree([(4, 1, 4, 3), (4, 1, 2, 3)], [-1, 2], tilted=tilted)
    picture = draw_feature(cascade, 0).convert("L")

    def brightness(x, y):
        return picture.getpixel((x * picture.width // 12 + 3, y * picture.width // 12 + 3))

    assert brightness(*black) < 60 < brightness(10, 10) < 200 < brightness(*white)


def test_a_stage_that_is_not_there_is_refused(small_cascade):
    with pytest.raises(cascadexml.ParameterError, match="there are 2"):
        draw_stage(small_cascade, 2)


def test_the_command_prints_and_draws(tmp_path):
    photo, picture = save(tmp_path / "photo.png", portrait()), tmp_path / "stage.png"
    counted = count_work(cascadexml.load(MODEL), photo)
    text = run("inspect", MODEL, photo, "--stage", 2, "--draw", picture).stdout
    assert "2,913 stumps" in text
    assert f"{counted.reached[1]:,}" in text
    assert f"per window: {counted.features_per_window:.2f}" in text
    assert Image.open(picture).width > 1000
    report = json.loads(run("inspect", MODEL, photo, "--json").stdout)
    assert report["work"]["reached"] == counted.reached

    assert "pass --overwrite" in run("inspect", MODEL, "--draw", picture).stderr
    assert run("inspect", MODEL, "--draw", picture, "--overwrite").exit_code == 0
    assert (
        "one of the inputs" in run("inspect", MODEL, photo, "--draw", photo, "--overwrite").stderr
    )
