"""`cascadexml evaluate`: score cascades on labelled images."""

import json
import sys
from collections.abc import Callable, Mapping
from concurrent.futures import Executor
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

import click

from cascadexml.cli.console import EXIT_ERROR, note, report_error, with_progress
from cascadexml.cli.evaluate_text import Curves, Evaluations, as_json, as_text
from cascadexml.cli.inputs import expand_pattern
from cascadexml.cli.options import (
    chosen_search,
    overwrite_option,
    search_options,
    threads_option,
)
from cascadexml.cli.outputs import check_free
from cascadexml.cli.parameter_types import PICTURE
from cascadexml.cli.scheduler import connect, scheduler_option
from cascadexml.detector import DetectOptions, Detector
from cascadexml.detector.stored import stored_label
from cascadexml.drawing import join, save_picture
from cascadexml.errors import DatasetError
from cascadexml.evaluation import draw_mistakes, evaluate, plot_curves, threshold_curve
from cascadexml.extras import import_extra
from cascadexml.formats.labels import FORMAT_NAMES, Labels, read_labels
from cascadexml.model.loading import source_files

Searches = Mapping[str, tuple[Detector, DetectOptions]]  # by the cascade's name

_MOST_WARNINGS = 20


@click.command("evaluate")
@click.argument(
    "cascades",
    metavar="CASCADE...",
    nargs=-1,
    required=True,
    callback=lambda _, __, names: tuple(file for name in names for file in expand_pattern(name)),
)
@click.option(
    "--labels",
    "data_set",
    metavar="DATASET",
    required=True,
    help=f"A label file or a data set's folder: {FORMAT_NAMES}.",
)
@click.option("--images", metavar="FOLDER", help="The only folder to find the labelled images in.")
@click.option(
    "--label",
    metavar="NAME",
    help="The class to look for.  [default: the one that the cascade was trained on]",
)
@click.option("--split", metavar="NAME", help="The split to score on.  [default: test, else val]")
@click.option(
    "--iou",
    type=click.FloatRange(0, 1, min_open=True),
    default=0.5,
    show_default=True,
    help="How much a box must overlap an object to have found it.",
)
@search_options
@click.option(
    "--paper-curve", is_flag=True, help="Also sweep the last stage's threshold, then drop stages."
)
@click.option("--plot", type=PICTURE, help="Save a plot that compares the cascades.")
@click.option("--mistakes", type=PICTURE, help="Save a sheet of the worst misses and false alarms.")
@overwrite_option
@click.option("--json", "wants_json", is_flag=True, help="Print every figure and curve as JSON.")
@threads_option
@scheduler_option
def command(
    cascades: tuple[str, ...],
    data_set: str,
    images: str | None,
    label: str | None,
    split: str | None,
    iou: float,
    paper_curve: bool,
    plot: Path | None,
    mistakes: Path | None,
    overwrite: bool,
    wants_json: bool,
    scheduler: str | None,
    **options: Any,
) -> None:
    """Score each CASCADE on labelled images, and find the parameters with the best F1."""
    if plot:
        import_extra("matplotlib", "--plot")
    if plot and mistakes and plot.resolve() == mistakes.resolve():
        raise click.UsageError("--plot and --mistakes need different files.")
    if paper_curve and options["vote_with"]:
        raise click.UsageError("--paper-curve sweeps one cascade; leave out --vote-with.")
    voters = options["vote_with"] or ()
    searches = {name: chosen_search(name, options) for name in cascades}
    read = partial(read_labels, data_set, split=split, purpose="evaluation", images=images)
    labels = read(label=label) if label else _read_own_class(read, searches)
    _warn_of_problems(labels)
    for picture in filter(None, [plot, mistakes]):
        models = [file for name in (*cascades, *voters) for file in source_files(name)]
        check_free(picture, overwrite, [*models, *labels.files])

    with connect(scheduler) as executor:
        evaluations, curves = _score(searches, labels, iou, paper_curve, executor)
    unreadable = evaluations[cascades[0]].unreadable
    for problem in unreadable:
        report_error(problem)
    report = labels, iou, evaluations, curves
    print(json.dumps(as_json(*report)) if wants_json else as_text(*report))
    if plot:
        save_picture(plot_curves(evaluations, curves), plot)
        note(f"Saved {plot}")
    if mistakes:
        save_picture(join([draw_mistakes(evaluations[name], name) for name in searches]), mistakes)
        note(f"Saved {mistakes}")
    if unreadable:
        sys.exit(EXIT_ERROR)


def _score(
    searches: Searches, labels: Labels, iou: float, paper_curve: bool, executor: Executor | None
) -> tuple[Evaluations, Curves]:
    evaluations, curves = {}, {}
    progress = partial(with_progress, unit="images")
    for name, (detector, chosen) in searches.items():
        search = {**vars(chosen), "min_iou": iou, "executor": executor, "progress": progress}
        search["suggested"] = False  # what the file stores is in `chosen` already
        evaluations[name] = evaluate(detector, labels.images, **search)
        if paper_curve:
            curves[name] = threshold_curve(detector, labels.images, **search)
    return evaluations, curves


def _read_own_class(read: Callable[..., Labels], searches: Searches) -> Labels:
    """The labels of the class that the cascades were trained on, or else of the set's only one."""
    known = {stored_label(detector.cascade) for detector, _ in searches.values()} - {None}
    if len(known) != 1:
        return read()
    (label,) = known
    with suppress(DatasetError):
        return read(label=label)
    labels = read()
    if labels.label:
        note(f"Warning: the cascade was trained on {label}, but these boxes are {labels.label}.")
    return labels


def _warn_of_problems(labels: Labels) -> None:
    for problem in labels.problems[:_MOST_WARNINGS]:
        note(f"Warning: {problem}")
    if len(labels.problems) > _MOST_WARNINGS:
        note(f"Warning: {len(labels.problems) - _MOST_WARNINGS:,} more; --json lists them all.")
