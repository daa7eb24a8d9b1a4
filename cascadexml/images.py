"""Images from paths, arrays and PIL, with the pixels that cv2 would see."""

import glob
import os
import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias, Union, cast

import numpy as np
from numpy.typing import NDArray

from cascadexml.errors import ImageError
from cascadexml.limits import check_pixel_count

if TYPE_CHECKING:
    import PIL.Image

FilePath: TypeAlias = str | os.PathLike[str]
ImageSource: TypeAlias = Union[FilePath, NDArray[Any], "PIL.Image.Image"]

IMAGE_SUFFIXES = frozenset(
    {".jpg", ".jpeg", ".jpe", ".jfif", ".png", ".bmp", ".dib", ".webp", ".tif", ".tiff"}
    | {".pbm", ".pgm", ".ppm", ".pnm", ".gif", ".jp2", ".avif"}
)


def read_grey(image: ImageSource) -> NDArray[np.uint8]:
    """C-contiguous (height, width) grey pixels. An array that is already so is not copied.

    Arrays are grey, BGR or BGRA, as in OpenCV. A path gives the grey of what `cv2.imread` gives.
    """
    pixels = _pixels(image)
    return np.ascontiguousarray(pixels) if pixels.ndim == 2 else _grey_converter()(pixels)


@cache  # an import statement takes as long as converting a small image
def _grey_converter() -> Callable[[NDArray[np.uint8]], NDArray[np.uint8]]:
    from cascadexml.engine.grey import to_grey  # grey images need no Numba

    return to_grey


def read_color(image: ImageSource) -> NDArray[np.uint8]:
    """A new (height, width, 3) array in BGR order, as `cv2.imread` gives."""
    pixels = _pixels(image)
    return np.dstack([pixels] * 3) if pixels.ndim == 2 else pixels[..., :3].copy()


def image_size(path: FilePath) -> tuple[int, int]:
    """The (width, height) that `read_grey` gives, after EXIF rotation, from the header alone."""
    from cascadexml.formats import image_files

    return image_files.read_size(path)


def _pixels(image: ImageSource) -> NDArray[np.uint8]:
    """Grey (height, width), or BGR or BGRA (height, width, channels), with any strides."""
    if isinstance(image, np.ndarray):
        return _checked(image)
    if type(image).__name__ == "UMat":  # cv2's other kind of image, known without importing cv2
        return _pixels(cast(Any, image).get())
    from cascadexml.formats import image_files  # arrays need no Pillow

    if isinstance(image, str | os.PathLike):
        return image_files.read_file(image)
    if image_files.is_pil_image(image):
        return image_files.read_pil_image(image)
    if image is None:
        raise ImageError(
            "the image is None, which cv2.imread gives for a wrong path and a camera for no frame; "
            "pass a uint8 array, a PIL image or a path"
        )
    raise ImageError(
        f"the image is a {type(image).__name__}; pass a uint8 NumPy array, a PIL image or a path"
    )


def _checked(array: NDArray[Any]) -> NDArray[np.uint8]:
    if array.dtype != np.uint8:
        remedies = {
            "f": "(image * 255).round().astype('uint8') if its values run from 0 to 1",
            "b": "image.astype('uint8') * 255",
        }
        remedy = remedies.get(array.dtype.kind, "image.astype('uint8') if its values fit")
        if array.dtype == np.uint16:
            remedy = "(image >> 8).astype('uint8')"
        raise ImageError(f"the image is {array.dtype}; pass uint8 from 0 to 255, such as {remedy}")
    if array.ndim not in (2, 3) or array.shape[2:] not in ((), (1,), (3,), (4,)):
        raise ImageError(
            f"the image has shape {array.shape}; pass grey (height, width), "
            "BGR (height, width, 3) or BGRA (height, width, 4)"
        )
    check_pixel_count(array.shape[1], array.shape[0])
    return np.asarray(array[..., 0] if array.shape[2:] == (1,) else array)


def find_images(*sources: FilePath | Iterable[FilePath]) -> list[Path]:
    """The images in files, folders and glob patterns, in the order given, each path once.

    A folder or a pattern gives its image files at any depth, in natural order, without hidden
    ones. A file named outright is kept whatever its suffix. A name that matches nothing raises.
    """
    names: list[FilePath] = []
    for source in sources:
        names += [source] if isinstance(source, str | os.PathLike) else source
    return list(dict.fromkeys(path for name in names for path in _expand(os.fspath(name))))


def _expand(name: str) -> list[Path]:
    if os.path.lexists(name) and not Path(name).is_dir():
        return [Path(name)]
    pattern = os.path.expanduser(name)  # noqa: PTH111
    # An existing name is never a pattern, even with brackets in it. Path.glob takes no root.
    matches = [name] if os.path.lexists(name) else glob.glob(pattern, recursive=True)  # noqa: PTH207
    if not matches:
        raise ImageError(f"{name}: no such file or folder, and no file matches it as a pattern")
    files = (file for match in matches for file in files_under(match))
    images = [Path(file) for file in sorted(files, key=_natural_order)]
    return [image for image in images if image.suffix.lower() in IMAGE_SUFFIXES]


def files_under(name: str) -> Iterator[str]:
    """The file of this name, or the folder's files at any depth, without hidden ones."""
    if not Path(name).is_dir():
        yield name
    seen = set()
    for folder, folders, files in os.walk(name, followlinks=True):
        if os.path.realpath(folder) in seen:  # links can lead in a circle
            folders.clear()
            continue
        seen.add(os.path.realpath(folder))
        folders[:] = sorted(each for each in folders if not each.startswith("."))
        yield from (f"{folder}{os.sep}{file}" for file in files if not file.startswith("."))


def _natural_order(name: str) -> tuple[str, str]:
    """Put frame9 before frame10."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(20), name), name
