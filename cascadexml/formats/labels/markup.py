"""XML parsing for the label formats that use it."""

from pathlib import Path

from lxml import etree

from cascadexml.errors import DatasetError

_PARSER = etree.XMLParser(
    resolve_entities=False, no_network=True, remove_comments=True, remove_pis=True
)


def parse_xml(path: Path) -> etree._Element:
    """The root element. Entities are not expanded and nothing is fetched."""
    try:
        return etree.fromstring(path.read_bytes().lstrip(), _PARSER)
    except OSError as error:
        raise DatasetError(f"{path}: {error.strerror}") from None
    except etree.XMLSyntaxError as error:
        raise DatasetError(f"{path}: not well-formed XML: {error.msg}") from None
