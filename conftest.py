"""Fixtures for both test folders."""

import os
from pathlib import Path

import pytest

import cascadexml


@pytest.fixture(scope="session")
def corpus():
    """The folder of public data. A test that takes it is skipped where it is absent."""
    default = Path(__file__).parent.parent / "shared" / "data"
    folder = Path(os.environ.get("CASCADEXML_CORPUS", default))
    if not folder.is_dir():
        pytest.skip("the corpus is absent; set CASCADEXML_CORPUS")
    return folder


@pytest.fixture(scope="session")
def small_cascade():
    """The first two stages of a stock model: real, but quick to write and to run."""
    return cascadexml.load("frontalface_default").first_stages(2)
