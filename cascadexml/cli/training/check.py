"""`cascadexml check`: what `train` would read, and a sheet of the samples."""

import tempfile
from collections.abc import Iterator, Mapping
from dataclasses import replace
from fnmatch import fnmatch
from itertools import chain
from pathlib import Path
from typing import Any

import click
import numpy as np
from numpy.typing import NDArray
from PIL import Image

from cascadexml.cli.derived_options import options_of
from cascadexml.cli.options import overwrite_option
from cascadexml.cli.outputs import OutputFolder, check_free
from cascadexml.cli.parameter_types import PICTURE
from cascadexml.drawing import Tile, encode, save_picture, tile_grid
from cascadexml.formats.labels import FORMAT_NAMES, Labels, SeveralClassesError
from cascadexml.formats.problems import MOST_CHOICES_SHOWN, summarise
from cascadexml.trainer.data_options import DataOptions
from cascadexml.trainer.dataset.inputs import Inputs, read_inputs
from cascadexml.trainer.dataset.objects import Objects
from cascadexml.trainer.preview import Preview, preview
from cascadexml.trainer.rounds.recipe import fitted_window

_DATA_OPTIONS = ("label", "split", "images", "window", "context")
_COLUMNS, _ODDEST, _OTHERS = 8, 40, 40  # tiles on the sheet
_TILE_SIDE = 150


@click.command(
    "check",
    params=[each for each in options_of(DataOptions, "Data") if each.name in _DATA_OPTIONS],
    no_args_is_help=True,
    epilog=f"Label formats: {FORMAT_NAMES}.",
)
@click.argument("sources", metavar="DATASET...", nargs=-1, required=True)
@click.option("--backgrounds", metavar="SOURCE", multiple=True, help="Check these too.")
@click.option("--sheet", type=PICTURE, help="Where to save the sheet.  [default: samples.png]")
@overwrite_option
@click.option("--all", "lists_all", is_flag=True, help="Name every file that is skipped.")
def command(
    sources: tuple[str, ...],
    backgrounds: tuple[str, ...],
    sheet: Path | None,
    overwrite: bool,
    lists_all: bool,
    **given: Any,
) -> None:
    """Say what `train` would read from DATASET, and save a sheet of its samples, the oddest first.

    DATASET is whatever `train --positives` takes: labelled images, crops or .vec files.
    """
    options = DataOptions(**given)
    try:
        inputs, advice = read_inputs(sources, backgrounds, options), []
    except SeveralClassesError as error:
        inputs = read_inputs(sources, backgrounds, replace(options, label=error.commonest))
        advice = [f"There are several classes, so train needs --label. This is {error.commonest}."]
    if sheet:
        check_free(sheet, overwrite, inputs.files)
    if options.window is None and any(len(image.boxes) for image in inputs.labelled):
        inputs = replace(inputs, window=fitted_window(Objects.of(inputs.shown), inputs.window))
    seen = preview(inputs, options.context or 1.0)
    if not (inputs.labelled or inputs.empty):
        advice.append("These are crops, so train needs --backgrounds too.")

    _print_findings(inputs, seen, lists_all)
    print("", *advice, sep="\n")
    picture = _draw_sheet(seen)
    if sheet:
        save_picture(picture, sheet)
    else:
        folder = _folder_outside([*sources, *backgrounds])
        sheet = OutputFolder(folder).write("samples", ".png", encode(picture, ".png"))
    print(f"Saved a sheet of the samples, the oddest first: {sheet}")


def _print_findings(inputs: Inputs, seen: Preview, lists_all: bool) -> None:
    for name, value in chain(*map(_about_labels, inputs.data_sets), _about_objects(inputs, seen)):
        print(f"{name:13}{value}")
    problems = list(dict.fromkeys(seen.problems)) if lists_all else summarise(seen.problems)
    print("", *(problems or ["Nothing is skipped, and nothing looks wrong."]), sep="\n")


def _about_labels(labels: Labels) -> Iterator[tuple[str, str]]:
    yield "format", labels.format
    if labels.splits:
        chosen = labels.split or "those in none"
        yield "splits", f"{_counts(labels.splits)} images; reading {chosen}"
    if labels.classes:
        yield "classes", f"{_counts(labels.classes)} boxes; reading {labels.label}"


def _about_objects(inputs: Inputs, seen: Preview) -> Iterator[tuple[str, str]]:
    if scenes := inputs.labelled:
        empty = sum(not len(image.boxes) for image in scenes)
        yield "images", f"{len(scenes):,} labelled, of which {empty:,} show no object"
        yield "image widths", _spread(np.array([each.size[0] for each in inputs.shown]), ".0f")
    if crops := len(inputs.shown) - len(scenes):
        yield "crops", f"{crops:,}"
    if inputs.empty:
        yield "backgrounds", f"{len(inputs.empty):,}"
    ignored = sum(len(image.ignored) for image in scenes)
    remark = f"; {ignored:,} regions ignored" if ignored else ""
    yield "objects", f"{len(seen.objects):,} to learn from{remark}"
    widths, heights = seen.objects.boxes[:, 2:].T
    yield "widths", _spread(widths, ".0f")
    yield "heights", _spread(heights, ".0f")
    yield "shapes", _spread(widths / heights, ".2f") + " (width / height)"
    yield "window", "{}x{}".format(*inputs.window)


def _counts(counts: Mapping[str, int]) -> str:
    named = [f"{name}: {count:,}" for name, count in counts.items()]
    return ", ".join(named[:MOST_CHOICES_SHOWN] + ["..."] * (len(named) > MOST_CHOICES_SHOWN))


def _spread(values: NDArray[Any], style: str) -> str:
    least, low, median, high, most = (
        format(each, style) for each in np.percentile(values, [0, 5, 50, 95, 100])
    )
    if least == most:
        return f"all {median}"
    return f"{least} to {most}; median {median}, and nine in ten from {low} to {high}"


def _draw_sheet(seen: Preview) -> Image.Image:
    """The oddest samples, and then an even choice of the rest, down to the most typical."""
    count, height, width = seen.samples.shape
    rest = np.linspace(_ODDEST, count - 1, min(max(count - _ODDEST, 0), _OTHERS)).astype(int)
    scale = _TILE_SIDE / max(width, height)
    size = max(round(width * scale), 1), max(round(height * scale), 1)
    tiles = []
    for index in [*range(min(count, _ODDEST)), *rest]:
        picture = seen.shown.pictures[seen.shown.owners[index]]
        x, y, across, down = seen.shown.boxes[index]
        box = f"{across:.0f}x{down:.0f}" + (f" at ({x:.0f}, {y:.0f})" if picture.labels else "")
        enlarged = Image.fromarray(seen.samples[index]).resize(size, Image.Resampling.NEAREST)
        tiles.append(Tile(enlarged, f"{Path(picture.name).name}\n{box}\n{seen.reasons[index]}"))
    title = f"{len(tiles)} of {len(seen.objects):,} samples at {width}x{height}, the oddest first"
    return tile_grid(title, tiles, _COLUMNS)


def _folder_outside(sources: list[str]) -> Path:
    """The working folder, unless the sheet would there become one of the data set's images."""
    sheet = Path("samples.png").resolve()
    for source in (Path(name).resolve() for name in sources):
        if sheet.is_relative_to(source) or fnmatch(str(sheet), str(source).replace("**/", "")):
            return Path(tempfile.mkdtemp(prefix="cascadexml-"))
    return Path()
