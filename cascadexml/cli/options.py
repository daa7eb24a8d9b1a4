"""The detector's options, declared once for `detect`, `diff`, `evaluate` and `inspect`."""

import re
from collections.abc import Callable
from typing import Any, TypeVar

import click

from cascadexml.engine.threads import set_thread_count

Command = TypeVar("Command", bound=Callable[..., Any])
Decorator = Callable[[Command], Command]


class _Size(click.ParamType):
    name = "WxH"

    def convert(self, value: Any, param: Any, ctx: Any) -> tuple[int, int]:
        match = re.fullmatch(r"\(?(\d+)(?:\s*[xX×*,]\s*(\d+))?\)?", str(value).strip())
        if match is None:
            self.fail(f"{value!r} is not a size. Give WIDTHxHEIGHT in pixels, such as 80x60.")
        return int(match[1]), int(match[2] or match[1])


SIZE = _Size()


def _together(*options: Decorator) -> Decorator:
    def decorate(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


scale_options = _together(
    click.option(
        "--scale-factor",
        default=1.1,
        show_default=True,
        help="The ratio between one searched size and the next.",
    ),
    click.option("--min-size", type=SIZE, help="Skip smaller boxes. One number means a square."),
    click.option("--max-size", type=SIZE, help="Skip larger boxes."),
)

neighbors_option = click.option(
    "--min-neighbors",
    type=click.IntRange(min=0),
    default=3,
    show_default=True,
    help="Keep groups of more windows than this. 0 gives the raw windows.",
)

threads_option = click.option(
    "--threads",
    type=click.IntRange(min=1),
    expose_value=False,
    callback=lambda ctx, param, count: count and set_thread_count(count),
    help="How many threads to use.  [default: one per core]",
)
