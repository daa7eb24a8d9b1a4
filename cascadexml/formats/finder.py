"""Finding the images that lists and label files name. Every format goes by these rules.

A name is first followed as a path. Failing that, it means the image of that name in the most alike
place (see `place_of`). If two images fit equally well, nothing is guessed.

Paths are handled as text, since a large data set would spend most of its time in pathlib.
"""

import os
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from os.path import abspath, basename, dirname, exists, join, normcase, normpath, realpath, split
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from cascadexml.errors import DatasetError
from cascadexml.formats.names import Place, fold, place_of, split_of
from cascadexml.formats.problems import at_line, moved, skipped
from cascadexml.images import FilePath, has_image_suffix, images_under

# ruff: noqa: PTH100, PTH118, PTH119, PTH120, PTH206

Candidates = Callable[[], Iterable[FilePath]]
_UPLOAD_PREFIX = re.compile("^[0-9a-f]{8}(-|__)")  # Label Studio adds it in all its exports
# How an image fits a name: by its file name alone, by its place too, by the path's end, or exactly.
_NAMESAKE, _IN_PLACE, _MOVED, _EXACT = range(4)


class Wanted(NamedTuple):
    """An image that a file refers to."""

    names: Sequence[str]  # what it may be called, the likeliest first
    source: Path  # the file that refers to it
    line: int | None = None
    split: str = ""  # the split that it is said to be in


class _Match(NamedTuple):
    images: tuple[Path, ...]  # none, one, or several that fit equally well
    fit: int
    base: str  # the folder that the name starts from
    name: str

    def folders(self) -> set[str]:
        return {join(self.base, dirname(self.name)), *map(dirname, self.images)}


class Finder:
    """Finds images among the `candidates`, which are listed only if a path leads nowhere.

    With `only_in`, no image outside that folder counts.
    """

    def __init__(self, candidates: Candidates, only_in: Path | None = None) -> None:
        self.candidates, self._only_in = candidates, only_in
        self._spellings: dict[str, Path] = {}
        self._folder, self._index = cache(self._one_spelling), cache(self._make_index)
        self._follow, self._files_in = cache(follow), cache(lambda at: set(contents_of(at)[1]))

    def path(self, file: FilePath) -> Path:
        """The one path that stands for this file, however it was reached."""
        return self._folder(dirname(file)) / basename(file)

    def find_all(
        self, wanted: Sequence[Wanted], problems: list[str], plain_list: bool = False
    ) -> list[Path | None]:
        """Each image, or None. `problems` gets a note on each one that is missing or has moved.

        A missing image is never replaced by a namesake. So a loose match does not count if its
        image has another name too. A match by file name alone does not count if the folder named,
        or the image's folder, has a better match. Nor does it in a plain list that gives a folder:
        pos/1.jpg is not neg/1.jpg.
        """
        matches, kind = list(map(self._match, wanted)), "file" if plain_list else "image"
        settled = {end for match in matches if match.fit >= _IN_PLACE for end in match.folders()}
        names = Counter(match.images for match in set(matches))  # how many each image has

        def accept(each: Wanted, match: _Match) -> Path | None:
            (images, fit, _, name), place = match, at_line(each.source, each.line)
            alone = fit == _NAMESAKE and ((plain_list and "/" in name) or settled & match.folders())
            if not images or alone or (fit < _MOVED and names[images] > 1):
                doubt = "".join(f"; {image} is not taken for it" for image in images[:2])
                problems.append(skipped(place, f"no such {kind}: {name}{doubt}"))
                return None
            if len(images) > 1:
                choice = f"{images[0]} or {images[1]}; give --images FOLDER, or rename one"
                raise DatasetError(f"{place}: {name} could be {choice}")
            if fit < _EXACT and not self._only_in:
                problems.append(moved(place, name, images[0]))
            return images[0]

        return list(map(accept, wanted, matches))

    def _match(self, wanted: Wanted) -> _Match:
        """The first exact match for any of its names, or else the first loose one."""
        base, loose = dirname(wanted.source) or ".", []
        for name in map(_plain, wanted.names):
            # A bare name is sought in the working folder only after its data set's usual places.
            starts = (base, ".", join(base, "..")) if "/" in name else (base,)
            match = self._by_path(base, name, starts) or self._by_place(base, name, wanted)
            if match.fit < _MOVED:
                match = self._by_path(base, name, (".",)) or match
            if match.fit == _EXACT:
                return match
            loose.append(match)
        return max(loose, key=lambda match: bool(match.images))

    def _by_path(self, base: str, name: str, starts: tuple[str, ...]) -> _Match | None:
        folder, file = split(name)
        folders, lost = self._follow(folder, () if self._only_in else starts)
        images = [self._folder(each) / file for each in folders if file in self._files_in(each)]
        return _Match((images[0],), _MOVED if lost else _EXACT, base, name) if images else None

    def _by_place(self, base: str, name: str, wanted: Wanted) -> _Match:
        """Look in the place named, in one that ends like it, in the label file's, then anywhere.

        A file such as val.json means first the images in a folder val/ at such a place. If no image
        has the name at all, it is tried without a labelling server's prefix and URL escapes.
        """
        (folder, file), subset = split(name), wanted.split or split_of(wanted.source.stem)
        named, own = abspath(join(base, folder)), abspath(self._only_in or base)
        at, here = place_of(named), place_of(own)
        places = [(*at, subset), at, at[-2:], at[-1:], (*here, subset), here, (subset,), ()]
        stems, stem = self._index(self.candidates), fold(_stem(file))
        index = stems.get(stem) or stems.get(fold(unquote(_UPLOAD_PREFIX.sub("", stem))), {})
        place = next(filter(index.get, places), ())
        images = _most_alike(index.get(place, ()), {*named.split(os.sep), *at, subset}, own, file)
        found = "".join(f"/{image.as_posix()}" for image in images[:1])
        if place in places[:2] and any(s.endswith(f"/{name}") for s in (found, _stem(found))):
            return _Match(images, _EXACT, base, name)
        placed = place in places[:4] or fold(found).endswith(fold(f"/{basename(folder)}/{file}"))
        return _Match(images, _IN_PLACE if placed or self._only_in else _NAMESAKE, base, name)

    def _make_index(self, listed: Candidates) -> dict[str, dict[Place, list[Path]]]:
        """The images by stem, and then by their place, by its last names, and all together."""
        index: dict[str, dict[Place, list[Path]]] = defaultdict(lambda: defaultdict(list))
        for image in {*map(self.path, images_under(self._only_in) if self._only_in else listed())}:
            by_place, place = index[fold(_stem(image.name))], place_of(abspath(dirname(image)))
            for key in (place, place[-2:], place[-1:], ()):
                by_place[key].append(image)
        return index

    def _one_spelling(self, folder: str) -> Path:
        real = realpath(folder)
        spelling = normpath(folder) if realpath(normpath(folder)) == real else folder
        return self._spellings.setdefault(normcase(real), Path(spelling))


def follow(name: str, starts: Sequence[FilePath]) -> tuple[list[str], Place]:
    """What a path leads to from each start or, if nothing, what its longest ending leads to.

    Also gives the names that were cut off. Roboflow's ../ and Darknet's data/ do not count as any.
    """
    parts = name.split("/")
    for cut in range(len(parts)):
        if found := list(filter(exists, (join(at, "/".join(parts[cut:])) for at in starts))):
            return found, place_of("/".join(parts[:cut]))
    return [], ()


def contents_of(folder: FilePath) -> tuple[list[str], list[str]]:
    """The names of the folders and of the files directly in a folder, if it can be read."""
    return next(os.walk(folder), ("", [], []))[1:]


def _most_alike(images: Iterable[Path], names: set[str], own: str, file: str) -> tuple[Path, ...]:
    """Rank by the `names` in their folders, by lying in the `own` folder, and by spelling."""
    ranks = defaultdict(set)
    for image in images:
        folder = abspath(dirname(image))
        shared = names & {*folder.split(os.sep), *place_of(folder)}
        ranks[len(shared), folder == own, file in (image.name, _stem(image.name))].add(image)
    return tuple(sorted(ranks[max(ranks)])) if ranks else ()


def _plain(name: str) -> str:
    """The name without quotes around it, and with forward slashes."""
    return re.sub(r"""^(["'])(.*)\1$""", r"\2", name.strip()).replace("\\", "/")


def _stem(name: str) -> str:
    return name.rpartition(".")[0] if has_image_suffix(name) else name
