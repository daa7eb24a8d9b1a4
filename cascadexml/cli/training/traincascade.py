"""`cascadexml traincascade`: opencv_traincascade's flags, translated to `train`."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from cascadexml.cli.console import note
from cascadexml.cli.convert import bar_weight_option
from cascadexml.cli.training.old_flags import OldToolCommand
from cascadexml.cli.training.stage_files import finished_stages, make_way, recorded_flags
from cascadexml.cli.training.watching import print_ending, watch
from cascadexml.errors import OutputError, ParameterError
from cascadexml.model import Cascade
from cascadexml.model.families import FAMILIES
from cascadexml.model.folders.traincascade import FINISHED
from cascadexml.model.loading import load
from cascadexml.model.xml.old import misread
from cascadexml.threads import set_thread_count

if TYPE_CHECKING:
    from cascadexml.trainer import TrainingResult

_BOOSTING = {"DAB": "discrete", "RAB": "real", "LB": "logit", "GAB": "gentle"}
_USUAL_SIDE = 24


def _choice(*names: str) -> click.Choice[str]:
    return click.Choice(names, case_sensitive=False)


# A flag's last name is the setting that it stands for. A second flag is opencv_haartraining's.
@click.command("traincascade", cls=OldToolCommand)
@click.option(
    "-data",
    required=True,
    type=click.Path(file_okay=False, path_type=Path),
    help="The folder to write cascade.xml in.",
)
@click.option(
    "-vec", required=True, help="The positives: a .vec file, or a folder or glob of them."
)
@click.option("-bg", required=True, help="The list of backgrounds.")
@click.option(
    "-numPos", "-npos", "positives_per_stage", default=2000, help="Most positives a stage."
)
@click.option("-numNeg", "-nneg", "negatives_per_stage", default=1000, help="Negatives a stage.")
@click.option("-numStages", "-nstages", "stages", default=20, help="Stages to train.")
@click.option("-w", "width", type=int, help="Sample width; by default, that of the .vec file.")
@click.option("-h", "height", type=int, help="Sample height.")
@click.option("-featureType", "features", type=_choice(*map(str.upper, FAMILIES)), default="HAAR")
@click.option("-mode", type=_choice("BASIC", "CORE", "ALL"), default="BASIC")
@click.option("-bt", type=_choice(*_BOOSTING), default="GAB", help="The boosting rule.")
@click.option("-minHitRate", "-minhitrate", "min_hit_rate", default=0.995)
@click.option("-maxFalseAlarmRate", "-maxfalsealarm", "max_false_alarm", default=0.5)
@click.option("-weightTrimRate", "-weighttrimming", "weight_trim", default=0.95)
@click.option("-maxDepth", "depth", default=1)
@click.option("-maxWeakCount", "max_stage_size", default=100)
@click.option(
    "-acceptanceRatioBreakValue",
    "break_value",
    default=-1.0,
    help="Stop once this share of background windows passes.",
)
@click.option("-baseFormatSave", "old_layout", is_flag=True, help="Write the old layout.")
@click.option("-numThreads", "threads", default=0, help="0 is one per core.")
@click.option("-stageType", type=_choice("BOOST"), expose_value=False)
@click.option("-precalcValBufSize", type=int, expose_value=False, help="Not needed.")
@click.option("-precalcIdxBufSize", type=int, expose_value=False, help="Not needed.")
@click.option("--seed", default=0, help="Seed of every random choice.")
@bar_weight_option
@click.option("--overwrite", is_flag=True, help="Start afresh, replacing cascade.xml.")
def command(
    data: Path,
    vec: str,
    bg: str,
    old_layout: bool,
    threads: int,
    bar_weight: int | None,
    overwrite: bool,
    **settings: Any,
) -> None:
    """Train as opencv_traincascade does, from the same flags and files.

    DATA/cascade.xml is usable after each stage. Repeat the command to go on after an
    interruption, or with a higher -numStages. If DATA holds opencv_traincascade's params.xml and
    stage files, training goes on from them, and leaves them as they are.
    """
    out = data / FINISHED
    existing = load(out) if out.exists() and not overwrite else None
    start = None if overwrite else finished_stages(data, existing, bar_weight)
    if start:
        settings |= recorded_flags(data)
    if old_layout:
        _check_old_layout(settings["features"], start)
    if threads > 0:
        set_thread_count(threads)

    resume = existing is not None and "training" in existing.metadata
    if existing and not resume:
        make_way(out, existing, start)
    if start and settings["stages"] <= start.stage_count:
        _save_finished_stages(start.first_stages(settings["stages"]), out, resume, old_layout)
        return
    if start:
        note(f"Going on from opencv_traincascade's stages 0 to {start.stage_count - 1}.")
        settings["stages"] -= start.stage_count  # `train` counts only the new ones
    result = _train(vec, bg, out, resume, start, settings)
    if old_layout:
        result.cascade.save(out, old_layout=True)
    print_ending(result, out)


def _check_old_layout(features: str, start: Cascade | None) -> None:
    """Refuse now what could not be saved after the training."""
    family = FAMILIES[features.lower()]
    if not family.weighted:
        raise ParameterError(
            f"-baseFormatSave holds only Haar features; leave it out for {family.title}"
        )
    if start and (what := misread(start)):
        raise ParameterError(f"leave out -baseFormatSave, whose readers would misread {what}")


def _train(
    vec: str, bg: str, out: Path, resume: bool, start: Cascade | None, settings: dict[str, Any]
) -> "TrainingResult":
    """Train on the samples as they are. The flags that are not settings of ours are translated."""
    from cascadexml.trainer.training import train  # so that --help does not wait for Numba

    sides = settings.pop("width"), settings.pop("height")
    if sides != (None, None):
        settings["window"] = tuple(_USUAL_SIDE if side is None else side for side in sides)
    with watch(out, "To go on, repeat the command.") as listener:
        return train(
            vec,
            bg,
            out=out,
            resume=resume,
            overwrite=not resume,
            start_from=start,
            progress=listener,
            boosting=_BOOSTING[settings.pop("bt")],
            target_false_alarm=max(settings.pop("break_value"), 0),
            min_stage_size=1,
            augment=0,
            mosaics=False,
            shuffle=False,  # -numPos takes the first samples of the file
            **settings,
        )


def _save_finished_stages(stages: Cascade, out: Path, holds_more: bool, old_layout: bool) -> None:
    """A low -numStages is how the original's users get a cascade from an interrupted run."""
    if holds_more:
        raise OutputError(f"{out}: has more than {stages.stage_count} stages; raise -numStages")
    stages.save(out, old_layout)
    click.echo(f"Wrote {out}, from the files of stages 0 to {stages.stage_count - 1}.")
