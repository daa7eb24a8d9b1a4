"""`cascadexml run`: run a Python program with our classifier in place of cv2's."""

import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import click

import cascadexml

_STARTUP_FOLDER = Path(cascadexml.__file__).parent / "patch" / "startup"


@click.command("run", context_settings={"allow_interspersed_args": False})
@click.option("-m", "is_module", is_flag=True, help="PROGRAM is a module, as for `python -m`.")
@click.argument("program")
@click.argument("arguments", nargs=-1, type=click.UNPROCESSED)
def command(is_module: bool, program: str, arguments: tuple[str, ...]) -> None:
    """Run a Python script or module with our classifier as cv2.CascadeClassifier.

    PROGRAM may also be an installed command, such as gunicorn. OpenCV 5 gets back its classifier,
    constants and stock models, and OpenCV 4 detects faster. The Python processes that PROGRAM
    starts are patched too. The exit status is PROGRAM's.
    """
    folders = [str(_STARTUP_FOLDER), os.environ.get("PYTHONPATH")]
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, folders))}
    line = [*_starter(program, is_module), *arguments]
    if os.name == "posix":
        os.execve(line[0], line, environment)
    # Windows cannot replace a process, so this one waits, and leaves Ctrl-C to the program.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(line, env=environment))


def _starter(program: str, is_module: bool) -> list[str]:
    """The start of the command line. A script wins over an installed command of the same name."""
    if is_module:
        return [sys.executable, "-m", program]
    is_script = Path(program).is_file() or Path(program, "__main__.py").is_file()
    installed = None if is_script else shutil.which(program)
    return [installed] if installed else [sys.executable, "--", program]
