"""Boxes on images, and the captioned sheets that `evaluate`, `inspect` and `demo` save."""

import io
from collections.abc import Sequence
from functools import cache
from itertools import accumulate
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray
from PIL import Image, ImageDraw, ImageFont

from cascadexml.files import write_atomically
from cascadexml.images import ImageSource, read_color

Color = tuple[int, int, int]  # red, green, blue

GREEN = (0, 230, 118)
RED = (255, 64, 64)
BLUE = (64, 170, 255)

_PAPER = (255, 255, 255)
_INK = (32, 33, 36)
_FAINT_INK = (95, 99, 104)
_GAP = 12
_TITLE_SIZE = 18
_CAPTION_SIZE = 13
_LINE_HEIGHT = 17
_NARROWEST_CAPTION = 168
_LARGEST_IN_NOTEBOOK = (1280, 1280)


class Drawing(np.ndarray):
    """BGR pixels that a notebook shows as a picture. Whatever is computed from them is not one."""

    is_picture = False  # views and copies do not inherit an instance's attributes

    def __array_wrap__(self, array: Any, context: Any = None, return_scalar: bool = False) -> Any:
        plain = np.asarray(array)
        return plain[()] if plain.ndim == 0 else plain

    def __repr__(self) -> str:
        return repr(np.asarray(self))

    def _repr_png_(self) -> bytes | None:
        if not self.is_picture:
            return None
        picture = to_picture(self)
        picture.thumbnail(_LARGEST_IN_NOTEBOOK)
        return encode(picture, ".png")


def draw_boxes(
    image: ImageSource, boxes: ArrayLike, color: Color = GREEN, thickness: int | None = None
) -> NDArray[np.uint8]:
    """A BGR copy of a path, array or PIL image, with the boxes outlined in an RGB colour.

    It is a NumPy array, which a notebook shows as a picture.
    """
    pixels = np.ascontiguousarray(read_color(image))
    line = thickness or max(2, round(max(pixels.shape[:2]) / 400))
    for x, y, width, height in np.rint(boxes).astype(int).reshape(-1, 4).tolist():
        left, top, right, bottom = x, y, x + width, y + height
        for edge in (
            (left, top, right, top + line),
            (left, bottom - line, right, bottom),
            (left, top, left + line, bottom),
            (right - line, top, right, bottom),
        ):
            x0, y0, x1, y1 = (max(coordinate, 0) for coordinate in edge)
            pixels[y0:y1, x0:x1] = color[::-1]
    drawing = pixels.view(Drawing)
    drawing.is_picture = True
    return drawing


def to_picture(bgr: NDArray[np.uint8]) -> Image.Image:
    height, width = bgr.shape[:2]
    return Image.frombytes("RGB", (width, height), bgr.tobytes(), "raw", "BGR")


def encode(picture: Image.Image, suffix: str) -> bytes:
    """The picture as a file of the type that `suffix` names, such as ".png"."""
    buffer = io.BytesIO()
    # Each format takes the option that it knows. PNG's default effort would outlast detection.
    picture.save(buffer, Image.registered_extensions()[suffix], quality=92, compress_level=1)
    return buffer.getvalue()


def save_picture(picture: Image.Image, path: Path) -> None:
    write_atomically(path, encode(picture, path.suffix.lower()))


class Tile(NamedTuple):
    picture: Image.Image
    caption: str = ""  # may have several lines


def tile_grid(title: str, tiles: Sequence[Tile], columns: int) -> Image.Image:
    """The tiles in rows under a title, each with its caption below it."""
    cell_width = _GAP + max([_NARROWEST_CAPTION, *(tile.picture.width for tile in tiles)])
    picture_height = max((tile.picture.height for tile in tiles), default=0)
    caption_lines = max((len(tile.caption.splitlines()) for tile in tiles), default=0)
    cell_height = picture_height + caption_lines * _LINE_HEIGHT + _GAP
    top = 2 * _GAP + _TITLE_SIZE + 4
    title_width = round(_font(_TITLE_SIZE).getlength(title)) + _GAP
    width = _GAP + max(min(columns, len(tiles)) * cell_width, title_width)
    sheet = Image.new("RGB", (width, top + -(-len(tiles) // columns) * cell_height), _PAPER)
    pen = ImageDraw.Draw(sheet)
    pen.text((_GAP, _GAP), title, _INK, _font(_TITLE_SIZE))
    for index, tile in enumerate(tiles):
        row, column = divmod(index, columns)
        x, y = _GAP + column * cell_width, top + row * cell_height
        sheet.paste(tile.picture, (x, y))
        for number, line in enumerate(tile.caption.splitlines()):
            place = x, y + picture_height + 3 + number * _LINE_HEIGHT
            pen.text(place, _shorten(line, cell_width - _GAP), _FAINT_INK, _font(_CAPTION_SIZE))
    return sheet


def join(pictures: Sequence[Image.Image], across: bool = False, gap: int = 0) -> Image.Image:
    """The pictures one below another or, with `across`, side by side."""
    widths, heights = zip(*(picture.size for picture in pictures), strict=True)
    *starts, end = accumulate((side + gap for side in (widths if across else heights)), initial=0)
    size = (end - gap, max(heights)) if across else (max(widths), end - gap)
    joined = Image.new("RGB", size, _PAPER)
    for start, picture in zip(starts, pictures, strict=True):
        joined.paste(picture, (start, 0) if across else (0, start))
    return joined


def _shorten(line: str, width: int) -> str:
    """Cut from the middle, since file names differ at their ends."""
    shown, kept = line, len(line) // 2
    while kept > 1 and _font(_CAPTION_SIZE).getlength(shown) > width:
        kept -= 1
        shown = f"{line[:kept]}...{line[-kept:]}"
    return shown


@cache
def _font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(size)
