"""Reading one file of a cascade: XML, YAML or JSON, in either layout, zipped or not."""

import codecs
import gzip
import io
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

from cascadexml.errors import ModelError
from cascadexml.files import display_name
from cascadexml.limits import MAX_FILE_BYTES, Size
from cascadexml.model.cascade import Cascade
from cascadexml.model.xml import current, document, old
from cascadexml.model.xml.elements import Element, Elements

_GZIP_SIGNATURE = b"\x1f\x8b"


@contextmanager
def errors_naming(source: object) -> Iterator[None]:
    """Put the source's name before the message of any ModelError."""
    try:
        yield
    except ModelError as error:
        raise ModelError(f"{display_name(source)}: {error}") from None


def read_content(source: Path | IO[Any]) -> bytes:
    """What a file holds, unzipped."""
    try:
        if not isinstance(source, Path):
            return _unzipped(_read(source))
        with source.open("rb") as file:
            return _unzipped(_read(file))
    except UnicodeError:
        raise ModelError("cannot be decoded as text; open the file with 'rb'") from None
    except (OSError, EOFError, zlib.error) as error:
        raise ModelError(f"cannot read: {getattr(error, 'strerror', None) or error}") from None


def read_document(source: Path | IO[Any]) -> tuple[Element, document.Notes]:
    """A file's first top-level element, and what its comments say."""
    content = read_content(source).removeprefix(codecs.BOM_UTF8)
    if content.startswith(b"<"):
        return document.parse(content)
    from cascadexml.model import storage  # importing YAML takes as long as loading a cascade

    return storage.parse(content) or document.parse(content)


def read_element(element: Element, notes: document.Notes, window: Size | None = None) -> Cascade:
    """The cascade in an element. Its children tell the layout, since `type_id` is often wrong."""
    tags = {child.tag for child in element}
    if "stages" in tags:
        layout = current if tags & {"featureType", "features"} else old
        fields = layout.read(Elements(element)) | notes._asdict()
        return Cascade(**fields if window is None else fields | {"window": window})
    if tags & {"stageParams", "weakClassifiers"}:
        raise ModelError("is one file of a training folder; name the folder, or its cascade.xml")
    raise ModelError(f"its <{element.tag}> is not a cascade")


def _read(file: IO[Any] | gzip.GzipFile) -> bytes:
    """The file's content, stopping just past the limit, since a stream may never end."""
    content = bytearray()
    while len(content) <= MAX_FILE_BYTES and (piece := file.read(2**20)):
        content += piece.encode() if isinstance(piece, str) else piece
    return bytes(content)


def _unzipped(content: bytes) -> bytes:
    if content.startswith(_GZIP_SIGNATURE) and len(content) <= MAX_FILE_BYTES:
        try:
            content = _read(gzip.GzipFile(fileobj=io.BytesIO(content)))
        except (OSError, EOFError, zlib.error) as error:
            raise ModelError(f"is a truncated or damaged gzip file: {error}") from None
    if len(content) > MAX_FILE_BYTES:
        raise ModelError(f"is larger than the limit of {MAX_FILE_BYTES // 2**20} MB")
    return content
