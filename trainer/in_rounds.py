"""A run on labelled images: choose a recipe, measure it, and then train it on all the images."""

from dataclasses import asdict, dataclass, replace
from typing import Any

from cascadexml.errors import TrainingError
from cascadexml.options import DEFAULTS

from . import stops
from .checkpoint import new_record
from .dataset.inputs import Inputs
from .dataset.objects import Objects
from .reports import Checkpointed, Event, Note, Stop
from .result import TrainingResult
from .rounds.fitting import FULL, TRIAL, Effort, Fit, RoundsTrainer
from .rounds.recipe import Recipe, search_options
from .run import Run, settings_metadata, training_metadata
from .suggestions import Suggestion
from .validation import advice
from .validation.calibration import Calibration, HeldOutScans
from .validation.folds import count_objects
from .validation.labelled_set import LabelledSet, Split
from .validation.search import Outcome, Standing, standing

# Last thresholds for a cascade that nothing was held out for. They lie amid those that get chosen.
_SAFE_THRESHOLD, _OUR_SAFE_THRESHOLD = 0.0, -0.5
_SAFE_SCORE = 1.0


@dataclass(frozen=True)
class _State:
    """How far the run has got. This goes into the record, and is all that resuming needs."""

    outcomes: tuple[Outcome, ...] = ()  # of the recipes that were tried
    calibration: Calibration | None = None  # of the chosen one
    drops_brightness: bool = False  # since the chosen recipe proved fragile with those features
    context: float = 1.0  # of the cascade in the file

    @classmethod
    def from_record(cls, fields: dict[str, Any]) -> "_State":
        outcomes = tuple(Outcome(*each) for each in fields["outcomes"])
        found = fields["calibration"]
        calibration = found and Calibration.from_dict(found)
        return cls(outcomes, calibration, fields["drops_brightness"], fields["context"])


class RoundsRun:
    """The output file is usable after each step, and holds the best cascade so far."""

    def __init__(self, run: Run, inputs: Inputs) -> None:
        self._run, self._images = run, run.new_image_cache()
        settings, options, given = run.request.settings, run.request.options, run.request.given
        self._set = LabelledSet.of(inputs, options.split is None, self._images, settings.seed)
        inputs, problems = self._set.inputs, self._set.inputs.problems
        self._first = run.request.first_recipe(inputs)
        self._objects = Objects.of(inputs.shown).usable(self._first.window, problems)

        # The settings' defaults stand for choices that are still open, so None marks those.
        values = asdict(settings) | asdict(options)
        named = {name: values[name] if name in given else None for name in values}
        del named["images"]  # a path
        wanted = new_record(settings, named, self._set.fingerprint, None)
        self._record = run.begin(self._summary(), problems, inputs.files, wanted)
        self._learnt = training_metadata(inputs.label, inputs.labelled, None)
        self._state, self._notes = _State(), set[Event]()
        self._so_far: TrainingResult | None = None  # this call's latest cascade
        if self._record.rounds:
            self._state = _State.from_record(self._record.rounds)
            run.tell(Note(f"Resuming {run.path} after {len(self._state.outcomes)} trials."))

    def train(self) -> TrainingResult:
        is_validated = self._run.request.settings.validate
        split = self._set.split_to_choose_on() if is_validated else None
        while split and (recipe := self._standing().next_to_try):
            if paused := self._paused():
                return paused
            self._try(recipe, split)
        if is_validated and not self._state.calibration:
            if paused := self._paused():
                return paused
            self._measure(self._chosen())
        return self._paused() or self._finish(self._chosen())

    def _try(self, recipe: Recipe, split: Split) -> None:
        """A quick fit, which is only compared with other quick fits."""
        scans = self._scans(recipe, is_thorough=False)
        fit = self._fit_and_scan(recipe, split, TRIAL, scans)
        found = scans.calibration() if fit else None
        outcome = Outcome(found.merit if found else 0.0, count_objects(split.held_out))
        self._state = replace(self._state, outcomes=(*self._state.outcomes, outcome))
        if fit and found and self._standing().best == recipe:
            self._keep(fit, recipe, found)
        elif self._so_far:
            self._save(self._so_far)
        figures = found.validation.brief() if found else "it could not be trained"
        event = Checkpointed if self._so_far or self._run.checkpoint else Note
        self._run.tell(event(f"Tried {recipe}: {figures}."))

    def _measure(self, recipe: Recipe) -> None:
        scans, last = self._scans(recipe, is_thorough=True), None
        for split in self._set.splits_to_measure_on():
            self._run.tell(
                Note(f"Validating: training on {len(split.training.labelled):,} of the images.")
            )
            last = self._fit_and_scan(recipe, split, FULL, scans) or last
        if not last:
            return
        found = scans.calibration()
        if found.is_fragile and recipe.brightness and "brightness" not in self._run.request.given:
            self._run.tell(Note("Leaving out the brightness features, which fail in other light."))
            self._state = replace(self._state, drops_brightness=True)
            self._measure(self._chosen())
        else:
            self._state = replace(self._state, calibration=found)
            self._keep(last, recipe, found)
            self._run.tell(Checkpointed(f"Measured {recipe}: {found.validation.brief()}."))

    def _finish(self, recipe: Recipe) -> TrainingResult:
        self._run.tell(Note("Training on all the images."))
        fit, found = self._fit(recipe, self._set.inputs, FULL), self._state.calibration
        result = self._keep(fit, recipe, found)
        for report in result.stages:
            self._run.tell(report)
        more = advice.mixed_shapes(self._objects, recipe.window)
        more += advice.low_contrast(self._objects, recipe)
        if found:
            more += advice.rough_figures(found.validation, self._set.folds.shares_scenes)
            more += advice.after_rounds(result.stages, found.validation)
        else:
            is_off = not self._run.request.settings.validate
            more = (
                advice.unmeasured("validation is off." if is_off else advice.TOO_FEW_IMAGES),
                *more,
            )
        reason = f"Trained {recipe}. It evaluates {fit.features_per_window:.1f} features a window."
        return replace(result, stop=Stop("stages", reason, ""), advice=more)

    def _paused(self) -> TrainingResult | None:
        """The cascade so far, if time is up. Each call gets on by at least one step."""
        return self._so_far if self._run.is_out_of_time else None

    def _keep(self, fit: Fit, recipe: Recipe, found: Calibration | None) -> TrainingResult:
        """Give the cascade its last threshold and its detection settings, and write it."""
        threshold = found.last_threshold if found else None
        cascade = fit.cascade.with_last_threshold(
            _SAFE_THRESHOLD if threshold is None else threshold
        )
        suggestion = found.suggestion if found else self._safe_suggestion(recipe)
        self._state = replace(self._state, context=recipe.context)
        stop = stops.out_of_time(self._run.request.settings.time_budget or 0)
        stop = replace(stop, advice="Resume the run to finish it, and to learn from every image.")
        validation = found.validation if found else None
        return self._save(
            TrainingResult(cascade, fit.stage_reports(cascade), stop, suggestion, validation)
        )

    def _save(self, result: TrainingResult) -> TrainingResult:
        record = replace(self._record, stages=result.stages, rounds=asdict(self._state))
        metadata = self._learnt | settings_metadata(result.suggestion)
        self._so_far = replace(result, cascade=self._run.save(result.cascade, record, metadata))
        return self._so_far

    def _safe_suggestion(self, recipe: Recipe) -> Suggestion:
        ours = replace(
            search_options(recipe, self._objects),
            delta=1.0,
            usual_size=None,
            last_threshold=_OUR_SAFE_THRESHOLD,
            min_score=_SAFE_SCORE,
        )
        assert ours.min_size
        return Suggestion(DEFAULTS.min_neighbors, ours.min_size, ours.max_size, ours=ours)

    def _chosen(self) -> Recipe:
        best = self._standing().best
        return replace(best, brightness=False) if self._state.drops_brightness else best

    def _standing(self) -> Standing:
        return standing(self._first, self._state.outcomes, self._run.request, self._objects)

    def _scans(self, recipe: Recipe, is_thorough: bool) -> HeldOutScans:
        search = search_options(recipe, self._objects)
        return HeldOutScans(search, True, is_thorough, is_symmetric=len(recipe.ways) > 1)

    def _fit_and_scan(
        self, recipe: Recipe, split: Split, effort: Effort, scans: HeldOutScans
    ) -> Fit | None:
        try:
            fit = self._fit(recipe, split.training, effort)
        except TrainingError:  # if no recipe can be trained, the last fit will say why
            return None
        scans.add(fit.cascade, split.held_out, self._run.executor)
        return fit

    def _fit(self, recipe: Recipe, inputs: Inputs, effort: Effort) -> Fit:
        run, search = self._run, search_options(recipe, self._objects)
        return RoundsTrainer(
            inputs, run.request, recipe, search, effort, self._images, run.executor, self._tell_once
        ).fit()

    def _tell_once(self, event: Event) -> None:
        """Every fit would repeat the same notes."""
        if event not in self._notes:
            self._run.tell(event)
        if isinstance(event, Note):
            self._notes.add(event)

    def _summary(self) -> str:
        inputs = self._set.inputs
        others = f", and {len(inputs.empty):,} backgrounds" if inputs.empty else ""
        split = self._set.validation
        own = f" The validation split has {len(split):,} images." if split else ""
        return (
            f"{inputs.description}There are {len(self._objects):,} objects in "
            f"{len(inputs.shown):,} images{others}.{own}"
        )
