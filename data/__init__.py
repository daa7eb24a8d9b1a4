"""The bundled models: OpenCV's 17 stock cascades, and those trained with this package."""

import os
from pathlib import Path

_HERE = Path(__file__).parent

# Like cv2.data.haarcascades, these end in a separator, so that a file name can be added.
haarcascades: str = f"{_HERE / 'haarcascades'}{os.sep}"
cascades: str = f"{_HERE / 'cascades'}{os.sep}"


def models() -> dict[str, Path]:
    """The file of every bundled model, by its short name, such as "frontalface_default"."""
    files = [*sorted(Path(haarcascades).glob("*.xml")), *sorted(Path(cascades).glob("*.xml"))]
    return {short_name(file.name): file for file in files}


def short_name(file_name: str) -> str:
    """A model's name without the parts that may be left out."""
    return file_name.removeprefix("haarcascade_").removesuffix(".xml")
