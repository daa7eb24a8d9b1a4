"""Every choice that shapes learning. The command line's options are derived from these fields."""

from dataclasses import dataclass
from typing import Literal

from cascadexml.checks import check_fields, setting
from cascadexml.errors import ParameterError
from cascadexml.model.families import FAMILIES, Family


@dataclass(frozen=True)
class Settings:
    """How to train. With the data, these determine every byte of the result."""

    # When to stop
    stages: int = setting(20, "Stop after this many new stages.", "[1, 1000]")
    target_false_alarm: float = setting(
        0.0, "Stop once no more than this share of background windows passes.", "[0, 1)"
    )
    time_budget: float | None = setting(
        None, "Stop after this many seconds, keeping the finished stages.", "(0, inf)"
    )

    # Weak classifiers
    features: Literal["haar", "lbp", "hog"] = setting(
        "haar", "The kind of feature. Only cascadexml and OpenCV 2.4 can run a hog cascade."
    )
    mode: Literal["basic", "core", "all"] = setting(
        "basic", "Haar features: core adds bars and centre-surround, all adds tilted ones too."
    )
    brightness: bool | None = setting(
        None,
        "Add Haar features that measure a patch's brightness against the window's contrast. "
        "By default only where validation shows that they help, and that the cascade still "
        "survives equalising and another exposure.",
    )
    refine: bool = setting(
        False,
        "Improve each Haar feature by moving and resizing its rectangles. With thousands of "
        "objects, stages then need fewer features, and take longer to train.",
    )
    depth: int = setting(1, "Depth of each tree; 1 gives stumps.", "[1, 8]")
    boosting: Literal["gentle", "real", "logit", "discrete", "asymmetric"] = setting(
        "gentle", "The boosting rule; discrete is Viola and Jones's."
    )
    learning_rate: float | None = setting(
        None,
        "Shrinks each tree's vote: lower gives larger stages that miss fewer unseen objects. "
        "By default 0.7 for gentle boosting, and 1 for the other rules.",
        "(0, 1]",
    )
    asymmetry: float = setting(
        20.0, "Asymmetric boosting: how many false alarms one miss costs.", "[1, 1e6]"
    )
    weight_trim: float = setting(
        1.0, "Choose splits on the heaviest samples that hold this share of the weight.", "(0, 1]"
    )

    # Stages
    min_hit_rate: float = setting(0.995, "Least share of positives a stage keeps.", "(0, 1]")
    max_false_alarm: float = setting(
        0.5, "A stage grows until it passes no more than this share of its negatives.", "(0, 1)"
    )
    min_stage_size: int = setting(1, "Fewest trees in a stage.", "[1, 10000]")
    max_stage_size: int = setting(500, "Most trees in a stage of no given size.", "[1, 10000]")
    stage_sizes: tuple[int, ...] = setting(
        (), "Sizes of the first stages, such as 2,10,25,25,50.", "[1, 10000]"
    )
    margin: float = setting(
        0.5,
        "Lower each stage's threshold this share of the way to the lowest one that still meets "
        "the false alarm rate, so that more unseen objects pass.",
        "[0, 1]",
    )
    lean_above: float = setting(
        0.05,
        "Gentle boosting: a stage that more than this share of windows reaches gets as few trees "
        "as can meet its rates, with no margin, since it decides the speed. 1 turns this off.",
        "[0, 1]",
    )
    held_out: float | None = setting(
        None,
        "Share of the samples kept from boosting, to set thresholds and measure rates on. "
        "By default 0.3 for WaldBoost, and otherwise none.",
        "[0, 0.9]",
    )
    cascade: Literal["staged", "chained", "pruned", "wald"] = setting(
        "staged",
        "staged starts each stage afresh. The others are soft cascades, with one running sum and "
        "thresholds from min_hit_rate, from multiple-instance pruning or from WaldBoost.",
    )
    miss_rate: float | None = setting(
        None,
        "pruned and wald: share of the positives that the whole cascade may miss. "
        "By default 0.1 for WaldBoost, and otherwise 0.03.",
        "(0, 0.5]",
    )

    # Samples
    positives_per_stage: int | None = setting(
        None, "Train each stage on the first so many positives left, not on all.", "[1, inf)"
    )
    negatives_per_stage: int = setting(5000, "Negatives to mine for each stage.", "[1, inf)")
    working_set: int | None = setting(
        None,
        "Grow a stage's trees on so many of its samples at a time, drawn by weight anew for every "
        "32 trees. A long sum can then learn from millions.",
        "[100, inf)",
    )
    mining_budget: float = setting(
        2e9, "Most background windows to search for one stage's negatives.", "[1, inf)"
    )
    turn_backgrounds: bool | None = setting(
        None,
        "After the backgrounds as they are, mine them mirrored, flipped and turned. "
        "By default labelled images are not turned, since they may show the object's mirror twin.",
    )

    # Labelled images
    validate: bool = setting(
        True, "Hold out labelled images, to choose settings and to measure the result on."
    )
    max_cost: float = setting(
        30.0,
        "Training in rounds: the most features that the cascade may evaluate in an average window. "
        "More can find more of varied objects, and detects more slowly. By default, half of it is "
        "taken if the objects are easy and validation shows no loss.",
        "[5, 1000]",
    )

    # Effort
    max_features: int | None = setting(
        None,
        "With more features than this, each stage draws a seeded pool of so many. "
        "By default 300,000 for Haar, 20,000 for LBP and 50,000 for HOG.",
        "[1, inf)",
    )
    search_effort: int = setting(
        1,
        "Multiplies the samples on which features are ranked before the best are tried on all. "
        "0 tries every threshold of every Haar or HOG feature, which is exact and very slow.",
        "[0, 64]",
    )
    memory_gb: float = setting(4.0, "Memory budget, in gigabytes.", "[0.5, inf)")
    seed: int = setting(0, "Seed of every random choice.", "[0, 4294967295]")

    def __post_init__(self) -> None:
        check_fields(self)
        # Stored records hold the number, so that a resumed run cannot meet another default.
        object.__setattr__(self, "miss_rate", self.allowed_miss_rate)
        if self.min_stage_size > self.max_stage_size:
            raise ParameterError(
                f"min_stage_size ({self.min_stage_size}) is above "
                f"max_stage_size ({self.max_stage_size})"
            )
        if self.refine and not self.search_effort:
            raise ParameterError("refine needs a search_effort of 1 or more")
        if self.boosting == "asymmetric" and not (self.stage_sizes or self.is_soft):
            raise ParameterError(
                "asymmetric boosting spreads its bias over a stage of known size: "
                "give stage_sizes, such as 4,10,25 (the last size repeats)"
            )
        if self.is_soft and list(self.stage_sizes) != sorted(set(self.stage_sizes)):
            raise ParameterError(
                "each stage of a soft cascade repeats the one before, so stage_sizes must increase"
            )

    @property
    def family(self) -> Family:
        return FAMILIES[self.features]

    @property
    def held_out_share(self) -> float:
        usual = 0.3 if self.cascade == "wald" else 0.0
        return usual if self.held_out is None else self.held_out

    @property
    def allowed_miss_rate(self) -> float:
        return self.miss_rate or (0.1 if self.cascade == "wald" else 0.03)

    @property
    def shrinkage(self) -> float:
        return self.learning_rate or (0.7 if self.boosting == "gentle" else 1.0)

    @property
    def is_soft(self) -> bool:
        """Whether each stage continues the sum of the one before."""
        return self.cascade != "staged"
