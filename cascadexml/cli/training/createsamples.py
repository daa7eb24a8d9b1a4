"""`cascadexml createsamples`: opencv_createsamples' flags and files."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

import click
import numpy as np
from numpy.typing import NDArray

from cascadexml.cli.console import note
from cascadexml.cli.training.old_flags import OldToolCommand
from cascadexml.drawing import Tile, save_picture, tile_grid, to_picture
from cascadexml.errors import OutputError
from cascadexml.files import refuse_to_replace
from cascadexml.formats.problems import summarise
from cascadexml.formats.vec import is_vec, read_vec, write_vec
from cascadexml.images import read_color, read_grey
from cascadexml.limits import MAX_WINDOW_SIDE, MIN_WINDOW_SIDE
from cascadexml.trainer.synthesis.distortion import Cutout, Distortion
from cascadexml.trainer.synthesis.maker import SampleMaker

_PATH = click.Path(path_type=Path)
_SIDE = click.IntRange(MIN_WINDOW_SIDE, MAX_WINDOW_SIDE)
_GREY = click.IntRange(0, 255)
_MOST_SHOWN = 400
_SHEET_WIDTH = 1200
_USUAL_SCALE = 4.0


@click.command("createsamples", cls=OldToolCommand)
@click.option("-info", type=_PATH, help="Labelled images to read; with -img, the list to write.")
@click.option("-img", type=_PATH, help="One picture of the object, to distort.")
@click.option("-vec", type=_PATH, help="The .vec file to write; alone, the one to show.")
@click.option("-bg", type=_PATH, help="A list, folder or glob of backgrounds for -img.")
@click.option("-num", default=1000, type=click.IntRange(min=1), help="Most samples to make.")
@click.option("-w", "width", default=24, type=_SIDE, help="Sample width.")
@click.option("-h", "height", default=24, type=_SIDE, help="Sample height.")
@click.option("-bgcolor", default=0, type=_GREY, help="The grey that is transparent in -img.")
@click.option("-bgthresh", default=80, help="Greys this near to -bgcolor are transparent too.")
@click.option("-inv", is_flag=True, help="Invert the object's greys.")
@click.option("-randinv", is_flag=True, help="Invert them in half of the samples.")
@click.option("-maxidev", default=40, type=click.IntRange(min=0), help="Most change in brightness.")
@click.option("-maxxangle", default=1.1, help="Most tilt about x, in radians.")
@click.option("-maxyangle", default=1.1, help="Most tilt about y, in radians.")
@click.option("-maxzangle", default=0.5, help="Most turn in the plane, in radians.")
@click.option("-maxscale", default=-1.0, help="Largest object in a scene, in samples; -1 to fit.")
@click.option("-rngseed", default=12345, help="Seed of every random choice.")
@click.option(
    "-show",
    type=click.FloatRange(0.1, 16),
    is_flag=False,
    flag_value=_USUAL_SCALE,
    metavar="[SCALE]",
    help="Save a picture of the samples beside the .vec file.",
)
@click.option("--label", help="The class to take from -info.")
@click.option("--split", help="The split to take from -info.")
@click.option("--images", metavar="FOLDER", help="The only folder to find -info's images in.")
def command(
    info: Path | None, img: Path | None, vec: Path | None, bg: Path | None, **flags: Any
) -> None:
    """Make .vec files as opencv_createsamples does, from the same flags.

    \b
    -info LIST -vec OUT             cut labelled objects to the sample size
    -img FILE -vec OUT [-bg LIST]   distort one picture into many samples
    -img FILE -bg LIST -info OUT    paste it into scenes, and write their labels
    -vec FILE                       save a picture of a file's samples

    `cascadexml train` needs none of this: it reads crops and labelled images itself.
    """
    size = flags["width"], flags["height"]
    maker = SampleMaker(size, flags["num"], flags["rngseed"], _report, [img, bg])
    if vec and img:
        _refuse_to_replace_other_data(vec, img, info, bg)
        samples = maker.distort(*_object(img, flags), bg, flags["bgcolor"])
        _save(vec, samples, maker.inputs, flags["show"])
    elif vec and info:
        _refuse_to_replace_other_data(vec, info, bg)
        samples = maker.cut(info, flags["label"], flags["split"], flags["images"])
        _save(vec, samples, maker.inputs, flags["show"])
    elif img and bg and info:
        count = maker.write_scenes(*_object(img, flags), bg, info, flags["maxscale"])
        click.echo(f"Done. Created {count} scenes, listed in {info}")
    elif vec:
        samples, problems = read_vec(vec, size)
        _report(problems)
        _show(vec, samples, flags["show"] or _USUAL_SCALE)
    else:
        raise click.UsageError("Give -vec, or all of -img, -bg and -info.")


def _object(path: Path, flags: dict[str, Any]) -> tuple[Cutout, Distortion]:
    return Cutout(read_grey(path), flags["bgcolor"], flags["bgthresh"]), Distortion(
        max_angles=(flags["maxxangle"], flags["maxyangle"], flags["maxzangle"]),
        max_brightening=flags["maxidev"],
        invert="randomly" if flags["randinv"] else "always" if flags["inv"] else "never",
    )


def _report(problems: Iterable[str]) -> None:
    for line in summarise(problems):
        note(line)


def _refuse_to_replace_other_data(vec: Path, *inputs: Path | None) -> None:
    """The original replaces any file. Here a slip such as `-vec labels.txt` costs nothing."""
    refuse_to_replace(vec, inputs)
    if vec.is_file() and vec.stat().st_size and not is_vec(vec):
        raise OutputError(f"{vec}: exists, and is not a .vec file; choose another name")


def _save(
    vec: Path, samples: NDArray[np.uint8], inputs: list[Path | None], scale: float | None
) -> None:
    """Write the samples and, given a scale, a picture of them."""
    for output in [vec, _sheet_of(vec)] if scale else [vec]:
        refuse_to_replace(output, inputs)
    write_vec(vec, samples)
    click.echo(f"Done. Created {len(samples)} samples")
    if scale:
        _show(vec, samples, scale)


def _sheet_of(vec: Path) -> Path:
    return vec.with_name(f"{vec.name}.png")


def _show(vec: Path, samples: NDArray[np.uint8], scale: float) -> None:
    count, height, width = samples.shape
    scale = min(scale, _SHEET_WIDTH / 4 / max(width, height))
    size = max(round(width * scale), 1), max(round(height * scale), 1)
    tiles = [
        Tile(to_picture(read_color(sample)).resize(size), str(number))
        for number, sample in enumerate(samples[:_MOST_SHOWN], 1)
    ]
    title = f"{len(tiles)} of {count} samples, {width}x{height}"
    path = _sheet_of(vec)
    save_picture(tile_grid(title, tiles, _SHEET_WIDTH // size[0]), path)
    click.echo(f"Saved a picture of {title}: {path}")
