"""`train`: from the data people have to a cascade file."""

import os
import time
from concurrent.futures import Executor
from dataclasses import fields, replace
from pathlib import Path
from typing import Any

from cascadexml.checks import check_names
from cascadexml.engine.jit.first_search import may_be_first
from cascadexml.errors import OutputError, ParameterError, TrainingError
from cascadexml.files import refuse_to_replace
from cascadexml.model import Cascade
from cascadexml.model.loading import load, source_files

from .checkpoint import read_record, stored_context
from .data_options import DataOptions
from .dataset.inputs import Inputs, read_inputs
from .dataset.loading import TrainingData
from .dataset.sources import Sources
from .in_rounds import RoundsRun
from .in_stages import train_in_stages
from .reports import Listener
from .result import TrainingResult
from .rounds.recipe import Request
from .run import Checkpoint, Run
from .settings import Settings

PathLike = str | os.PathLike[str]

_SETTING_NAMES = tuple(each.name for each in fields(Settings))
_DATA_NAMES = tuple(each.name for each in fields(DataOptions))
# Training in rounds has a use for these settings. Any other describes stages, and so asks for them.
_ROUNDS_SETTINGS = {
    *("features", "mode", "brightness", "depth", "boosting", "learning_rate", "weight_trim"),
    *("negatives_per_stage", "max_features", "search_effort", "refine"),
    *("validate", "max_cost", "time_budget", "memory_gb", "seed"),
}
_ONLY_FOR_ROUNDS = {"max_cost", "shrink"}


@may_be_first
def train(
    positives: Sources | TrainingData,
    backgrounds: Sources | None = None,
    *,
    out: PathLike | None = None,
    resume: bool = False,
    overwrite: bool = False,
    start_from: Cascade | PathLike | None = None,
    executor: Executor | None = None,
    progress: Listener | None = None,
    **options: Any,
) -> TrainingResult:
    """Train a cascade. `options` are the fields of `Settings` and of `DataOptions`.

    Labelled images are trained in rounds, with settings that validation chooses. Crops are trained
    stage by stage, and so is anything with `start_from` or with an option that describes stages.

    `out` is written after every step. If it exists, either `resume` goes on from it or `overwrite`
    replaces it. `start_from` is a cascade to add stages to. Negatives are mined on `executor`, if
    there is one. `progress` is called with each Note, Progress and StageReport.
    """
    started = time.monotonic()
    check_names("train", options, _SETTING_NAMES + _DATA_NAMES)
    options = {name: value for name, value in options.items() if value is not None}
    path = None if out is None else Path(out)
    _check_output(path, resume, overwrite, start_from)
    start = start_from if isinstance(start_from, Cascade | None) else load(start_from)
    source = _source(positives, backgrounds, options, _request(options, start))
    is_labelled = any(len(image.boxes) for image in source.labelled)
    checkpoint = None
    if path is not None and path.exists():
        refuse_to_replace(path, source.files)
        if resume:
            cascade = load(path)
            checkpoint = Checkpoint(cascade, read_record(path, cascade, is_labelled))
            options = checkpoint.record.inherited_options | options
    request = _request(options, start)
    run = Run(request, path, checkpoint, executor, progress or (lambda event: None), started)

    if isinstance(source, Inputs) and is_labelled and not (start or _wants_stages(run)):
        result = RoundsRun(run, source).train()
    elif unused := sorted(_ONLY_FOR_ROUNDS & options.keys()):
        raise ParameterError(
            f"{unused[0]} is for training in rounds, which needs labelled images, no cascade to "
            "start from, and no option that describes stages"
        )
    else:
        result = train_in_stages(run, source, start)
    return replace(result, seconds=time.monotonic() - started)


def _wants_stages(run: Run) -> bool:
    stage_options = sorted(set(run.request.given) - _ROUNDS_SETTINGS - set(_DATA_NAMES))
    if not run.checkpoint:
        return bool(stage_options)
    if run.checkpoint.record.rounds and stage_options:
        raise TrainingError(
            f"{run.path}: cannot resume with {stage_options[0]}, since it was trained in rounds. "
            "Add stages to it in a new file with --from (start_from in Python)"
        )
    return run.checkpoint.record.rounds is None


def _check_output(
    path: Path | None, resume: bool, overwrite: bool, start_from: Cascade | PathLike | None
) -> None:
    if resume and overwrite:
        raise ParameterError("choose either to resume or to overwrite, not both")
    if path is None:
        if resume:
            raise ParameterError("resume needs `out`, the file to go on from")
        return
    if path.is_dir():
        raise OutputError(f"{path}: is a folder; name a file, such as {path / 'cascade.xml'}")
    folder = next(each for each in path.absolute().parents if each.exists())
    if not (folder.is_dir() and os.access(folder, os.W_OK)):
        raise OutputError(f"{path}: cannot be written, since {folder} is not a writable folder")
    if not path.exists():
        return
    starts = [] if isinstance(start_from, Cascade | None) else source_files(start_from)
    if any(start.exists() and path.samefile(start) for start in starts):
        raise OutputError(f"{path}: is the cascade to start from; write the longer one elsewhere")
    if not (resume or overwrite):
        raise OutputError(
            f"{path}: already exists; go on from it with --resume, or replace it with --overwrite "
            "(resume=True or overwrite=True in Python)"
        )


def _request(options: dict[str, Any], start: Cascade | None) -> Request:
    """The checked options. New stages take their features and framing from the cascade's own."""
    values = options
    if start is not None:
        own = {"features": start.feature_type, "window": start.window}
        values = own | {"context": stored_context(start)} | options
    settings = Settings(**{name: values[name] for name in _SETTING_NAMES if name in values})
    if start and start.feature_type != settings.features:
        raise ParameterError(
            f"{settings.features} stages cannot be added to a cascade of {start.feature_type} ones"
        )
    data_options = DataOptions(**{name: values[name] for name in _DATA_NAMES if name in values})
    return Request(settings, data_options, frozenset(options))


def _source(
    positives: Sources | TrainingData,
    backgrounds: Sources | None,
    options: dict[str, Any],
    request: Request,
) -> Inputs | TrainingData:
    if not isinstance(positives, TrainingData):
        return read_inputs(positives, backgrounds, request.options, request.settings.features)
    unused = [name for name in options if name in _DATA_NAMES]
    if backgrounds is not None or unused:
        names = ", ".join(unused) or "backgrounds"
        raise ParameterError(f"{names} cannot be applied to TrainingData, which is already cut")
    return positives
