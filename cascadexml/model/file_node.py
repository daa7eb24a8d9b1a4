"""Reading a cascade from a cv2.FileNode, without importing cv2."""

from collections.abc import Sequence
from typing import Protocol, runtime_checkable

from lxml import etree

from cascadexml.errors import ModelError
from cascadexml.model.cascade import Cascade
from cascadexml.model.reading import read_element
from cascadexml.model.storage import tag_of
from cascadexml.model.xml.document import Notes
from cascadexml.model.xml.elements import Element


@runtime_checkable
class FileNode(Protocol):
    """The methods of cv2.FileNode that are used."""

    def isMap(self) -> bool: ...
    def isSeq(self) -> bool: ...
    def isString(self) -> bool: ...
    def isNone(self) -> bool: ...
    def keys(self) -> Sequence[str]: ...
    def getNode(self, nodename: str) -> "FileNode": ...
    def size(self) -> int: ...
    def at(self, i: int) -> "FileNode": ...
    def string(self) -> str: ...
    def real(self) -> float: ...


def read_file_node(node: FileNode) -> Cascade:
    try:
        if not isinstance(node, FileNode) or not node.isMap():
            raise ModelError("is not a cascade; pass cv2.FileStorage(...).getFirstTopLevelNode()")
        _fill(root := etree.Element("cascade"), node)
        return read_element(root, Notes("", {}))
    except ValueError as error:  # ours, or lxml's for characters that are not text
        raise ModelError(f"<FileNode>: {error}") from None


def _fill(element: Element, node: FileNode) -> None:
    """Give an element what it would hold in XML. A sequence's scalars become its text."""
    if node.isMap():
        for key in list(node.keys()):
            _fill(etree.SubElement(element, tag_of(key)), node.getNode(key))
        return
    words = []
    for item in map(node.at, range(node.size())) if node.isSeq() else [node]:
        if item.isMap() or item.isSeq():
            _fill(etree.SubElement(element, "_"), item)
        elif not item.isNone():
            words.append(item.string() if item.isString() else repr(item.real()))
    element.text = " ".join(words)
