"""The YAML and JSON that cv2.FileStorage writes, turned into the elements that its XML has.

JSON is a subset of YAML, so one parser reads both. It also takes what cv2 allows and strict JSON
does not, such as `-.Inf` and trailing commas.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from html import escape
from typing import Any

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
_COLON_WITHOUT_SPACE = re.compile(r":\S")
_KEY_WITHOUT_SPACE = re.compile(r"(?m)((?:^|[{,]) *+[A-Za-z_]\w*+:)(?=\S)")
_LIST_OF_NUMBERS = re.compile(r"\[(\s*+[-\d][-+.\deE,\s]*+)\]")
_TAG = re.compile(r"[A-Za-z_][A-Za-z0-9_.-]*")
_MAX_DEPTH = 32  # a cascade nests 9 deep at most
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
    try:
        events = iter(_LOADER(_with_quoted_lists(text)).get_event, None)
        root = etree.fromstring("".join(_as_xml(events)), etree.XMLParser(remove_blank_text=True))
    except yaml.MarkedYAMLError as error:
        line = f"line {error.problem_mark.line + 1}: " if error.problem_mark else ""
        raise ModelError(f"{line}the {name} is truncated or damaged: {error.problem}") from None
    except ModelError:
        raise
    except (yaml.YAMLError, etree.XMLSyntaxError, ValueError):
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
    text = _YAML_DIRECTIVE.sub("", text, count=1)
    if _COLON_WITHOUT_SPACE.search(text):  # far quicker than the search for keys
        text = _KEY_WITHOUT_SPACE.sub(r"\1 ", text)
    return text, comments


def _with_quoted_lists(text: str) -> str:
    """Each list of numbers as one value in single quotes, which leaves far less to parse."""
    if "'" in text:  # a list within other quotes must stay as it is
        return text
    pieces = _LIST_OF_NUMBERS.split(text)
    pieces[1::2] = [numbers.replace(",", " ") for numbers in pieces[1::2]]
    return "'".join(pieces)


def _as_xml(events: Iterator[Any]) -> Iterator[str]:
    """The first mapping or sequence as pieces of XML, with each element on its original line.

    A sequence's numbers become its text. YAML's tags are ignored, and aliases are never expanded.
    """
    ancestors: list[tuple[str, bool]] = []  # each one's tag, and whether its parent is a mapping
    in_mapping, line = False, 0
    for event in events:
        kind, tag = type(event), "_"
        if in_mapping and kind is not yaml.MappingEndEvent:
            if kind is not yaml.ScalarEvent:
                raise ModelError(f"line {event.start_mark.line + 1}: has a key that is not a word")
            tag, event = tag_of(event.value), next(events)
            kind = type(event)
        if kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
            tag, in_mapping = ancestors.pop()
            yield f"</{tag}>"
            if not ancestors:
                return
            continue
        breaks, line = "\n" * (event.start_mark.line - line), event.start_mark.line
        if kind is yaml.ScalarEvent:
            text, is_element = escape(event.value, False), in_mapping or event.style == "'"
            yield f"{breaks}<{tag}>{text}</{tag}>" if is_element else f"{breaks} {text}"
        elif kind is yaml.AliasEvent or len(ancestors) > _MAX_DEPTH:
            raise ModelError(f"line {line + 1}: has an alias or deep nesting, unlike any cascade")
        elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
            ancestors.append((tag, in_mapping))
            in_mapping = kind is yaml.MappingStartEvent
            yield f"{breaks}<{tag}>"
        else:
            yield breaks
