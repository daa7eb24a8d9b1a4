"""Every choice that shapes the samples. The command line's options are derived from these."""

from dataclasses import dataclass, fields

from cascadexml.checks import checked, setting
from cascadexml.errors import ParameterError
from cascadexml.limits import MAX_WINDOW_SIDE, MIN_WINDOW_SIDE


@dataclass(frozen=True)
class DataOptions:
    """How to turn images into samples."""

    window: tuple[int, int] | None = setting(
        None, "The smallest size that can be detected. By default it is chosen from the objects."
    )
    label: str | None = setting(
        None, "The class to learn. Several with commas, or '*' for all, are learnt as one."
    )
    split: str | None = setting(
        None, "The splits to train on, with commas. By default trainval or train, never test."
    )
    images: str | None = setting(
        None, "The folder that holds the labelled images, if the labels do not say.", None, "FOLDER"
    )
    context: float | None = setting(
        None,
        "How many times larger than a labelled box its window is, to take in the surroundings. "
        "By default it is chosen by validation, or stage by stage is 1.",
        "[0.5, 3]",
        "FACTOR",
    )
    shrink: float | None = setting(
        None,
        "Labelled images are shrunk smoothly by this factor to give the working resolution. "
        "By default it is chosen from the objects' sizes.",
        "[1, 1000]",
        "FACTOR",
    )
    mirror: bool = setting(
        False,
        "Also learn each object mirrored left to right. For labelled images, this and the next "
        "are on by default if the objects already occur that way.",
    )
    any_orientation: bool = setting(
        False, "For objects with no upright: also learn them flipped and in quarter turns."
    )
    inverted: float | None = setting(
        None,
        "The share of the jittered copies whose greys are inverted. For labelled images, there "
        "are some by default if objects occur both light on dark and dark on light.",
        "[0, 1]",
        "SHARE",
    )
    augment: int | None = setting(
        None,
        "Copies of each positive to add, slightly shifted, scaled and turned. "
        "By default there are some when positives are few.",
        "[0, 1000]",
    )
    max_positives: int | None = setting(None, "Use at most this many positives.", "[1, inf)")
    max_overlap: float = setting(
        0.3,
        "A window is a negative only if its IoU with every object is at most this. "
        "Training in rounds takes up to 0.45.",
        "[0, 0.9]",
    )
    mosaics: bool = setting(
        True, "Tile crops and small backgrounds into scenes, to mine parts of objects and gaps."
    )
    shuffle: bool = setting(
        True, "Shuffle the positives, so that a limit on their number takes a fair sample."
    )

    def __post_init__(self) -> None:
        for option in fields(self):
            value = getattr(self, option.name)
            if option.name == "window":
                value = None if value is None else _checked_window(value)
            elif option.name in ("label", "split"):
                value = None if value is None else str(value)
            else:
                value = checked(option.name, value, option.type, option.metadata["limits"])
            object.__setattr__(self, option.name, value)


def _checked_window(window: object) -> tuple[int, ...]:
    sides = checked("window", window, tuple[int, ...], f"[{MIN_WINDOW_SIDE}, {MAX_WINDOW_SIDE}]")
    if len(sides) != 2:
        raise ParameterError(f"window must be (width, height), not {window!r}")
    return tuple(sides)
