"""Building a solution's text during pauses, so that its test finds the program in the cache."""

from __future__ import annotations

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from kyopro.base.errors import KyoproError
from kyopro.problem.cases import find_cases
from kyopro.server.buffers import Buffer
from kyopro.server.children import Children
from kyopro.server.solutions import Solutions

_PAUSE = 0.4
# On a busy machine a build at low priority may hardly move.
_MOST_WAITING = 3.0


class _Build(NamedTuple):
    buffer: Buffer
    lines: Sequence[str]
    task: asyncio.Task[None]


class BuildAhead:
    """Only solutions that the user has run or received are built, and one at a time."""

    def __init__(self, solutions: Solutions, children: Children) -> None:
        self.solutions, self.children = solutions, children
        self.session = session = solutions.session
        self._received: set[Path] = set()
        self._texts: dict[str, Sequence[str]] = {}
        self._latest: Buffer | None = None
        """The buffer that was built last."""
        self._build: _Build | None = None
        self._is_compiling = False
        session.on_received.append(self._received.add)
        session.on_changed.append(self._changed)
        session.on_closed.append(self._closed)

    def _closed(self, buffer: Buffer) -> None:
        self._texts.pop(buffer.uri, None)
        if self._latest is buffer:
            self._latest = None
            self.stop()

    def _changed(self, buffer: Buffer) -> None:
        source = buffer.path
        if not source or not buffer.language.compilers or not self.solutions.settings(source).build_ahead:
            return
        if buffer.uri not in self._texts:
            self.session.in_background(self._precompile(source))
        # After a save, every open buffer counts as changed. Only the one that is being written is built again.
        if self._texts.get(buffer.uri) is buffer.wire.lines and buffer is not self._latest:
            return
        self._texts[buffer.uri] = buffer.wire.lines
        if (source in self._received or self.solutions.was_used(source)) and not self._is_building(buffer):
            self.stop()
            self._latest = buffer
            self._build = _Build(buffer, buffer.wire.lines, asyncio.create_task(self._after_pause(buffer, source)))

    def _is_building(self, buffer: Buffer) -> bool:
        build = self._build
        return bool(build and build.buffer is buffer and build.lines == buffer.wire.lines and not build.task.done())

    async def _after_pause(self, buffer: Buffer, source: Path) -> None:
        await asyncio.sleep(_PAUSE)
        self._is_compiling = True
        with suppress(OSError):
            from kyopro.runs import orders

            settings = self.solutions.at(source).settings
            await self.children.build_ahead(orders.BuildAhead(source, settings, "".join(buffer.wire.lines)))
            self.children.prepare()

    async def give_way(self, buffer: Buffer) -> None:
        """Stop building before a run. A build of this very text is awaited, since it ends sooner than a new one."""
        if self._build and self._is_building(buffer) and self._is_compiling:
            await asyncio.wait([self._build.task], timeout=_MOST_WAITING)
        self.stop()

    def stop(self) -> None:
        if self._build:
            self._build.task.cancel()
        self._build, self._is_compiling = None, False

    async def _precompile(self, source: Path) -> None:
        """Precompile the header, so that it is ready by the time that the solution is written."""
        await asyncio.sleep(_PAUSE)
        with suppress(KyoproError, OSError):
            if find_cases(source):
                from kyopro.build.building import precompile_for

                await asyncio.to_thread(precompile_for, source, self.solutions.settings(source))
