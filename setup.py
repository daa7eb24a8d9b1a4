"""Copy OpenCV's stock models, licence headers and all, into the package while it is built."""

import shutil
from importlib.metadata import distribution
from pathlib import Path

from setuptools import find_packages, setup

stock_folder = Path(__file__).parent / "data" / "haarcascades"
stock_folder.mkdir(exist_ok=True)
opencv_data = Path(str(distribution("opencv-python-headless").locate_file("cv2/data")))
for model in opencv_data.glob("*.xml"):
    shutil.copyfile(model, stock_folder / model.name)

found = find_packages(include=["cascadexml*", "data*", "trainer*"])
setup(packages=[name if name.startswith("cascadexml") else f"cascadexml.{name}" for name in found])
