"""Sharing work among runners, a thread for each."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, wait
from contextlib import contextmanager
from functools import partial
from typing import TypeVar

from kyopro.process.runner import Runner

_Worker = TypeVar("_Worker")
_Item = TypeVar("_Item")
_Result = TypeVar("_Result")


@contextmanager
def closing_runners() -> Iterator[list[Runner]]:
    """A list for runners, all of which are ended on the way out, whatever they are running."""
    runners: list[Runner] = []
    try:
        yield runners
    finally:
        for runner in runners:
            runner.stop()
        for runner in runners:
            runner.close()


def in_thread(work: Callable[[], _Result]) -> Future[_Result]:
    """Unlike an executor's, the thread does not keep kyopro from ending."""
    future: Future[_Result] = Future()
    threading.Thread(target=_settle, args=(future, work), daemon=True).start()
    return future


def _settle(future: Future[_Result], work: Callable[[], _Result]) -> None:
    try:
        future.set_result(work())
    except Exception as error:  # noqa: BLE001 - raised again in the caller's thread
        future.set_exception(error)


def side_by_side(
    workers: Sequence[_Worker], items: Sequence[_Item], work: Callable[[_Worker, _Item], _Result]
) -> Iterator[_Result]:
    """The results in the items' order, each as soon as it is ready."""
    futures: list[Future[_Result]] = [Future() for _ in items]
    waiting = iter(list(zip(items, futures, strict=True)))

    def serve(worker: _Worker) -> None:
        for item, future in waiting:
            _settle(future, partial(work, worker, item))

    for worker in workers[: len(items)]:
        in_thread(partial(serve, worker))
    for future in futures:
        while not future.done():
            wait([future], timeout=0.1)  # On Windows a wait with no limit is deaf to Ctrl-C.
        yield future.result()
