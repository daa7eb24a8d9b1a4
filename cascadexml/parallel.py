"""One streaming map, over this machine's threads or any `concurrent.futures.Executor`."""

import os
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from itertools import chain, islice
from typing import TypeVar

from cascadexml.cluster import result_of
from cascadexml.errors import CascadeXMLError
from cascadexml.threads import single_threaded, thread_count

Item = TypeVar("Item")
Result = TypeVar("Result")

# Results leave in order, so a slow item holds up the queue. Spare tasks keep other workers busy.
_TASKS_PER_WORKER = 4
_ASSUMED_WORKERS = 16


def map_in_order(
    function: Callable[[Item], Result],
    items: Iterable[Item],
    executor: Executor | None = None,
    in_flight: int | None = None,
) -> Generator[Result, None, None]:
    """Yield `function(item)` for each item, in order, working at most `in_flight` items ahead.

    `items` may be endless; closing the generator cancels what has not started. Without an executor
    the work runs on `thread_count()` threads. An executor's own `map` would not do, since it
    submits every item at once.
    """
    failures: list[Exception] = []
    source = _until_failure(items, failures)
    if executor is None:
        yield from _map_locally(function, source, in_flight)
    else:
        yield from _submit_in_order(function, source, executor, in_flight)
    if failures:
        raise failures[0]


def worker_count(executor: Executor) -> int:
    """Executors have no public size, so read the attribute that the standard pools have."""
    return getattr(executor, "_max_workers", None) or _ASSUMED_WORKERS


def _until_failure(items: Iterable[Item], failures: list[Exception]) -> Iterator[Item]:
    """Hold back the source's own error, so that the results before it are not lost."""
    try:
        for item in items:  # noqa: UP028 (`yield from` would close the caller's generator with ours)
            yield item
    except Exception as error:
        failures.append(error)


def _map_locally(
    function: Callable[[Item], Result], items: Iterator[Item], in_flight: int | None
) -> Iterator[Result]:
    threads = thread_count()
    first = list(islice(items, threads))
    if threads == 1 or len(first) < threads:
        # With fewer items than threads, it is quicker to give each in turn all the threads.
        yield from map(function, chain(first, items))
        return
    with ThreadPoolExecutor(threads, thread_name_prefix="cascadexml-map") as pool:
        yield from _submit_in_order(function, chain(first, items), pool, in_flight)


def _submit_in_order(
    function: Callable[[Item], Result],
    items: Iterator[Item],
    executor: Executor,
    in_flight: int | None,
) -> Iterator[Result]:
    limit = in_flight or _TASKS_PER_WORKER * worker_count(executor)
    pending: deque[Future[Result]] = deque()
    failures: list[BaseException] = []  # an entry tells threads to stop waiting for a compile
    shared = failures if isinstance(executor, ThreadPoolExecutor) else ()
    process = os.getpid()

    def oldest_result() -> Result:
        if os.getpid() != process:  # the threads that would answer are in the parent
            raise CascadeXMLError("a batch cannot go on after a fork; start it in the child")
        return result_of(pending.popleft(), executor)

    try:
        for item in items:
            pending.append(executor.submit(_call_single_threaded, function, item, shared))
            while pending and (len(pending) >= limit or pending[0].done()):
                yield oldest_result()
        while pending:
            yield oldest_result()
    except BaseException as error:
        failures.append(error)
        raise
    finally:
        for future in pending if os.getpid() == process else ():
            future.cancel()


def _call_single_threaded(
    function: Callable[[Item], Result], item: Item, failures: Sequence[BaseException]
) -> Result:
    with single_threaded(failures):
        return function(item)
