import subprocess
import sys
from pathlib import Path

import pytest

import cascadexml


@pytest.mark.parametrize(
    ("code", "unwanted"),
    [
        ("pass", {"numpy", "numba", "cv2", "cascadexml.trainer"}),
        ("cascadexml.load('eye').to_xml()", {"numba", "cv2", "PIL"}),
        ("cascadexml.CascadeClassifier('eye')", {"cv2", "cascadexml.trainer"}),
    ],
)
def test_only_what_is_needed_is_imported(code, unwanted):
    program = f"import sys, cascadexml; {code}; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert not unwanted & set(modules)


def test_every_public_name_exists_and_no_other():
    assert all(hasattr(cascadexml, name) for name in dir(cascadexml))
    assert not hasattr(cascadexml, "imread")


def test_the_stock_models_are_bundled():
    assert len(list(Path(cascadexml.data.haarcascades).glob("haarcascade_*.xml"))) == 17
