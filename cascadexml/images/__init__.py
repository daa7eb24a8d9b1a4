"""Finding images, and reading them with the pixels that cv2 would see."""

from cascadexml.images.finding import (
    IMAGE_SUFFIXES,
    VIDEO_SUFFIXES,
    files_under,
    find_images,
    has_image_suffix,
    images_and_others,
    images_under,
    passed_over,
    suffixes,
)
from cascadexml.images.reading import (
    FilePath,
    ImageSource,
    box_turner,
    image_size,
    read_color,
    read_grey,
)

__all__ = [
    "IMAGE_SUFFIXES",
    "VIDEO_SUFFIXES",
    "FilePath",
    "ImageSource",
    "box_turner",
    "files_under",
    "find_images",
    "has_image_suffix",
    "image_size",
    "images_and_others",
    "images_under",
    "passed_over",
    "read_color",
    "read_grey",
    "suffixes",
]
