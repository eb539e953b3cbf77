"""Running builds, tests and stress tests as child processes, so that they never delay typing."""

from __future__ import annotations

import asyncio
import json
import os
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import AsyncGenerator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from kyopro.base.errors import KyoproError
from kyopro.base.settings import OPTIONS_VARIABLE
from kyopro.editing.protocol import Json

# With -P, a `random.py` in the user's folder cannot stand in for the standard module.
KYOPRO = (sys.executable, "-P", "-m", "kyopro")
_STANDBY = "kyopro.cli.standby"
_MAX_LINE_BYTES = 1 << 28


def environment_for(options: Mapping[str, object]) -> dict[str, str]:
    return {OPTIONS_VARIABLE: json.dumps(options)}


class Children:
    """Starting Python is most of a run whose program is built, so one child may wait with its imports done."""

    def __init__(self) -> None:
        self._spare: asyncio.Task[Process] | None = None
        self._starting: set[asyncio.Task[Process]] = set()

    def prepare(self) -> None:
        self._spare = self._spare or self._start(_STANDBY)

    def _start(self, module: str, *arguments: str, **options: Any) -> asyncio.Task[Process]:
        streams: dict[str, Any] = {"stdin": PIPE, "stdout": PIPE, "stderr": PIPE, "limit": _MAX_LINE_BYTES}
        start = asyncio.create_subprocess_exec(sys.executable, *KYOPRO[1:-1], module, *arguments, **streams, **options)
        task = asyncio.create_task(start)
        self._starting.add(task)
        task.add_done_callback(self._starting.discard)
        return task

    async def close(self) -> None:
        """asyncio hangs for good if it is shut down while a process starts."""
        while self._starting:
            await asyncio.wait(self._starting)
        if self._spare and not self._spare.exception():
            await self._spare.result().communicate(b"null")

    async def build_ahead(self, source: Path, text: str, options: Mapping[str, object]) -> None:
        environment = os.environ | environment_for(options)
        child = await self._start("kyopro.cli.build_ahead", str(source), cwd=source.parent, env=environment)
        try:
            await child.communicate(text.encode("utf-8", "replace"))
        finally:
            with suppress(ProcessLookupError):
                child.terminate()

    async def told_by(self, words: Sequence[str], folder: Path, options: Mapping[str, object]) -> AsyncGenerator[Json]:
        """The run's events, and then its report. Closing this ends the child, which then ends its own children."""
        spare, self._spare = self._spare, None
        child = await spare if spare else None
        child = child if child and child.returncode is None else await self._start(_STANDBY)
        assert child.stdin and child.stdout and child.stderr
        arguments = [words[0], "--progress", "--for-editor", f"--parent={os.getpid()}", *words[1:]]
        child.stdin.write(json.dumps([arguments, str(folder), environment_for(options)]).encode())
        child.stdin.close()
        complaints = asyncio.create_task(child.stderr.read())
        try:
            async for line in child.stdout:
                told: Json = json.loads(line)
                yield told
                if "event" not in told:
                    await child.wait()
                    return
            raise KyoproError((await complaints).decode("utf-8", "replace").strip() or "the run ended early")
        finally:
            complaints.cancel()
            with suppress(ProcessLookupError):
                child.terminate()
