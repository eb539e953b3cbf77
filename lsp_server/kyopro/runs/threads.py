"""Sharing work among workers, with a thread for each."""

from __future__ import annotations

import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from queue import Empty, SimpleQueue
from typing import TypeVar

PROGRESS_SECONDS = 0.2
_Worker = TypeVar("_Worker")
_Item = TypeVar("_Item")
_Result = TypeVar("_Result")


def in_thread(work: Callable[[], _Result]) -> Future[_Result]:
    """Do the work in a thread that, unlike an executor's, does not keep kyopro from ending."""
    future: Future[_Result] = Future()
    threading.Thread(target=_settle, args=(future, work), daemon=True).start()
    return future


def _settle(future: Future[_Result], work: Callable[[], _Result]) -> None:
    try:
        future.set_result(work())
    except Exception as error:  # noqa: BLE001 - raised again in the caller's thread
        future.set_exception(error)


def _waiter(futures: Sequence[Future[_Result]]) -> Callable[[float], None]:
    """A function that waits some seconds for one of the futures to end.

    Ctrl-C can leave the lock of `concurrent.futures.wait` in a broken state, but not a `SimpleQueue`.
    """
    ended: SimpleQueue[Future[_Result]] = SimpleQueue()
    for future in futures:
        future.add_done_callback(ended.put)

    def wait(seconds: float) -> None:
        with suppress(Empty):
            ended.get(timeout=seconds)

    return wait


def follow(tasks: Sequence[Future[None]], is_over: Callable[[], bool], show: Callable[[], object]) -> None:
    """Wait for the tasks, and call `show` five times a second. A task's error is raised here."""
    shown_at, wait = time.monotonic(), _waiter(tasks)
    while not is_over():
        wait(PROGRESS_SECONDS / 8)
        done = [task for task in tasks if task.done()]
        running = len(tasks) - len(done)
        for task in done:
            task.result()
        if not running or time.monotonic() > shown_at + PROGRESS_SECONDS:
            shown_at = time.monotonic()
            show()
        if not running:
            return


def side_by_side(
    workers: Sequence[_Worker], items: Sequence[_Item], work: Callable[[_Worker, _Item], _Result]
) -> Iterator[_Result]:
    """The results in the items' order, each as soon as it is ready."""
    futures: list[Future[_Result]] = [Future() for _ in items]
    waiting = iter(list(zip(items, futures, strict=True)))

    def serve(worker: _Worker) -> None:
        for item, future in waiting:
            _settle(future, partial(work, worker, item))

    wait = _waiter(futures)
    for worker in workers[: len(items)]:
        in_thread(partial(serve, worker))
    for future in futures:
        while not future.done():
            wait(0.1)  # On Windows a wait with no limit is deaf to Ctrl-C.
        yield future.result()
