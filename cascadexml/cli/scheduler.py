"""The `--scheduler ADDRESS` option, shared by the commands that can use a Dask cluster."""

from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import contextmanager

import click

from cascadexml.cli.console import note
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
        threads = sum(client.nthreads().values())
        if not threads:
            note(f"Waiting for a worker. Start one with: dask worker {address}")
        executor = client.get_executor(pure=False)
        executor._max_workers = threads  # as the standard pools have it; see parallel.py
        try:
            yield executor
        except distributed.KilledWorker as error:
            raise CascadeXMLError(
                "one task ended every Dask worker that tried it. See the workers' logs; "
                "they may need a higher --memory-limit"
            ) from error
