"""Damage cascade files at random; each must end in a result or in one of our errors.

python -m benchmarks.damaged_files [COUNT]
"""

import gzip
import random
import re
import sys
import time
from collections import Counter
from collections.abc import Callable

import skimage.data

import cascadexml
from benchmarks.corpus import corpus_folder

_STOCK = ("frontalface_default", "frontalface_alt2", "smile", "license_plate_rus_16stages")
_PUBLISHED = ("haar", "lbp", "old-haar")  # folders of the corpus
_IMAGE = skimage.data.camera()[100:190, 180:280]
_NUMBER = rb"-?\d[\d.e+-]*"
_ELEMENT = rb"(?s)<(\w+)>[^<]*</\1>|<_>.*?</_>"
_WORDS = (
    b"0 -1 1 2 3 7 23 24 25 255 256 1024 -0 0.5 65536 2147483647 -2147483648 4294967296 3e38 -3e38 "
    b"1e39 1e-45 1e999 .Nan .Inf -.Inf nan 0x7f 010 1,5 1e --1 LBP HOG &amp; <_></_> <!-- -->"
).split()


def originals() -> list[bytes]:
    """Sound files to damage: the first stages of some stock models, in both layouts."""
    cascades = [cascadexml.load(source).first_stages(3) for source in _STOCK]
    return [each.to_xml(old_layout) for each in cascades for old_layout in (False, True)]


def damage(content: bytes, chance: random.Random) -> bytes:
    """The file with one to three faults, in its bytes, its numbers or its elements."""
    for _ in range(chance.choice([1, 1, 2, 3])):
        content = _damage_once(content, chance)
    if chance.random() < 0.03:
        content = gzip.compress(content, mtime=0)
        content = _damage_once(content, chance) if chance.random() < 0.7 else content
    return content


def _damage_once(content: bytes, chance: random.Random) -> bytes:
    at = chance.randrange(len(content) + 1)
    pattern = chance.choice([_NUMBER, _NUMBER, _NUMBER, _ELEMENT, rb"(?s).{1,40}", rb"(?s)."])
    match = re.compile(pattern).search(content, at)
    if match is None or chance.random() < 0.03:
        return content[:at]
    replacements: list[Callable[[], bytes]] = [
        lambda: b"",
        lambda: match[0] + b" " + match[0],
        lambda: chance.randbytes(len(match[0])),
        lambda: chance.choice(_WORDS),
        lambda: b"%d" % chance.randint(-3, 40),
    ]
    replacement = chance.choices(replacements, weights=[2, 2, 1, 4, 4])[0]()
    return content[: match.start()] + replacement + content[match.end() :]


def outcome(content: bytes) -> str:
    """Either "ran" or "refused". Any other end raises."""
    try:
        cascade = cascadexml.load(content)
    except cascadexml.ModelError as error:
        if "\n" in str(error):
            raise AssertionError(f"the message is not one line: {error!r}") from error
        return "refused"
    cascadexml.Detector(cascade).detect(_IMAGE, scale_factor=1.5)
    if cascadexml.load(cascade.to_xml()) != cascade:
        raise AssertionError("saving changed a number")
    return "ran"


def main() -> None:
    count = int(sys.argv[1]) if len(sys.argv) > 1 else 20_000
    corpus = corpus_folder()
    published = (path for kind in _PUBLISHED for path in sorted(corpus.glob(f"wild/{kind}/*.xml")))
    files = originals() + [path.read_bytes() for path in published if path.stat().st_size < 60_000]
    outcome(files[0])  # compile before timing
    ends: Counter[str] = Counter()
    slowest = 0.0
    for seed in range(count):
        content = damage(files[seed % len(files)], random.Random(seed))
        start = time.perf_counter()
        try:
            ends[outcome(content)] += 1
        except Exception as error:
            ends["failed"] += 1
            print(f"seed {seed}: {error!r}")
        slowest = max(slowest, time.perf_counter() - start)
    print(f"{count} files from {len(files)} originals: {ends['ran']} ran, ", end="")
    print(f"{ends['refused']} were refused, {ends['failed']} failed; slowest {slowest:.2f} s")
    sys.exit(bool(ends["failed"]))


if __name__ == "__main__":
    main()
