"""Which images each split of a data set has, and which split to read."""

from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from cascadexml.errors import DatasetError
from cascadexml.formats.labels.claims import Claims
from cascadexml.formats.labels.gathering import Gathered
from cascadexml.formats.labels.listing import files_near, home_of
from cascadexml.formats.labels.reading import has_label_suffix
from cascadexml.formats.labels.records import Purpose
from cascadexml.formats.lists import aliases_of
from cascadexml.formats.names import split_of, splits_of_paths
from cascadexml.formats.problems import MOST_CHOICES_SHOWN

# Each split's images. Those in no split are under "". One that is declared but missing is empty.
Splits = dict[str, list[Path]]

_KEPT_APART = [("train", "test"), ("trainval", "test"), ("val", "test"), ("train", "val")]
_IMAGE_SETS = ("ImageSets/*", "ImageSets/Main/*")


def read_split_lists(found: Gathered, claims: Claims) -> None:
    """Declare the splits in lists such as train.txt, or in any of VOC's ImageSets for detection."""
    around = [] if found.images else files_near(home_of(found.folder), "ImageSets".__eq__)
    others = {*found.reading.others, *map(found.finder.path, around)}
    texts = [file for file in others if file.suffix.lower() == ".txt"]
    sets = {f: split_of(f.stem) or f.stem for f in texts if any(map(f.match, _IMAGE_SETS))}
    lists = sets or splits_of_paths({file: (file.stem,) for file in texts})
    aliases = aliases_of({c[0].file.path: [str(i.absolute())] for i, c in claims.items()})
    for path in sorted(filter(lists.get, lists)):
        if not claims.keys().isdisjoint(images := found.read_list(path, aliases)):
            found.declared[lists[path]] += images


def assign_splits(found: Gathered, claims: Claims) -> Splits:
    """An image's split is the declared one, or else that of its labels, or else its folder's."""
    declared = {name: [i for i in each if i in claims] for name, each in found.declared.items()}
    # A split whose label files are broken, or whose images are missing, must not pass for absent.
    mentioned = found.splits_of(filter(has_label_suffix, found.files), with_stem=True).values()
    splits = {n: [*dict.fromkeys(declared.get(n, ()))] for n in [*declared, *mentioned]}
    listed = set(chain(*declared.values()))
    for image, by_folder in found.splits_of(i for i in claims if i not in listed).items():
        named = dict.fromkeys(claim.split for claim in claims[image] if claim.split) or [by_folder]
        for name in [name for name in named if not declared.get(name)] or [""]:
            splits.setdefault(name, []).append(image)
    return splits


def keep_apart(splits: Splits) -> Iterator[str]:
    """Take shared images from the split that is trained on, unless that would leave it none."""
    for first, second in _KEPT_APART:
        if shared := set(splits.get(first, ())) & set(splits.get(second, ())):
            loser, keeper = (second, first) if shared >= set(splits[first]) else (first, second)
            splits[loser] = [image for image in splits[loser] if image not in shared]
            for image in sorted(shared):
                yield f"{image}: left out of {loser}, since it is in {keeper} too"


def choose_splits(path: Path, splits: Splits, wanted: str | None, purpose: Purpose) -> list[str]:
    """The splits named in `wanted`, separated by commas, or else the usual one."""
    present = [name for name, images in splits.items() if images]
    known = ", ".join(sorted(filter(None, present), key=len)[:MOST_CHOICES_SHOWN])
    if wanted is not None:
        asked = "train,val" if wanted == "trainval" and wanted not in splits else wanted
        names = [n if n in splits else split_of(n) or n for n in map(str.strip, asked.split(","))]
        if not splits.keys() >= set(names):
            raise DatasetError(f"{path}: no split {wanted!r}; its splits are {known or 'none'}")
        return list(dict.fromkeys(names))
    training = ["trainval", "train"] if "test" in present else ["train", "trainval"]
    usual = ["test", "val", "", "trainval", "train"] if purpose == "evaluation" else training
    custom = [name for name in present if name and not split_of(name)]
    if len(custom) > 1 and set(usual).isdisjoint(present):
        raise DatasetError(f"{path}: has several splits; choose with --split from {known}")
    # If the training split has no images, val and test never stand in. The caller raises an error.
    empty = [name for name in training if name in splits]
    last_resort = [*custom, "", *([] if empty else ["val", "test"])]
    return [*(name for name in usual + last_resort if name in present), *empty, ""][:1]
