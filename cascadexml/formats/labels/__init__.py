"""Labelled images: OpenCV annotation lists, Pascal VOC, COCO, YOLO and dlib's imglab."""

from cascadexml.formats.labels.records import LabelledImage, Labels

__all__ = ["LabelledImage", "Labels"]
