"""Finding the image files in folders and glob patterns."""

import glob
import os
import re
from collections.abc import Iterable, Iterator
from importlib.util import find_spec
from pathlib import Path

from cascadexml.errors import ImageError
from cascadexml.images.reading import FilePath


def suffixes(names: str) -> frozenset[str]:
    """Each of the words, with a dot before it."""
    return frozenset(f".{name}" for name in names.split())


_HEIF_SUFFIXES = suffixes("heic heif hif")
IMAGE_SUFFIXES = suffixes(
    "jpg jpeg jpe jfif png bmp dib webp tif tiff pbm pgm ppm pnm gif jp2 avif"
) | (_HEIF_SUFFIXES if find_spec("pillow_heif") else set())
VIDEO_SUFFIXES = suffixes(
    "264 265 3g2 3gp asf avi dav divx dv f4v flv h264 h265 hevc ivf m1v m2t m2ts m2v m3u8 m4v "
    "mjpeg mjpg mkv mov mp4 mpe mpeg mpg mts mxf nut ogv qt rm rmvb ts vob webm wmv y4m"
)
_OTHER_PICTURES = suffixes("arw cr2 cr3 dcm dng exr hdr jxl nef orf psd raf rw2 svg tga")
_WHY_PASSED_OVER = {
    **dict.fromkeys(_HEIF_SUFFIXES, "HEIC images need pillow-heif; install it with pip"),
    **dict.fromkeys(VIDEO_SUFFIXES, "a video is read only by detect, when it is named outright"),
    **dict.fromkeys(_OTHER_PICTURES, "this kind of picture cannot be read; convert it to PNG"),
}


def find_images(*sources: FilePath | Iterable[FilePath]) -> list[Path]:
    """The images in files, folders and glob patterns, in the order given, each path once.

    A folder or a pattern gives its image files at any depth, in natural order, without hidden
    ones. A file named outright is kept whatever its suffix. A name that matches nothing raises.
    """
    names: list[FilePath] = []
    for source in sources:
        names += [source] if isinstance(source, str | os.PathLike) else source
    return list(dict.fromkeys(path for name in names for path in images_and_others(name)[0]))


def images_and_others(source: FilePath) -> tuple[list[Path], list[Path]]:
    """The images in one file, folder or pattern, and the other files that are there."""
    name = os.fspath(source)
    if os.path.lexists(name) and not Path(name).is_dir():
        return [Path(name)], []
    pattern = os.path.expanduser(name)  # noqa: PTH111
    # An existing name is never a pattern, even with brackets in it. Path.glob takes no root.
    matches = [name] if os.path.lexists(name) else glob.glob(pattern, recursive=True)  # noqa: PTH207
    if not matches:
        raise ImageError(f"{name}: no such file or folder, and no file matches it as a pattern")
    files = sorted((file for match in matches for file in files_under(match)), key=_natural_order)
    images = [Path(file) for file in files if has_image_suffix(file)]
    return images, [Path(file) for file in files if not has_image_suffix(file)]


def passed_over(files: Iterable[Path]) -> list[str]:
    """A note for each picture or video among files that a search for images has left out."""
    reasons = ((file, _WHY_PASSED_OVER.get(file.suffix.lower())) for file in files)
    return [f"{file}: skipped, {reason}" for file, reason in reasons if reason]


def has_image_suffix(name: str) -> bool:
    return name[name.rfind(".") :].lower() in IMAGE_SUFFIXES


def images_under(path: FilePath) -> list[str]:
    """The image of this name, or the folder's images at any depth, in no particular order."""
    return list(filter(has_image_suffix, files_under(os.fspath(path))))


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
