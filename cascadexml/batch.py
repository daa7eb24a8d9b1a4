"""Run one job over many images: streaming, in order, on this machine's threads or on a cluster."""

import os
import pickle
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from concurrent.futures import Executor
from contextlib import closing
from functools import lru_cache, partial
from itertools import chain, islice
from pathlib import Path
from typing import Any, TypeGuard, TypeVar

import numpy as np

from cascadexml.errors import ImageError, ParameterError
from cascadexml.parallel import map_in_order, worker_count

Result = TypeVar("Result")

# A cluster's scheduler spends about as long on a task as a worker does on a small photo, so each
# task holds a chunk of several images.
_LARGEST_CHUNK = 16
_LEAST_CHUNKS_PER_WORKER = 8


def steady_images(images: Iterable[Any], read_pixels: Callable[[Any], Any]) -> Iterable[Any]:
    """The images in a form that stays valid until a worker gets to them."""
    if _is_one_image(images):
        raise ParameterError(
            "detect_many takes an iterable of images. For one image call detect; for a folder "
            "pass cascadexml.images.find_images([folder])"
        )
    return images if _is_path_list(images) else (_snapshot(each, read_pixels) for each in images)


def raise_errors(results: Generator[Result | ImageError, None, None]) -> Iterator[Result]:
    """The results of `map_images`, up to the first error, which is raised."""
    with closing(results):
        for result in results:
            if isinstance(result, ImageError):
                raise result
            yield result


def map_images(
    job: Callable[[Any], Result], images: Iterable[Any], executor: Executor | None = None
) -> Generator[Result | ImageError, None, None]:
    """Yield `job(image)` for each image, or the ImageError that stopped it.

    The worker that gets a path decodes it, so decoding runs in parallel and no pixels are sent.
    """
    if executor is None:
        yield from map_in_order(partial(attempt, job), images)
        return
    # Pickled once here, the job is also rebuilt only once in each worker.
    task = partial(_attempt_chunk, pickle.dumps(job))
    with closing(map_in_order(task, _chunks(images, executor), executor)) as chunks:
        yield from chain.from_iterable(chunks)


def attempt(job: Callable[[Any], Result], image: Any) -> Result | ImageError:
    if isinstance(image, ImageError):
        return image
    try:
        return job(image)
    except ImageError as error:
        return error


def _chunks(images: Iterable[Any], executor: Executor) -> Iterator[list[Any]]:
    """The images of each task. A stream's are sent one by one, since the next may come late."""
    size = 1
    if _is_path_list(images):
        share = len(images) // (_LEAST_CHUNKS_PER_WORKER * worker_count(executor))
        size = min(max(share, 1), _LARGEST_CHUNK)
    # Paths are made absolute, since a worker has its own working folder.
    located = (Path(image).absolute() if _is_path(image) else image for image in images)
    while chunk := list(islice(located, size)):
        yield chunk


def _attempt_chunk(job: bytes, images: list[Any]) -> list[Any]:
    return [attempt(_unpickle(job), image) for image in images]


@lru_cache(maxsize=4)
def _unpickle(job: bytes) -> Callable[[Any], Any]:
    return pickle.loads(job)


def _snapshot(image: Any, read_pixels: Callable[[Any], Any]) -> Any:
    """Take the pixels now: the source may reuse or close its image before a worker gets to it."""
    if _is_path(image):
        return image
    try:
        return read_pixels(image).copy()
    except ImageError as error:
        return error


def _is_path(image: object) -> bool:
    return isinstance(image, str | os.PathLike)


def _is_path_list(images: Iterable[Any]) -> TypeGuard[Sequence[Any]]:
    return isinstance(images, Sequence) and all(map(_is_path, images))


def _is_one_image(images: object) -> bool:
    """Iterating a path or an image's array would give its letters or its rows."""
    if isinstance(images, np.ndarray):
        return images.ndim == 2 or (images.ndim == 3 and images.shape[2] <= 4)
    return _is_path(images) or not isinstance(images, Iterable)
