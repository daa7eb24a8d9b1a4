from photos import portrait, run
from PIL import Image

from cascadexml import Detector
from cascadexml.overlap import iou


def test_the_demo_trains_a_cascade_that_finds_the_face_as_cv2_does(tmp_path):
    result = run("demo", "--out", tmp_path)
    assert result.exit_code == 0
    assert result.stdout.count(": equal") == 2
    found = Detector(tmp_path / "faces.xml").detect(portrait())
    assert iou(found.boxes[0], [77, 46, 95, 95]) > 0.6
    assert Image.open(tmp_path / "demo.jpg").width > 1000
