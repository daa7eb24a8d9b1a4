"""The YAML and JSON that cv2.FileStorage writes, turned into the elements that its XML has.

JSON is a subset of YAML, so one parser reads both. It also takes what cv2 allows and strict JSON
does not, such as `-.Inf` and trailing commas.
"""

import re
from collections.abc import Iterator
from functools import lru_cache

import yaml
from lxml import etree

from cascadexml.errors import ModelError
from cascadexml.model.xml.document import Notes, decode
from cascadexml.model.xml.elements import Element

_JSON = re.compile(r'\s*\{\s*["/}]')
_YAML = re.compile(r"\s*+(#.*+\s*+)*+(%YAML|---\s|[A-Za-z_][\w-]*:\s)")
_JSON_STRING_OR_COMMENT = re.compile(r'(?s)("(?:\\.|[^"\\\n])*"?)|//([^\n]*)|/\*(.*?)(?:\*/|\Z)')
_YAML_COMMENT = re.compile(r"(?m)^ *# ?(.*?)\r?$")
_YAML_DIRECTIVE = re.compile(r"(?m)^%YAML.*")  # cv2 writes "%YAML:1.0", which is not YAML
_KEY_WITHOUT_SPACE = re.compile(r"(?m)((?:^|[{,]) *+[A-Za-z_]\w*+:)(?=\S)")
_TAG = re.compile(r"[A-Za-z_][A-Za-z0-9_.-]*")
_MAX_DEPTH = 32  # a cascade nests 9 deep at most
_LAST_LINE = 65534  # that lxml can record
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def parse(content: bytes) -> tuple[Element, Notes] | None:
    """The first top-level node and the comments before it, or None if this is neither format."""
    start = content[:4096].decode("latin-1")
    if _JSON.match(start):
        name, without_quirks = "JSON", _plain_json
    elif _YAML.match(start) and "<opencv_storage" not in start:
        name, without_quirks = "YAML", _plain_yaml
    else:
        return None
    text, comments = without_quirks(decode(content.rstrip(b"\0")))
    root = etree.Element("_")
    try:
        events = iter(_LOADER(text).get_event, None)
        starts = (each for each in events if isinstance(each, yaml.CollectionStartEvent))
        _fill(root, next(starts), events, 0)
    except yaml.MarkedYAMLError as error:
        line = f"line {error.problem_mark.line + 1}: " if error.problem_mark else ""
        raise ModelError(f"{line}the {name} is truncated or damaged: {error.problem}") from None
    except ModelError:
        raise
    except (yaml.YAMLError, ValueError, StopIteration):
        raise ModelError(f"the {name} is empty, or holds characters that are not text") from None
    if len(root) == 0 or len(root[0]) == 0:
        raise ModelError(f"is {name}, but holds no cascade")
    return root[0], Notes("\n".join(comments).strip("\n"), {})


@lru_cache(256)
def tag_of(key: str) -> str:
    """The key, if it can be an element's tag. No key that we read is so odd that it cannot."""
    return key if _TAG.fullmatch(key) else "other"


def _plain_json(text: str) -> tuple[str, list[str]]:
    """The text without its comments, and those that come before the stages."""
    head = text.partition('"stages"')[0]
    comments = [line or block for _, line, block in _JSON_STRING_OR_COMMENT.findall(head)]
    if "/" in text:
        text = _JSON_STRING_OR_COMMENT.sub(lambda m: m[1] or " " + "\n" * m[0].count("\n"), text)
    return text.replace("\t", " "), [comment.strip() for comment in comments if comment]


def _plain_yaml(text: str) -> tuple[str, list[str]]:
    """The text as standard YAML, and the comments that come before the stages."""
    comments = _YAML_COMMENT.findall(text.partition(" stages:")[0])
    return _KEY_WITHOUT_SPACE.sub(r"\1 ", _YAML_DIRECTIVE.sub("", text)), comments


def _fill(element: Element, start: yaml.Event, events: Iterator[yaml.Event], depth: int) -> None:
    """Read a mapping or a sequence into an element. A sequence's scalars become its text.

    Tags are ignored and aliases are never expanded. The tree is built from the top down, since
    lxml copies an element's whole subtree when it gets a parent.
    """
    line = start.start_mark.line + 1 if start.start_mark else 0
    if isinstance(start, yaml.AliasEvent) or depth > _MAX_DEPTH:
        raise ModelError(f"line {line}: has an alias or deep nesting, which cascades never have")
    element.sourceline = line if line <= _LAST_LINE else 0  # type: ignore[assignment]
    is_mapping, words = isinstance(start, yaml.MappingStartEvent), []
    for event in events:
        if isinstance(event, yaml.CollectionEndEvent):
            break
        tag = "_"
        if is_mapping:
            if not isinstance(event, yaml.ScalarEvent):
                raise ModelError(f"line {line}: has a key that is not a word")
            tag, event = tag_of(event.value), next(events)
        if not isinstance(event, yaml.ScalarEvent):
            _fill(etree.SubElement(element, tag), event, events, depth + 1)
        elif is_mapping:
            etree.SubElement(element, tag).text = event.value
        else:
            words.append(event.value)
    if words:
        element.text = " ".join(words)
