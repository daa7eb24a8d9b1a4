"""Images that have no labels because they show no object."""

import re
from collections.abc import Sequence
from pathlib import Path

from cascadexml.formats.labels.claims import Claims
from cascadexml.formats.labels.gathering import Gathered
from cascadexml.formats.names import fold

# What OpenCV's users call their list or folder of backgrounds.
_NEGATIVES = re.compile(r"(negs?|negatives?|bg|backgrounds?)(_?(images|imgs|list))?")


def listed_negatives(found: Gathered) -> list[Path]:
    """The images in lists such as bg.txt and neg.lst."""
    lists = [path for path in found.reading.others if _NEGATIVES.fullmatch(fold(path.stem))]
    found.problems += [f"{path}: the images that it lists are backgrounds" for path in lists]
    return [image for path in lists for image in found.read_list(path)]


def negatives_under(root: Path, images: Sequence[Path], problems: list[str]) -> list[Path]:
    """The images in folders such as neg/, or Cascade-Trainer-GUI's n/ beside p/."""
    folders = {each.parent: tuple(map(fold, each.parts[len(root.parts) : -1])) for each in images}
    is_project = {names[0] for names in folders.values() if names} == {"p", "n"}
    negative = [
        folder
        for folder, names in folders.items()
        if any(map(_NEGATIVES.fullmatch, names)) or (is_project and names[:1] == ("n",))
    ]
    if len(negative) == len(folders):
        return []
    problems += [f"{folder}: its images are backgrounds" for folder in negative]
    chosen = set(negative)
    return [image for image in images if image.parent in chosen]


def without_yolo_files(bare: list[Path], claims: Claims, suspects: list[Path]) -> list[Path]:
    """Which of some images show no object, since their label folder has no file for them.

    That is Ultralytics' rule. Where labels are not under a folder labels/, such an image has
    usually not been labelled yet. It is also in doubt if one of the `suspects`, files that are
    unread or have no image, could be its own: if that is named after it, or is in its label folder.
    """
    stems, folders = set(map(_first_name, suspects)), {file.parent for file in suspects}
    label_files = {image.parent: each[0].file.path for image, each in claims.items() if bare}
    clear = {
        folder
        for folder, file in label_files.items()
        if file.parent not in {folder, *folders} and "labels" in map(fold, file.absolute().parts)
    }
    return [image for image in bare if image.parent in clear and _first_name(image) not in stems]


def _first_name(file: Path) -> str:
    return fold(file.name.partition(".")[0])
