"""Running `kyopro test` and `kyopro stress` as child processes, so that they never delay typing."""

from __future__ import annotations

import asyncio
import json
import os
import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from kyopro.assist.protocol import Json
from kyopro.errors import KyoproError
from kyopro.settings import OPTIONS_VARIABLE

_MAX_LINE_BYTES = 1 << 28


async def report_of(
    words: Sequence[str], folder: Path, options: Mapping[str, object], on_event: Callable[[Json], None]
) -> Json:
    """Cancelling this ends the child, which then ends its own children."""
    # With -P, a `random.py` in the user's folder cannot stand in for the standard module.
    command = [sys.executable, "-P", "-m", "kyopro", words[0], "--progress", f"--parent={os.getpid()}", *words[1:]]
    child = await asyncio.create_subprocess_exec(
        *command,
        cwd=folder,
        env=os.environ | {OPTIONS_VARIABLE: json.dumps(options)},
        stdin=asyncio.subprocess.DEVNULL,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.PIPE,
        limit=_MAX_LINE_BYTES,
    )
    assert child.stdout and child.stderr
    complaints = asyncio.create_task(child.stderr.read())
    report = None
    try:
        async for line in child.stdout:
            record: Json = json.loads(line)
            if "event" in record:
                on_event(record)
            else:
                report = record
        await child.wait()
        if report is None:
            raise KyoproError((await complaints).decode("utf-8", "replace").strip() or "the run ended early")
        return report
    finally:
        complaints.cancel()
        if child.returncode is None:
            with suppress(ProcessLookupError):
                child.terminate()
