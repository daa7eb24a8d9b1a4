"""Small real photos with one face each, and a way to run commands on them."""

from functools import cache

import numpy as np
import skimage.data
from click.testing import CliRunner
from PIL import Image

from cascadexml.cli import main

MODEL = "frontalface_default"


@cache
def _astronaut():
    return skimage.data.astronaut()[..., ::-1]


def portrait(shift=0):
    """A BGR crop of 200 × 180 whose face moves left by `shift`, up to 60."""
    return _astronaut()[20:200, 100 + shift : 300 + shift].copy()


def save(path, pixels):
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(np.ascontiguousarray(pixels[..., ::-1])).save(path)
    return path


def run(*arguments):
    return CliRunner().invoke(main, [str(argument) for argument in arguments])
