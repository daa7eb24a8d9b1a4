"""What training tells its caller: events on the way, and the result."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Note:
    """Something that the user should know, as a sentence."""

    text: str


@dataclass(frozen=True)
class Progress:
    """Work on a stage: negatives mined, or trees added. `total` is None when it is not known."""

    stage: int  # counted from 1, over the whole cascade
    task: Literal["mining", "boosting"]
    done: int
    total: int | None


@dataclass(frozen=True)
class StageReport:
    """A finished stage. Its rates are measured on the held-out samples, if there are any."""

    stage: int  # counted from 1, over the whole cascade
    trees: int
    positives: int
    negatives: int
    threshold: float
    hit_rate: float
    false_alarm_rate: float
    overall_hit_rate: float  # the share of all positives that passes every stage so far
    overall_false_alarm_rate: float  # the same for background windows, estimated while mining

    def __str__(self) -> str:
        return (
            f"stage {self.stage:2}: {self.trees:3} trees on {self.positives:,} + "
            f"{self.negatives:,} samples, hit rate {self.hit_rate:.4f}, false alarms "
            f"{self.false_alarm_rate:.3f}; overall {self.overall_hit_rate:.4f} and "
            f"{self.overall_false_alarm_rate:.1e}"
        )


@dataclass(frozen=True)
class Stop:
    """Why training ended, and what would improve the model."""

    cause: Literal["stages", "target", "time", "negatives", "stalled"]
    reason: str
    advice: str

    def __str__(self) -> str:
        return f"{self.reason} {self.advice}"


Event = Note | Progress | StageReport
Listener = Callable[[Event], None]
