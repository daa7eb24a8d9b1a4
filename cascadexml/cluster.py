"""Waiting for a task on a Dask cluster, which can lose its workers or its scheduler in silence."""

import warnings
from concurrent.futures import CancelledError, Executor, Future
from contextlib import suppress
from typing import Any, TypeVar

from cascadexml.errors import CascadeXMLError

Result = TypeVar("Result")

_SECONDS_BETWEEN_CHECKS = 1.0


def result_of(future: Future[Result], executor: Executor) -> Result:
    """`future.result()`. On Dask, it warns if there is no worker and raises if no scheduler."""
    client: Any = getattr(executor, "_client", None)  # as `Client.get_executor` has it
    if not hasattr(client, "nthreads"):
        return future.result()
    try:
        return _watching_workers(future, client)
    except CancelledError as error:
        raise CascadeXMLError(
            "the Dask scheduler stopped or dropped our tasks. See its log, and run the job again"
        ) from error


def _watching_workers(future: Future[Result], client: Any) -> Result:
    had_workers = True
    while not future.done():
        with suppress(TimeoutError):  # if it is the task's own, it is raised again below
            return future.result(_SECONDS_BETWEEN_CHECKS)
        if client.status == "closed":
            raise CancelledError
        has_workers = _may_have_workers(client)
        if had_workers and not has_workers:
            _warn_of_no_workers(client.scheduler.address)
        had_workers = has_workers
    return future.result()


def _may_have_workers(client: Any) -> bool:
    with suppress(Exception):  # if the scheduler does not answer, the client will soon close
        return client.status != "running" or bool(client.nthreads())
    return True


def _warn_of_no_workers(address: str) -> None:
    """Dask keeps the tasks, so a new worker finishes the job."""
    message = (
        "the Dask cluster has no worker, or has lost its last one. Waiting for another; "
        f"start one with: dask worker {address}"
    )
    # Unlike `warn`, this does not hide the second loss as a repeat.
    warnings.warn_explicit(message, RuntimeWarning, __file__, 0, __name__)
