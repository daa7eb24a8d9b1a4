"""YAML and JSON cascades, which must load as they do in cv2."""

import gzip
import re

import pytest
from judge import assert_same_results
from random_cascades import random_cascade, random_image

from benchmarks.other_forms import stored_as
from cascadexml import ModelError, load

HAAR = random_cascade(3, most_nodes=3, tilted=True)
IMAGE = random_image(0, (90, 70))
SUFFIXES = pytest.mark.parametrize("suffix", [".yml", ".json"])
SPELLINGS = {
    "YAML 1.2": (".yml", "%YAML:1.0", "%YAML 1.2"),
    "no document marker": (".yml", "---\n", ""),
    "a type": (".yml", "cascade:", "cascade: !!opencv-cascade-classifier"),
    "no space after a key": (".yml", "height: ", "height:"),
    "a flow map": (".yml", r"\s+maxCatCount: 0", " { maxCatCount:0, featSize:1 }"),
    "an unknown key": (".yml", "   width", '   my note: "a: b"\n   width'),
    "a list in a string": (".yml", "   width", "   note: 'a [1, 2] <b>'\n   width"),
    "YAML with CRLF": (".yml", "\n", "\r\n"),
    "an infinite threshold in YAML": (".yml", r"(?<=stageThreshold: )\S+", "-.Inf"),
    "a second node": (".yml", r"\Z", "other: 1\n"),
    "comments": (".json", r"\[\n", '[ // one "\n /* two\n */ '),
    "a trailing comma": (".json", r" \]", ", ]"),
    "tabs": (".json", "    ", "\t"),
    "no spaces": (".json", r"(?<=[:,\n]) +", ""),
    "slashes in a string": (".json", '"width"', '"from": "a//b/*", "width"'),
}


@SUFFIXES
@pytest.mark.parametrize("kind", ["current", "old", "lbp"])
def test_what_cv2_writes(kind, suffix, tmp_path):
    cascade = random_cascade(3, "lbp", most_nodes=3) if kind == "lbp" else HAAR
    path = tmp_path / f"model{suffix}.gz"
    path.write_bytes(gzip.compress(stored_as(suffix, cascade.to_xml(kind == "old"))))
    assert load(path) == cascade
    assert assert_same_results(path, IMAGE) > 0


@pytest.mark.parametrize("name", SPELLINGS)
def test_other_spellings_that_cv2_takes(name, tmp_path):
    suffix, pattern, spelling = SPELLINGS[name]
    text, changes = re.subn(pattern, spelling, stored_as(suffix, HAAR.to_xml()).decode())
    path = tmp_path / f"model{suffix}"
    path.write_bytes(text.encode())
    assert changes > 0
    assert assert_same_results(path, IMAGE) > 0


@pytest.mark.parametrize(("suffix", "comment"), [(".yml", b"# Licence"), (".json", b"// Licence")])
def test_the_licence_is_kept(suffix, comment):
    content = stored_as(suffix, HAAR.to_xml()).replace(b"\n", b"\n%s\n" % comment, 1)
    assert load(content).comment == "Licence"


@SUFFIXES
def test_a_truncated_file_is_refused(suffix):
    content = stored_as(suffix, HAAR.first_stages(1).to_xml())
    for length in range(0, content.rindex(b"rects"), 23):
        with pytest.raises(ModelError):
            load(content[:length])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"%YAML:1.0\na: &x [1]\nb: [*x, *x]\n", "line 3: has an alias"),
        (b'{"a": ' + b"[" * 10**6, "nesting"),
        (b'{"a": {"stages": "\\u0000"}}', "not text"),
        (b"%YAML:1.0\ncascade:\n  size: [24, 24]\n  stages:\n  - {}\n", r"line 5: .* no <trees>"),
    ],
    ids=["aliases", "nesting", "a NUL", "a missing key"],
)
def test_faults_are_named(content, cause):
    with pytest.raises(ModelError, match=cause):
        load(content)
