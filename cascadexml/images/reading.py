"""Images from paths, arrays and PIL, with the pixels that cv2 would see."""

import os
from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING, Any, TypeAlias, Union, cast

import numpy as np
from numpy.typing import NDArray

from cascadexml.errors import ImageError
from cascadexml.limits import check_pixel_count
from cascadexml.model.families.family import CV2_GREY_WEIGHTS, GreyWeights

if TYPE_CHECKING:
    import PIL.Image

FilePath: TypeAlias = str | os.PathLike[str]
ImageSource: TypeAlias = Union[FilePath, NDArray[Any], "PIL.Image.Image"]

_BYTES = np.dtype(np.uint8)


def read_grey(image: ImageSource, weights: GreyWeights = CV2_GREY_WEIGHTS) -> NDArray[np.uint8]:
    """C-contiguous (height, width) grey pixels. An array that is already so is not copied.

    Arrays are grey, BGR or BGRA, as in OpenCV. A path gives the grey of what `cv2.imread` gives.
    To run a cascade, pass its family's `grey_weights`.
    """
    pixels = _pixels(image)
    return np.ascontiguousarray(pixels) if pixels.ndim == 2 else _grey_converter()(pixels, weights)


@cache  # an import statement takes as long as converting a small image
def _grey_converter() -> Callable[[NDArray[np.uint8], GreyWeights], NDArray[np.uint8]]:
    from cascadexml.engine.image.grey import to_grey  # grey images need no Numba

    return to_grey


def read_color(image: ImageSource) -> NDArray[np.uint8]:
    """A new (height, width, 3) array in BGR order, as `cv2.imread` gives."""
    pixels = np.asarray(_pixels(image))  # not a subclass
    return np.dstack([pixels] * 3) if pixels.ndim == 2 else pixels[..., :3].copy()


def image_size(path: FilePath) -> tuple[int, int]:
    """The (width, height) that `read_grey` gives, after EXIF rotation, from the header alone."""
    from cascadexml.images import decoding

    return decoding.read_size(path)


def box_turner(path: FilePath) -> Callable[..., tuple[float, float, float, float]] | None:
    """What moves a box x, y, w, h from the stored pixels to the upright image.

    None unless the file's EXIF orientation exchanges its width and height.
    """
    from cascadexml.images import decoding

    (transposed, down, across), size = decoding.read_turn(path), image_size(path)

    def turn(y: float, x: float, height: float, width: float) -> tuple[float, float, float, float]:
        x = x if across > 0 else size[0] - x - width
        return x, y if down > 0 else size[1] - y - height, width, height

    return turn if transposed else None


def _pixels(image: ImageSource) -> NDArray[np.uint8]:
    """Grey (height, width), or BGR or BGRA (height, width, channels), with any strides."""
    if isinstance(image, np.ndarray):
        return _checked(image)
    if type(image).__name__ == "UMat":  # cv2's other kind of image, known without importing cv2
        return _pixels(cast(Any, image).get())
    from cascadexml.images import decoding  # arrays need no Pillow

    if isinstance(image, str | os.PathLike):
        return decoding.read_file(image)
    if decoding.is_pil_image(image):
        return decoding.read_pil_image(image)
    if image is None:
        raise ImageError(
            "the image is None, which cv2.imread gives for a wrong path and a camera for no frame; "
            "pass a uint8 array, a PIL image or a path"
        )
    raise ImageError(
        f"the image is a {type(image).__name__}; pass a uint8 NumPy array, a PIL image or a path"
    )


def _checked(array: NDArray[Any]) -> NDArray[np.uint8]:
    if array.dtype != _BYTES:
        remedies = {
            "f": "(image * 255).round().astype('uint8') if its values run from 0 to 1",
            "b": "image.astype('uint8') * 255",
        }
        remedy = remedies.get(array.dtype.kind, "image.astype('uint8') if its values fit")
        if array.dtype == np.uint16:
            remedy = "(image >> 8).astype('uint8')"
        raise ImageError(f"the image is {array.dtype}; pass uint8 from 0 to 255, such as {remedy}")
    shape = array.shape
    has_channels = len(shape) == 3
    if shape[2] not in (3, 1, 4) if has_channels else len(shape) != 2:
        raise ImageError(
            f"the image has shape {shape}; pass grey (height, width), "
            "BGR (height, width, 3) or BGRA (height, width, 4)"
        )
    check_pixel_count(shape[1], shape[0])
    return array[..., 0] if has_channels and shape[2] == 1 else array
