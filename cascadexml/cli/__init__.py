"""The `cascadexml` command. A subcommand's module is imported only when it is asked for."""

import atexit
import errno
import gc
import io
import os
import pkgutil
import sys
import traceback
import warnings
from typing import Any, NamedTuple, cast

import click

from cascadexml.cli.console import EXIT_ERROR, note, report_error
from cascadexml.errors import CascadeXMLError
from cascadexml.garbage import collection_paused, make_all_objects_old

# What a shell reports for a process ended by SIGINT and by SIGPIPE.
_EXIT_INTERRUPTED = 130
_EXIT_BROKEN_PIPE = 141


class _Entry(NamedTuple):
    package: str
    summary: str
    runs_kernels: bool = True


_OURS = "cascadexml.cli"
_TRAINER = "cascadexml.cli.training"
_COMMANDS = {
    "demo": _Entry(_OURS, "Detect, train and compare with OpenCV, on sample photos."),
    "detect": _Entry(_OURS, "Find objects in images, videos, streams or a camera's frames."),
    "check": _Entry(_TRAINER, "Show what training would read, and the oddest samples."),
    "train": _Entry(_TRAINER, "Train a cascade on crops or labelled images."),
    "evaluate": _Entry(_OURS, "Score cascades on labelled images."),
    "inspect": _Entry(_OURS, "Show a cascade's stages, features and work on an image."),
    "diff": _Entry(_OURS, "Check our results against cv2.CascadeClassifier's."),
    "convert": _Entry(_OURS, "Rewrite a cascade or a training folder as XML.", runs_kernels=False),
    "run": _Entry(_OURS, "Run a Python program with our classifier in cv2.", runs_kernels=False),
    "compile": _Entry(_OURS, "Compile the kernels ahead of time, to deploy.", runs_kernels=False),
    "traincascade": _Entry(_TRAINER, "Train with the flags of opencv_traincascade."),
    "createsamples": _Entry(_TRAINER, "Make samples with the flags of opencv_createsamples."),
}


class _LazyGroup(click.Group):
    def main(self, args: Any = None, *more: Any, **options: Any) -> Any:
        """Leave patterns to the commands. On Windows click would expand them, even in quotes."""
        if args is None and os.name == "nt" and sys.argv[1:2] != ["run"]:
            args = [os.path.expanduser(word) for word in sys.argv[1:]]  # noqa: PTH111
        return super().main(args, *more, **{**options, "windows_expand_args": False})

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        # Imports create many long-lived objects. The garbage collector would spend a fifth of a
        # short run searching them, now and at exit, so it is told to leave them alone.
        with collection_paused():
            command = pkgutil.resolve_name(f"{_COMMANDS[cmd_name].package}.{cmd_name}:command")
            make_all_objects_old()
        atexit.register(gc.freeze)
        return cast(click.Command, command)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl([(name, entry.summary) for name, entry in _COMMANDS.items()])

    def invoke(self, ctx: click.Context) -> Any:
        """Run a subcommand. Errors exit with 2, because `diff` uses 1 for results that differ."""
        try:
            try:
                return super().invoke(ctx)
            finally:
                sys.stdout.flush()  # so that a closed pipe is caught below, and not at exit
        except (click.ClickException, click.exceptions.Exit, click.Abort):
            raise
        except KeyboardInterrupt:
            click.echo("\nInterrupted.", err=True)
            ctx.exit(_EXIT_INTERRUPTED)
        except (CascadeXMLError, OSError) as error:
            if _is_closed_pipe(error):
                # Python flushes stdout once more on exit, which would fail again.
                os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
                ctx.exit(_EXIT_BROKEN_PIPE)
            report_error(error)
        except Exception:
            traceback.print_exc()
        ctx.exit(EXIT_ERROR)


def _is_closed_pipe(error: Exception) -> bool:
    if os.name == "nt" and isinstance(error, OSError) and error.errno == errno.EINVAL:
        return error.filename is None  # Windows calls a closed pipe an invalid argument
    return isinstance(error, BrokenPipeError)


@click.group(cls=_LazyGroup, context_settings={"max_content_width": 100})
@click.version_option(package_name="cascadexml", message="%(package)s %(version)s")
@click.pass_context
def main(ctx: click.Context) -> None:
    """Train and run Viola-Jones cascades, with exactly OpenCV's results."""
    if isinstance(sys.stdout, io.TextIOWrapper):  # any file's name must be printable
        sys.stdout.reconfigure(encoding="utf-8", errors="surrogateescape")
    ctx.with_resource(warnings.catch_warnings())  # restores `showwarning` when the command ends
    warnings.showwarning = lambda message, *_, **__: note(f"Warning: {message}")
    if _COMMANDS[str(ctx.invoked_subcommand)].runs_kernels:
        from cascadexml.cli.compiling import explain_compiling

        ctx.with_resource(explain_compiling())
