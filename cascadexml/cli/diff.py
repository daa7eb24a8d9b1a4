"""`cascadexml diff`: check our results against cv2.CascadeClassifier's."""

import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

import click

from cascadexml.batch import attempt
from cascadexml.cli.console import EXIT_DIFFERENT, EXIT_ERROR, note, report_error, with_progress
from cascadexml.cli.inputs import find_inputs
from cascadexml.cli.options import neighbors_option, scale_options, threads_option
from cascadexml.diff import Comparison, Differ
from cascadexml.engine.threads import thread_count
from cascadexml.errors import ImageError
from cascadexml.images import read_color
from cascadexml.parallel import map_in_order


@click.command("diff")
@click.argument("cascade")
@click.argument("names", metavar="IMAGE...", nargs=-1, required=True)
@scale_options
@neighbors_option
@threads_option
def command(cascade: str, names: tuple[str, ...], **options: Any) -> None:
    """Run CASCADE here and in cv2, on the same pixels, and list every result that differs.

    Raw windows, grouped boxes, neighbour counts and scores must all be equal. Each IMAGE is an
    image, a folder, a pattern or a .txt list of images. The exit status is 0 for equal, 1 for
    different, and 2 after an error, such as an unreadable image.
    """
    differ = Differ(cascade)
    differ.cv2.setNumThreads(thread_count())
    for remark in differ.notes:
        note(remark)
    sources, problems = find_inputs(names)
    for problem in problems:
        report_error(problem)
    paths = [Path(str(source)) for source in sources]

    compared = different = 0
    our_seconds = opencv_seconds = 0.0
    # Only decoding runs ahead. The detectors take turns, so that each is timed on every thread.
    with ThreadPoolExecutor(1) as decoder:
        images = map_in_order(partial(attempt, read_color), paths, decoder)
        for path, pixels in zip(paths, with_progress(images, len(paths), "images"), strict=True):
            if isinstance(pixels, ImageError):
                report_error(pixels)
                continue
            comparison = differ.compare(pixels, **options)
            print(describe(str(path), comparison), flush=True)
            compared += 1
            different += not comparison.equal
            our_seconds += comparison.our_seconds
            opencv_seconds += comparison.opencv_seconds

    if compared:
        print(
            f"{compared - different} equal, {different} different. "
            f"cascadexml took {our_seconds:.3f} s and OpenCV {differ.cv2.__version__} "
            f"{opencv_seconds:.3f} s, {opencv_seconds / our_seconds:.1f} times as long."
        )
    if problems or compared < len(paths):
        sys.exit(EXIT_ERROR)
    if different:
        sys.exit(EXIT_DIFFERENT)


def describe(name: str, comparison: Comparison) -> str:
    """A line for the image, then a line for each row that only one detector gave."""
    lines = [
        f"{name}: {'equal' if comparison.equal else 'DIFFERENT'} "
        f"(raw windows: {comparison.raw_windows}, boxes: {len(comparison.detections.boxes)}; "
        f"cascadexml {comparison.our_seconds * 1000:.1f} ms, "
        f"cv2 {comparison.opencv_seconds * 1000:.1f} ms)"
    ]
    for aspect, only_ours, only_opencv in comparison.differences:
        lines += [f"  {aspect}, only cascadexml: {row}" for row in only_ours]
        lines += [f"  {aspect}, only cv2: {row}" for row in only_opencv]
    return "\n".join(lines)
