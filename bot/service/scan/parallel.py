"""An ordered `map` by batches, over several processes, that reads only a little ahead so that memory stays flat."""

import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import Any, TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

_BATCH_SIZE = 50
_BATCHES_AHEAD = 4  # for each process
_function: Callable[[list[Any]], list[Any]]


def map_batches(function: Callable[[list[Item]], list[Result]], items: Iterable[Item], jobs: int) -> Iterator[Result]:
    remaining = iter(items)
    batches = iter(lambda: list(islice(remaining, _BATCH_SIZE)), [])
    if jobs == 1:
        yield from (result for batch in batches for result in function(batch))
        return
    import multiprocessing  # slow to import, and `analyze` never gets here
    from concurrent.futures import Future, ProcessPoolExecutor

    # Forking hands the loaded rules to the processes for free.
    context = multiprocessing.get_context("fork" if "fork" in multiprocessing.get_all_start_methods() else None)
    with ProcessPoolExecutor(jobs, context, _start, (function,)) as pool:
        running = deque[Future[list[Result]]]()
        for batch in batches:
            running.append(pool.submit(_run, batch))
            if len(running) > _BATCHES_AHEAD * jobs:
                yield from running.popleft().result()
        for future in running:
            yield from future.result()


def _start(function: Callable[[list[Any]], list[Any]]) -> None:
    global _function
    _function = function
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent reports the interruption, once


def _run(batch: list[Any]) -> list[Any]:
    return _function(batch)
