"""Every choice that shapes a detection. The command line's options are derived from these."""

from dataclasses import dataclass, fields
from operator import attrgetter
from typing import Literal

from cascadexml.checks import check_fields, setting
from cascadexml.errors import ParameterError

MOST_ANGLES = 360


@dataclass(frozen=True)
class DetectOptions:
    """Which windows to look at, and how to merge them. With the first four alone, it is cv2's."""

    scale_factor: float = setting(
        1.1, "The ratio between one searched size and the next.", "(1, inf)"
    )
    min_neighbors: int = setting(
        3, "Keep groups of more windows than this. 0 gives the raw windows.", "[0, inf)"
    )
    min_size: tuple[int, int] | None = setting(
        None, "Skip smaller boxes. One number means a square."
    )
    max_size: tuple[int, int] | None = setting(None, "Skip larger boxes.")

    mirror: bool = setting(False, "Also search the mirrored image.")
    equalized: bool = setting(
        False, "Also search the image after histogram equalisation, for objects of low contrast."
    )
    angles: tuple[float, ...] = setting(
        (), "Also search for objects that lean anticlockwise by these degrees, such as -30,30."
    )
    padding: float = setting(
        0.0, "Let this share of a box, up to 0.5, lie beyond the image's edge.", "[0, 0.5]"
    )
    scale_features: bool = setting(False, "Scale the features, as the paper does, not the image.")
    delta: float | None = setting(
        None,
        "Step by round(scale x DELTA) pixels and skip no position, as the paper does.",
        "(0, 1000]",
        "DELTA",
    )
    shrink: float = setting(
        1.0,
        "First shrink the image smoothly by this factor. Sizes and boxes stay in its own pixels.",
        "[1, 1000]",
        "FACTOR",
    )
    last_threshold: float | None = setting(
        None, "Use this threshold for the last stage. A lower one lets more windows pass."
    )

    merge: Literal["opencv", "overlap", "nms"] = setting(
        "opencv",
        "Group alike windows as OpenCV does, merge all that overlap as the paper does, or use "
        "score-weighted non-maximum suppression.",
    )
    usual_size: tuple[int, int] | None = setting(
        None, "With nms, smaller windows than this weigh less, by the cube of their relative area."
    )
    min_score: float | None = setting(None, "Drop detections whose score is below this.")
    box_correction: tuple[float, float, float, float] = setting(
        (0.0, 0.0, 1.0, 1.0),
        "Move each box's centre by these shares of its width and height, and multiply its sides "
        "by these factors.",
        "[-100, 100]",
        "DX,DY,W,H",
    )

    def __post_init__(self) -> None:
        check_fields(self)
        if len(self.angles) > MOST_ANGLES:
            raise ParameterError(f"angles holds {len(self.angles)}, but {MOST_ANGLES} is the most")
        if min(self.box_correction[2:]) <= 0:
            raise ParameterError("box_correction must end in two factors above 0, like 0, 0, 1, 1")

    @property
    def are_opencvs(self) -> bool:
        """Whether only the options that cv2 has differ from the defaults."""
        return _beyond_opencv(self) == _beyond_opencv(DEFAULTS)


DEFAULTS = DetectOptions()
OPTION_NAMES = tuple(each.name for each in fields(DetectOptions))
OPENCV_NAMES = {
    "scale_factor": "scaleFactor",
    "min_neighbors": "minNeighbors",
    "min_size": "minSize",
    "max_size": "maxSize",
}
_beyond_opencv = attrgetter(*(name for name in OPTION_NAMES if name not in OPENCV_NAMES))
