"""What the names of a data set's folders and files mean."""

import re
import unicodedata
from collections import Counter
from collections.abc import Mapping
from functools import cache, lru_cache
from itertools import filterfalse
from pathlib import Path

# In order of precedence, so that train/test/1.png is never trained on.
_SPLITS = ("test", "trainval", "val", "train")
# These say what kind of file a folder or list holds, and nothing about which ones.
_GENERIC = (
    "images?|imgs?|jpeg|photos|pictures|labels?|annotations?|anns?|annots|instances|xmls?|json|txt"
    "|data|dataset|sets?|main|obj|lists?|split|info|gt|coco|voc|yolo"
)
# A split, also spelt as in "training", "valid", "validation" or "eval", and then generic words.
_KNOWN_WORD = re.compile(f"(?:(?:e(?=val))?({'|'.join(_SPLITS)})(?:ing|id|idation)?)?({_GENERIC})*")
_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|[^\W\d_A-Za-z]+")

Place = tuple[str, ...]


def fold(name: str) -> str:
    """One spelling for names that differ in letter case, Unicode form, or " " against "_"."""
    return unicodedata.normalize("NFKC", name).casefold().replace(" ", "_")


@lru_cache(4096)
def _parse(name: str) -> tuple[str, str]:
    """The split that a name mentions, and what is left of it without split and generic words."""
    words = list(map(fold, _WORD.findall(unicodedata.normalize("NFKC", name))))
    split = "".join(sorted({each[1] or "" for each in map(_KNOWN_WORD.fullmatch, words) if each}))
    return split if split in _SPLITS else "", "".join(filterfalse(_KNOWN_WORD.fullmatch, words))


def split_of(name: str) -> str:
    """The split that a whole name means: "val2017" and "TestImages" do, "train_station" not."""
    split, rest = _parse(name)
    return "" if rest else split


@lru_cache(4096)
def place_of(folder: str) -> Place:
    """The names in a path that tell places apart: labels/valid and val/images are one place."""
    names = re.split(r"[/\\]", folder)
    short = [split_of(name) or "".join(_parse(name)) + re.sub(r"\D", "", name) for name in names]
    return tuple(filter(None, ["/" if folder.startswith("/") else "", *short]))


def splits_of_paths(paths: Mapping[Path, tuple[str, ...]]) -> dict[Path, str]:
    """The split that the given names of each path put it in, or "".

    Names that differ only in their split also count as whole: "cats_train" is a split beside
    "cats_val", and "cats_test" is one even beside "cats".
    """
    parsed = {name: _parse(name) for names in set(paths.values()) for name in names}
    kinds = set(parsed.values())
    siblings = Counter(rest for split, rest in kinds if split or ("test", rest) in kinds)
    whole = {n: split for n, (split, rest) in parsed.items() if not rest or siblings[rest] > 1}
    first = cache(lambda names: next((s for s in _SPLITS if s in map(whole.get, names)), ""))
    return {path: first(names) for path, names in paths.items()}
