import json
import subprocess
import sys
from pathlib import Path

from click.testing import CliRunner
from toy_kernels import ASK, ask, numbers_from, start, write_sources

from cascadexml.cli import main
from cascadexml.engine.jit.instruction_sets import instruction_sets, runnable_targets

# Prints the kernels that `cascadexml compile` misses, those that real work calls with types that it
# did not foresee, and those that a second process would leave to plain Python for ever.
MISSES = """
import json, numpy as np, cascadexml
from cascadexml.engine.jit.kernels import kernels
from cascadexml.prebuild import exercise, next_kernels
from photos import portrait

next_kernels.screen_an_image("haar"), next_kernels.call_the_others()
compiled_behind = {kernel: set(kernel.entry_points) for kernel in kernels}

exercise.use_every_feature()
never_called = exercise.kernels_never_called()
foreseen = {kernel: len(kernel.entry_points) for kernel in kernels}

photo = portrait()
frozen = np.frombuffer(photo.tobytes(), np.uint8).reshape(photo.shape)
for model in ("frontalface_default", "frontalface_alt2", "upperbody", "frontalface"):
    for image in (photo, frozen, photo[::-1], np.asfortranarray(photo[..., 0])):
        cascadexml.Detector(model).detect(image, scale_factor=2, min_neighbors=np.int32(1))
        cascadexml.CascadeClassifier(cascadexml.load(model)).detectMultiScale2(image, 1.3, 0)
unforeseen = [kernel.name for kernel in kernels if len(kernel.entry_points) != foreseen.get(kernel)]
interpretable = [kernel for kernel in kernels if hasattr(kernel.function, "seconds_in_python")]
left = [each.name for each in interpretable if set(each.entry_points) != compiled_behind.get(each)]
print(json.dumps([len(kernels), never_called, unforeseen, left]))
"""
COMPILE_TOY = """
import contextlib, io, asking
from cascadexml.cli import main
from cascadexml.prebuild import exercise
exercise.use_every_feature = asking.ask
with contextlib.redirect_stdout(io.StringIO()):
    main(["compile", *{}])
"""


def test_compiling_ahead_reaches_every_kernel():
    """If this fails, use the new kernel's feature in cascadexml/prebuild/exercise.py."""
    output = subprocess.check_output([sys.executable, "-c", MISSES], cwd=Path(__file__).parent)
    count, never_called, unforeseen, left = json.loads(output)
    assert count > 20
    assert (never_called, unforeseen, left) == ([], [], [])


def test_compile_builds_for_other_processors_even_those_that_it_cannot_run(tmp_path):
    standard = runnable_targets()[1:]
    names = list(instruction_sets())[:2]
    write_sources(tmp_path, 5)
    script = COMPILE_TOY.format([f"--target={name}" for name in names])
    numbers_from(start(tmp_path, script, NUMBA_CPU_NAME="generic"))
    assert len(list(tmp_path.rglob("*.kernel"))) >= len(names)
    for target in {instruction_sets()[name] for name in names} & set(standard):
        assert ask(tmp_path, ASK, **target.environment()) == (5, 0)


def test_compile_says_when_it_cannot_write(tmp_path):
    (tmp_path / "file").touch()
    result = CliRunner().invoke(main, ["compile"], env={"NUMBA_CACHE_DIR": str(tmp_path / "file")})
    assert result.exit_code == 2
    assert "cannot write there" in result.stderr
