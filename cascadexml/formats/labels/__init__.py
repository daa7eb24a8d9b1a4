"""Labelled images, in any of the formats that `reading.FORMATS` lists.

A format's module only parses. The steps after that serve all formats: `gathering` decides which
files to read, `claims` pairs them with images, `splits` sorts those into splits, and `survey`
accounts for the other files. `classes` and `boxes` then give the chosen class's boxes.
docs/data.md states the rules.
"""

from functools import partial
from itertools import chain
from pathlib import Path

from cascadexml.errors import DatasetError
from cascadexml.formats.labels.boxes import labelled_image
from cascadexml.formats.labels.classes import SeveralClassesError, choose_classes, count_classes
from cascadexml.formats.labels.reading import FORMAT_NAMES, LABEL_SUFFIXES
from cascadexml.formats.labels.records import LabelledImage, Labels, Purpose
from cascadexml.formats.labels.splits import choose_splits
from cascadexml.formats.labels.survey import DataSet, survey
from cascadexml.formats.problems import first_of, skipped, summarise
from cascadexml.garbage import collection_paused
from cascadexml.images import FilePath

__all__ = [
    "FORMAT_NAMES",
    "LABEL_SUFFIXES",
    "LabelledImage",
    "Labels",
    "SeveralClassesError",
    "find_labels",
    "read_labels",
]


def read_labels(
    path: FilePath,
    label: str | None = None,
    split: str | None = None,
    *,
    purpose: Purpose = "training",
    images: FilePath | None = None,
) -> Labels:
    """Read a label file, a pattern of them, or a data set's folder, whichever format it is in.

    `label` and `split` each take a name, or several with commas. Without a split, training reads
    trainval or train, and evaluation test or val. `images` is the only folder to find images in.
    """
    labels = find_labels(path, label, split, purpose=purpose, images=images)
    if labels is None:
        raise DatasetError(f"{path}: no labels found; known formats are {FORMAT_NAMES}")
    return labels


@collection_paused()  # searching millions of lasting objects would take a third of the time
def find_labels(
    path: FilePath,
    label: str | None = None,
    split: str | None = None,
    *,
    purpose: Purpose = "training",
    images: FilePath | None = None,
) -> Labels | None:
    """Like `read_labels`, but None for a list or folder that holds nothing like labels."""
    path = Path(path)
    if images is not None and not Path(images).is_dir():
        raise DatasetError(f"{images}: no such folder of images")
    data_set = survey(path, None if images is None else Path(images))
    if data_set is None:
        return None
    names = choose_splits(path, data_set.splits, split, purpose)
    return _select(data_set, names, label, purpose)


def _select(
    data_set: DataSet,
    names: list[str],
    label: str | None,
    purpose: Purpose,
    classes: list[str] | None = None,
) -> Labels:
    """The labels of some splits. `classes`, if given, need not occur in them."""
    splits, problems = data_set.splits, list(data_set.problems)
    paths = dict.fromkeys(chain(*(splits.get(name, ()) for name in names)))
    counts = count_classes(data_set.claims[path] for path in paths)
    if classes is None:
        if label and not counts:  # an error about faulty or conflicting files would say more
            _select(data_set, names, None, purpose, [])
        classes = choose_classes(data_set.path, counts, label)
    found = [
        labelled_image(path, data_set.claims[path], classes, purpose, problems) for path in paths
    ]
    if not any(found):
        which = f" in split {','.join(names)}" if any(names) else ""
        remedy = "" if paths else ". If its images are elsewhere, give --images FOLDER"
        cause = f"no usable labelled image{which}{first_of(problems)}"
        raise DatasetError(f"{data_set.path}: {cause}{remedy}")
    if "" not in names:
        problems += [skipped(path, "it is in no split") for path in splits.get("", ())]
    if names == ["test"] and purpose == "training" and sum(map(bool, splits.values())) == 1:
        problems.append(f"{data_set.path}: test is its only split, so it is trained on")
    has_validation = splits.get("val") and paths.keys().isdisjoint(splits["val"])
    return Labels(
        images=tuple(filter(None, found)),
        problems=tuple(summarise(problems)),
        format=data_set.format.name,
        label=",".join(classes) or None,
        split=",".join(names) or None,
        splits={name: len(each) for name, each in splits.items() if name and each},
        classes=counts,
        all_problems=tuple(dict.fromkeys(problems)),
        files=tuple(data_set.files),
        backgrounds=tuple(data_set.backgrounds),
        read_validation=partial(_select, data_set, ["val"], label, "evaluation", classes)
        if has_validation
        else None,
    )
