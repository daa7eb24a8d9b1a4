"""The `--scheduler ADDRESS` option, shared by the commands that can use a Dask cluster."""

from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from contextlib import contextmanager
from typing import Any

import click

from cascadexml import __version__
from cascadexml.errors import CascadeXMLError, ParameterError
from cascadexml.extras import import_extra

scheduler_option = click.option(
    "--scheduler",
    metavar="ADDRESS",
    help="Run on the Dask cluster at this address, such as tcp://10.0.0.5:8786. Its workers need "
    "this version of cascadexml, and the images at the same absolute paths.",
)


@contextmanager
def connect(address: str | None) -> Iterator[Executor | None]:
    """An executor on the cluster at `address`, or None, meaning local threads, for no address."""
    if address is None:
        yield None
        return
    distributed = import_extra("distributed", "--scheduler")
    try:
        client = distributed.Client(address, set_as_default=False)
    except (OSError, ValueError) as error:
        raise ParameterError(
            f"no Dask scheduler answers at {address} ({error}). Start one with `dask scheduler`, "
            "and pass the address that it prints"
        ) from error
    with client:
        _check_versions(client)
        try:
            yield _ClientExecutor(client, sum(client.nthreads().values()))
        except distributed.KilledWorker as error:
            raise CascadeXMLError(
                "one task ended every Dask worker that tried it. See the workers' logs; "
                "they may need a higher --memory-limit"
            ) from error


class _ClientExecutor(Executor):
    """Like `Client.get_executor`, but it knows its size, and gives Dask's own futures."""

    def __init__(self, client: Any, threads: int) -> None:
        self._client = client
        self._max_workers = threads  # as the standard pools have it; see parallel.py

    def submit(self, function: Callable[..., Any], /, *arguments: Any, **keywords: Any) -> Any:
        return self._client.submit(function, *arguments, pure=False, **keywords)


def _check_versions(client: Any) -> None:
    """Another version could give other results, and none at all fails obscurely."""
    versions = client.get_versions(packages=["cascadexml"])
    for name, found in {"scheduler": versions["scheduler"], **versions["workers"]}.items():
        version = found["packages"]["cascadexml"]
        if version != __version__:
            raise CascadeXMLError(
                f"Dask's {name} has cascadexml {version or 'missing'}; install {__version__} "
                "on the scheduler and on every worker"
            )
