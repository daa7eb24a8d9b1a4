"""Fixtures for both test folders."""

import pytest

import cascadexml
from benchmarks.corpus import corpus_folder


@pytest.fixture(scope="session")
def corpus():
    """The folder of public data. A test that takes it is skipped where it is absent."""
    try:
        return corpus_folder()
    except SystemExit as absence:
        pytest.skip(str(absence))


@pytest.fixture(scope="session")
def small_cascade():
    """The first two stages of a stock model: real, but quick to write and to run."""
    return cascadexml.load("frontalface_default").first_stages(2)
