"""Run one job over many images: streaming, in order, on this machine's threads or on a cluster."""

import os
import pickle
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor
from contextlib import closing
from functools import lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, TypeVar

import numpy as np

from cascadexml.errors import ImageError, ParameterError
from cascadexml.images import read_grey
from cascadexml.parallel import map_in_order

if TYPE_CHECKING:
    from cascadexml.detector import Detections, Detector

Result = TypeVar("Result")


def detect_many(
    detector: "Detector",
    images: Iterable[Any],
    *,
    executor: Executor | None = None,
    on_error: Literal["raise", "yield"] = "raise",
    **options: Any,
) -> Iterator["Detections | ImageError"]:
    """Yield `detector.detect(image, **options)` for each path, array or PIL image, in order.

    An unreadable image's ImageError is raised at its turn or, with `on_error="yield"`, is yielded
    in its place while the rest go on.
    """
    if on_error not in ("raise", "yield"):
        raise ParameterError(f'on_error is {on_error!r}; pass "raise" or "yield"')
    if _is_one_image(images):
        raise ParameterError(
            "detect_many takes an iterable of images. For one image call detect; for a folder "
            "pass cascadexml.images.find_images([folder])"
        )
    results = map_images(partial(detector.detect, **options), map(_snapshot, images), executor)
    return results if on_error == "yield" else _raise_errors(results)


def map_images(
    job: Callable[[Any], Result], images: Iterable[Any], executor: Executor | None = None
) -> Iterator[Result | ImageError]:
    """Yield `job(image)` for each image, or the ImageError that stopped it.

    The worker that gets a path decodes it, so decoding overlaps detection and no pixels travel.
    """
    if executor is None:
        return map_in_order(partial(_attempt, job), images)
    # A worker has its own working folder. It also should not rebuild the cascade for each image.
    located = (Path(image).absolute() if _is_path(image) else image for image in images)
    return map_in_order(partial(_attempt_pickled, pickle.dumps(job)), located, executor)


def _attempt(job: Callable[[Any], Result], image: Any) -> Result | ImageError:
    if isinstance(image, ImageError):
        return image
    try:
        return job(image)
    except ImageError as error:
        return error


def _attempt_pickled(job: bytes, image: Any) -> Any:
    return _attempt(_unpickle(job), image)


@lru_cache(maxsize=4)
def _unpickle(job: bytes) -> Callable[[Any], Any]:
    return pickle.loads(job)


def _snapshot(image: Any) -> Any:
    """Take the pixels now: the source may reuse or close its image before a worker gets to it."""
    if _is_path(image):
        return image
    try:
        return read_grey(image).copy()
    except ImageError as error:
        return error


def _raise_errors(results: Any) -> Iterator["Detections"]:
    with closing(results):
        for result in results:
            if isinstance(result, ImageError):
                raise result
            yield result


def _is_path(image: object) -> bool:
    return isinstance(image, str | os.PathLike)


def _is_one_image(images: object) -> bool:
    """Iterating a path or an image's array would give its letters or its rows."""
    if isinstance(images, np.ndarray):
        return images.ndim == 2 or (images.ndim == 3 and images.shape[2] <= 4)
    return _is_path(images) or not isinstance(images, Iterable)
