"""A path gives the pixels that cv2.imread gives."""

import struct

import cv2
import numpy as np
import pytest
import skimage.data
from PIL import Image

from cascadexml.images import image_size, read_color, read_grey
from cascadexml.images.decoding import read_file

RGB = skimage.data.astronaut()[:61, 200:283]
PICTURE = Image.fromarray(np.dstack([RGB, RGB[::-1, :, 0]]))
DEEP = np.random.default_rng(0).integers(0, 2**16, (20, 31, 4), np.uint16)
MODES = {
    "jpg": ["L", "RGB"],
    "png": ["1", "L", "LA", "P", "RGB", "RGBA"],
    "bmp": ["1", "L", "P", "RGB", "RGBA"],
    "webp": ["RGB", "RGBA"],
    "pnm": ["1", "L", "RGB"],
    "tif": ["1", "L", "P", "RGB"],
}


def assert_same_pixels(path):
    expected = cv2.imread(str(path))
    assert np.array_equal(read_color(path), expected)
    assert np.array_equal(read_grey(path), cv2.cvtColor(expected, cv2.COLOR_BGR2GRAY))
    assert image_size(path) == expected.shape[1::-1]


def exif(orientation):
    tags = Image.Exif()
    tags[274] = orientation
    return tags


@pytest.mark.parametrize("suffix", MODES)
def test_every_mode(suffix, tmp_path):
    for mode in MODES[suffix]:
        is_opaque = mode == "P" and suffix in ("bmp", "tif")  # their palettes have no alpha
        picture = PICTURE.convert("RGB") if is_opaque else PICTURE
        picture.convert(mode).save(tmp_path / f"{mode}.{suffix}")
        assert_same_pixels(tmp_path / f"{mode}.{suffix}")


def test_a_jpeg_without_its_colours_is_what_cv2_reads_as_grey(tmp_path):
    path = tmp_path / "a.jpg"
    PICTURE.convert("RGB").save(path, exif=exif(6))
    expected = cv2.imread(str(path), cv2.IMREAD_GRAYSCALE)
    assert np.array_equal(read_file(path, skip_color=True), expected)


@pytest.mark.parametrize("suffix", ["jpg", "png", "webp"])
def test_every_exif_orientation(suffix, tmp_path):
    for orientation in range(10):
        PICTURE.convert("RGB").save(tmp_path / f"a.{suffix}", exif=exif(orientation))
        assert_same_pixels(tmp_path / f"a.{suffix}")


@pytest.mark.parametrize(
    ("name", "mode", "options"),
    [
        ("progressive.jpg", "RGB", {"progressive": True, "subsampling": 1}),
        ("xmp.jpg", "RGB", {"xmp": b'<a tiff:Orientation="6"/>'}),
        ("transparent.png", "P", {"transparency": bytes(range(200))}),
        ("keyed.png", "L", {"transparency": 7}),
        ("lossless.webp", "RGBA", {"lossless": True}),
    ],
)
def test_encoder_options(name, mode, options, tmp_path):
    PICTURE.convert(mode).save(tmp_path / name, **options)
    assert_same_pixels(tmp_path / name)


@pytest.mark.parametrize("progressive", [False, True])
def test_jpeg_without_its_end_marker(progressive, tmp_path):
    path = tmp_path / "unended.jpg"
    PICTURE.convert("RGB").save(path, progressive=progressive)
    path.write_bytes(path.read_bytes()[:-2])
    assert_same_pixels(path)


def test_png_with_exif_after_its_pixels(tmp_path):
    path = tmp_path / "late.png"
    PICTURE.save(path, exif=exif(6))
    content = path.read_bytes()
    first, pixels = content.index(b"eXIf") - 4, content.index(b"IDAT") - 4
    path.write_bytes(content[:first] + content[pixels:-12] + content[first:pixels] + content[-12:])
    assert image_size(path) == (61, 83)
    assert_same_pixels(path)


@pytest.mark.parametrize(
    ("suffix", "channels"), [("png", 1), ("png", 3), ("png", 4), ("pgm", 1), ("ppm", 3), ("tif", 1)]
)
def test_sixteen_bits(suffix, channels, tmp_path):
    cv2.imwrite(str(tmp_path / f"deep.{suffix}"), DEEP[..., :channels])
    assert_same_pixels(tmp_path / f"deep.{suffix}")


@pytest.mark.parametrize("most", [1, 100, 255, 256, 1023])
def test_pgm_with_any_largest_value(most, tmp_path):
    values = DEEP[..., 0] % (most + 1)
    binary = values.astype(">u2" if most > 255 else "u1").tobytes()
    for kind, pixels in ((5, binary), (2, " ".join(map(str, values.ravel())).encode() + b"\n")):
        (tmp_path / "a.pgm").write_bytes(b"P%d\n# note\n31 20\n%d\n" % (kind, most) + pixels)
        assert_same_pixels(tmp_path / "a.pgm")


@pytest.mark.parametrize("masks", [(0x7C00, 0x3E0, 0x1F), (0xF800, 0x7E0, 0x1F)])
def test_sixteen_bit_bmp(masks, tmp_path):
    pixels = DEEP[:6, :8, 0].tobytes()
    header = struct.pack("<2sI4xIIiiHHII16x3I", b"BM", 162, 66, 40, 8, 6, 1, 16, 3, 96, *masks)
    (tmp_path / "a.bmp").write_bytes(header + pixels)
    assert_same_pixels(tmp_path / "a.bmp")
