"""Folds, the search for a recipe, and advice."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import toy_problem as toy
from cascadexml.trainer import DataOptions, Settings, StageReport
from cascadexml.trainer.dataset.inputs import read_inputs
from cascadexml.trainer.dataset.objects import Objects
from cascadexml.trainer.dataset.sources import Picture
from cascadexml.trainer.rounds.recipe import Recipe, Request, search_options
from cascadexml.trainer.rounds.symmetry import Symmetries
from cascadexml.trainer.validation import advice
from cascadexml.trainer.validation.folds import count_objects, make_folds, thumbnail
from cascadexml.trainer.validation.search import Outcome, standing
from PIL import Image

from cascadexml.detections import WeightedDetections
from cascadexml.evaluation.scenes import Matches, Scene
from cascadexml.formats.labels import LabelledImage
from cascadexml.overlap import FALSE_ALARM, as_boxes

RECIPE = Recipe("haar", 2, (20, 20), 1.0, 2.0, False, Symmetries(), 30.0)


def picture(name, boxes=((40, 30, 50, 50),)):
    labels = LabelledImage(Path(name), as_boxes(boxes), as_boxes(()))
    return Picture(name, labels.path, (160, 120), labels)


def folds_of(names, images):
    return make_folds(list(map(picture, names)), np.array(list(map(thumbnail, images))), 0)


def test_frames_of_one_scene_and_exported_copies_stay_in_one_fold():
    random = np.random.default_rng(0)
    frames = [
        scene + random.normal(0, 8, scene.shape) for scene in toy.scenes(10) for _ in range(3)
    ]
    video = [f"{number // 3}.{number}.png" for number in range(30)]
    copies = [f"{number // 3}.rf.{number}.png" for number in range(30)]
    for folds in (folds_of(video, toy.as_pixels(frames)), folds_of(copies, toy.scenes(30))):
        assert [count_objects(part) for part in folds.parts] == [6] * 5
        assert all(len({each.name.split(".")[0] for each in part}) == 2 for part in folds.parts)
        assert not folds.shares_scenes


def test_frames_of_a_fixed_camera_are_held_out_in_runs_with_a_warning():
    folds = folds_of([str(number) for number in range(10)], toy.scenes(1) * 10)
    runs = sorted([int(each.name) for each in part] for part in folds.parts)
    assert runs == [[0, 1], [2, 3], [4, 5], [6, 7], [8, 9]] and folds.shares_scenes
    assert not folds_of(["alone"], toy.scenes(1)).parts


def test_a_change_is_kept_only_if_it_beats_chance_and_given_options_are_left_alone():
    objects = Objects.of([picture(str(number)) for number in range(100)])
    request = Request(
        Settings(), DataOptions(shrink=2), {"brightness", "window", "shrink", "depth", "max_cost"}
    )

    def after(*merits):
        return standing(RECIPE, [Outcome(merit, 100) for merit in merits], request, objects)

    assert after(0.5).next_to_try.features == "lbp"
    assert after(0.5, 0.55).best == RECIPE and after(0.5, 0.6).best.features == "lbp"
    best, next_to_try = after(0.5, 0.6, 0.64)
    assert (best.features, best.context, best.shrink, next_to_try) == ("lbp", 1.2, 2, None)
    assert after(0.99) == after(0, 0, 0) == (RECIPE, None)


def test_a_cheaper_or_shorter_cascade_is_kept_only_if_it_does_no_worse():
    objects = Objects.of([picture(str(number)) for number in range(100)])
    given = {"features", "brightness", "window", "context", "shrink"}
    request = Request(Settings(), DataOptions(), given)

    def after(*merits):
        return standing(RECIPE, [Outcome(merit, 100) for merit in merits], request, objects)

    cheap, short = replace(RECIPE, max_cost=15), replace(RECIPE, is_short=True)
    assert after(0.8) == (RECIPE, None) and after(0.98) == after(1.0) == (RECIPE, cheap)
    assert after(0.98, 0.98) == (cheap, None) and after(0.98, 0.97) == (RECIPE, None)
    assert after(1.0, 0.9) == (RECIPE, short) and after(1.0, 0.9, 0.99) == (RECIPE, None)
    assert after(1.0, 1.0, 1.0) == (replace(cheap, is_short=True), None)


@pytest.mark.parametrize(("count", "depth"), [(499, 1), (500, 2), (1000, 3)])
def test_trees_get_deeper_with_more_views_of_objects(count, depth):
    request = Request(Settings(), DataOptions(), ())
    objects = Objects.of([picture("a")] * count)
    mirrored = replace(RECIPE, symmetries=Symmetries(mirror=True))
    assert request.changed(mirrored, objects, "features", "haar").depth == depth
    assert request.changed(mirrored, objects, "features", "lbp").depth == 1


def test_an_object_that_an_edge_cuts_off_gets_its_whole_box_and_padding():
    inside, cut = picture("a"), picture("b", [(0, 30, 30, 50), (100, 90, 50, 30)])
    boxes = Objects.of([inside, cut]).whole_boxes((20, 20), 1.0)
    assert np.allclose(boxes, [(40, 30, 50, 50), (-20, 30, 50, 50), (100, 90, 50, 50)])
    assert search_options(RECIPE, Objects.of([inside, cut])).padding == 0.5
    assert search_options(RECIPE, Objects.of([inside])).padding == 0


def test_the_fewer_the_objects_the_wider_the_range_of_sizes():
    few, many = (Objects.of([picture("a")] * count).size_range((10, 10), 1.0) for count in (9, 900))
    assert few[0] < many[0] < (40, 40) and (62, 62) < many[1] < few[1]


def test_mixed_shapes_are_pointed_out():
    short, long = picture("a", [(20, 20, 60, 30)]), picture("b", [(20, 20, 110, 25)])
    (text,) = advice.mixed_shapes(Objects.of([short] * 7 + [long] * 3), (40, 20))
    assert "30% of the boxes are about 4.4:1, but the window is 2:1" in text
    assert not advice.mixed_shapes(Objects.of([short] * 19 + [long]), (40, 20))


def test_saturated_stages_are_pointed_out():
    stages = [StageReport(1, trees, 1, 1, 0, 1, 1, 1, 1) for trees in (40, 500, 500)]
    assert "2 stages are saturated" in advice.saturated_stages(stages, 500)[0]
    assert not advice.saturated_stages(stages[:2], 500)


def test_only_confident_false_detections_away_from_labels_are_taken_for_unlabelled_objects():
    scene = Scene(picture("cells.png").labels, (160, 120), None, 0, 0.5, None)

    def said(box, score):
        found = WeightedDetections(
            np.array([(40, 30, 50, 50), box]), np.ones(2), np.array([5, score])
        )
        return advice.likely_unlabelled(
            [scene] * 3, [Matches(found, np.array([0, FALSE_ALARM]))] * 3
        )

    assert "cells.png, box 50x50 at (100, 60)" in said((100, 60, 50, 50), 9)[0]
    assert not said((100, 60, 50, 50), 1) and not said((60, 30, 50, 50), 9)


@pytest.mark.parametrize(
    ("gap", "given", "context"), [(60, None, 1.05), (40, None, 1), (40, 1.3, 1.3)]
)
def test_objects_are_framed_loosely_unless_they_overlap(tmp_path, gap, given, context):
    Image.fromarray(toy.scenes(1)[0]).save(tmp_path / "a.png")
    (tmp_path / "boxes.txt").write_text(f"a.png 2 10 30 50 50 {10 + gap} 30 50 50\n")
    options = DataOptions(context=given)
    inputs = read_inputs(tmp_path / "boxes.txt", None, options, "haar")
    recipe = Request(Settings(), options, ()).first_recipe(inputs)
    assert recipe.context == context and (recipe.jitter > 1) == (gap > 50)
