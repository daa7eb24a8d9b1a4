"""Notes on what was skipped or looks wrong. Each is one line: "PLACE: REASON[: DETAIL]"."""

import re
from collections import defaultdict
from collections.abc import Iterable

MOST_CHOICES_SHOWN = 30  # of classes or splits
_NAMES_SHOWN = 3
# What differs between two notes with the same reason: quoted text, numbers and file names.
_PARTICULARS = re.compile(r"(?<!\w)'.*?'|\S*(\d|[/\\]|\.\w).*")


def summarise(problems: Iterable[str]) -> list[str]:
    """One line for each reason: its first note, how many there are, and a few more names."""
    groups: dict[str, list[tuple[str, str]]] = defaultdict(list)
    for line in dict.fromkeys(problems):
        place, _, rest = line.partition(": ")
        reason, _, detail = rest.partition(": ")
        name = f"{place} ({detail})" if detail else place
        groups[_PARTICULARS.sub("", reason) or line].append((line, name))
    return [_one_line(group) for group in groups.values()]


def _one_line(group: list[tuple[str, str]]) -> str:
    if len(group) == 1:
        return group[0][0]
    others = [name for _, name in group[1:_NAMES_SHOWN]] + ["..."] * (len(group) > _NAMES_SHOWN)
    return f"{group[0][0]} [{len(group):,} in all; also {'; '.join(others)}]"


def skipped(place: object, cause: object) -> str:
    """The note for something left out. The cause may be an error that names the place too."""
    return f"{place}: skipped, {str(cause).removeprefix(f'{place}: ')}"


def moved(place: object, name: str, path: object) -> str:
    """The note for something that was found, but not where a file says."""
    return f"{place}: a path is not as it says: {name} is taken to be {path}"


def at_line(path: object, line: int | None) -> str:
    """How notes name a place in a file."""
    return f"{path}, line {line}" if line else str(path)


def is_skip(problem: str) -> bool:
    """Whether a note is about something left out."""
    return ": skipped, " in problem


def first_of(problems: Iterable[str]) -> str:
    """The end of an error's message, for when so much was skipped that nothing is left."""
    return "".join(f"; {line}" for line in summarise(problems)[:2])
