"""Starting the child processes that do the server's runs and builds."""

from __future__ import annotations

import asyncio
import os
import pickle
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import AsyncGenerator
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from kyopro.base.errors import KyoproError
from kyopro.runs.report import Report, Stage

if TYPE_CHECKING:  # The run machine is imported with the first run, so that the server starts sooner.
    from kyopro.runs.machine import RunRequest
    from kyopro.runs.orders import BuildAhead

# With -P, a `random.py` in the user's folder cannot stand in for the standard module.
PYTHON = (sys.executable, "-P")


class Children:
    """Starting Python is most of a run whose program is built, so one child may wait with its imports done."""

    def __init__(self) -> None:
        self._spare: asyncio.Task[Process] | None = None
        self._starting: set[asyncio.Task[Process]] = set()

    def prepare(self) -> None:
        self._spare = self._spare or self._start()

    def _start(self) -> asyncio.Task[Process]:
        from kyopro.runs import child

        start = asyncio.create_subprocess_exec(*PYTHON, "-m", child.__name__, stdin=PIPE, stdout=PIPE, stderr=PIPE)
        task = asyncio.create_task(start)
        self._starting.add(task)
        task.add_done_callback(self._starting.discard)
        return task

    async def close(self) -> None:
        """End the spare child. This first waits for any that is starting, or asyncio would hang as it shuts down."""
        while self._starting:
            await asyncio.wait(self._starting)
        if self._spare and not self._spare.exception():
            await self._spare.result().communicate(b"")

    async def build_ahead(self, work: BuildAhead) -> None:
        child = await self._start()
        try:
            await child.communicate(_order(work, work.source.parent))
        finally:
            with suppress(ProcessLookupError):
                child.terminate()

    async def reports(self, request: RunRequest, folder: Path) -> AsyncGenerator[Report]:
        """The snapshots of a run. Closing this ends the child, which then ends its own children."""
        from kyopro.runs.orders import LENGTH_BYTES, unpack_snapshot

        spare, self._spare = self._spare, None
        child = await spare if spare else None
        child = child if child and child.returncode is None else await self._start()
        assert child.stdin and child.stdout and child.stderr
        child.stdin.write(_order(request, folder))
        child.stdin.close()
        complaints = asyncio.create_task(child.stderr.read())
        report = None
        try:
            while not report or report.stage is not Stage.DONE:
                size = int.from_bytes(await child.stdout.readexactly(LENGTH_BYTES))
                report = unpack_snapshot(report, await child.stdout.readexactly(size))
                yield report
            await child.wait()
        except asyncio.IncompleteReadError:
            said = (await complaints).decode("utf-8", "replace").strip().rpartition("\n")[2]
            raise KyoproError(said or "the run ended early") from None
        finally:
            complaints.cancel()
            with suppress(ProcessLookupError):
                child.terminate()


def _order(work: RunRequest | BuildAhead, folder: Path) -> bytes:
    from kyopro.runs.orders import Order

    return pickle.dumps(Order(work, folder, os.getpid()))
