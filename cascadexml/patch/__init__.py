"""Put our classifier into cv2, for programs whose code cannot be changed."""

import os
import sys
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from types import ModuleType
from typing import Any

import cascadexml
from cascadexml import classifier, data
from cascadexml.extras import import_extra
from cascadexml.patch.stand_in import CascadeClassifier, raising_cv2_errors
from cascadexml.patch.stock_models import stock_model_for

_FLAGS = ("DO_CANNY_PRUNING", "SCALE_IMAGE", "FIND_BIGGEST_OBJECT", "DO_ROUGH_SEARCH")


def patch_cv2() -> None:
    """Make `cv2.CascadeClassifier` ours, and add the constants and stock models that cv2 lacks.

    This changes only the running process, and no file. A second call does nothing.
    """
    cv2 = import_extra("cv2", "patch_cv2")
    if getattr(cv2, "CascadeClassifier", None) is CascadeClassifier:
        return
    companions = {
        "CascadeClassifier_convert": classifier.CascadeClassifier_convert,
        "groupRectangles": raising_cv2_errors(classifier.groupRectangles),
        **{f"CASCADE_{flag}": getattr(cascadexml, f"CASCADE_{flag}") for flag in _FLAGS},
    }
    replacements = {
        "CascadeClassifier": CascadeClassifier,
        "setNumThreads": _setting_our_threads_too(cv2.setNumThreads),
    }
    # `diff` needs these, or it would compare our classifier with itself.
    originals = {name: getattr(cv2, name, None) for name in replacements}
    vars(cv2).update({**companions, **vars(cv2), **replacements, "_unpatched": originals})
    if cv2.getNumThreads() < classifier.getNumThreads():  # the program has limited cv2 already
        classifier.setNumThreads(cv2.getNumThreads())
    _supply_stock_models(cv2)


def _setting_our_threads_too(set_cv2_threads: Callable[[int], None]) -> Callable[[int], None]:
    def setNumThreads(nthreads: int) -> None:
        set_cv2_threads(nthreads)
        classifier.setNumThreads(nthreads)

    return setNumThreads


def _supply_stock_models(cv2: Any) -> None:
    if not hasattr(cv2, "data"):  # as in the builds of Debian and conda-forge
        cv2.data = sys.modules["cv2.data"] = ModuleType("cv2.data")
    if Path(getattr(cv2.data, "haarcascades", ""), "haarcascade_eye.xml").is_file():
        return
    cv2.data.haarcascades = data.haarcascades
    # Some programs build the path from cv2.__file__, and give up if they see no file there.
    for owner, name in (
        (os.path, "isfile"),
        (os.path, "exists"),
        (Path, "is_file"),
        (Path, "exists"),
    ):
        setattr(owner, name, _seeing_stock_models(getattr(owner, name)))


def _seeing_stock_models(test: Callable[..., bool]) -> Callable[..., bool]:
    @wraps(test)
    def extended_test(path: Any, **options: Any) -> bool:
        return test(path, **options) or stock_model_for(path) is not None

    extended_test.__module__ = "os.path"  # where pickle must look for it
    return extended_test
