import os
import re
import subprocess
import sys

import pytest
import simd_examples

from cascadexml.engine.jit.instruction_sets import Target, current_target, instruction_sets

PLAINER = {"portable": Target("generic", frozenset())} | {
    name: target
    for name, target in instruction_sets().items()
    if name.startswith("x86") and target.features <= current_target().features
}


def run_examples(*arguments, **environment):
    command = [sys.executable, simd_examples.__file__, *arguments]
    return subprocess.run(command, env=os.environ | environment, capture_output=True, text=True)


def test_compiled_operations_equal_their_numpy_definitions():
    simd_examples.assert_compiled_equals_numpy()


@pytest.mark.parametrize("name", PLAINER)
def test_the_forms_for_plainer_processors_equal_them_too(name):
    result = run_examples(**PLAINER[name].environment())
    assert result.returncode == 0, result.stderr


def test_arms_forms_compile_to_vector_instructions():
    assembly = run_examples("arm").stdout
    for instruction in ("cmgt", "zip1", "sqdmulh", "urhadd", "addp"):
        assert re.search(rf"\b{instruction}\s+v\d+\.8h", assembly), instruction
    assert re.search(r"\bld1\s+{ v\d+\.8h(, v\d+\.8h){3} }", assembly)
    assert re.search(r"\btbl\s+v\d+\.16b", assembly)
