"""Tests and stress tests from the editor: starting, following and cancelling them."""

from __future__ import annotations

import asyncio
import os
import shlex
import tempfile
from collections.abc import Sequence
from contextlib import aclosing
from functools import partial
from pathlib import Path
from typing import Any

import cattrs
from lsprotocol import types

from kyopro.base.settings import load_settings
from kyopro.editing.command_arguments import text_argument
from kyopro.editing.protocol import Json
from kyopro.problem.cases import find_cases
from kyopro.runs.reports import Report
from kyopro.server.buffers import Buffer
from kyopro.server.build_ahead import BuildAhead
from kyopro.server.children import KYOPRO, Children, environment_for
from kyopro.server.diagnostics import Diagnostics
from kyopro.server.run_display import WorkProgress, announce, diagnostics_of, write_page
from kyopro.server.solutions import Solutions
from kyopro.server.unexpanded import with_unexpanded_shorthand


class Runs:
    def __init__(self, solutions: Solutions, diagnostics: Diagnostics) -> None:
        self.solutions, self.diagnostics = solutions, diagnostics
        self.session = session = solutions.session
        self.children = Children()
        self._ahead = BuildAhead(solutions, self.children)
        self._runs: dict[str, asyncio.Task[None]] = {}
        """By the source's URI, which is also what a progress token ends with."""
        self._verdicts: dict[str, asyncio.Future[Json | None]] = {}
        """Those that the user is waiting for."""
        session.command("kyopro.test", partial(self._test, ()))
        session.command("kyopro.debug", partial(self._test, ("--debug",)))
        session.command("kyopro.run", self._by_hand)
        session.command("kyopro.stress", self._stress)
        session.command("kyopro.stressMax", self._stress_max)
        session.command("kyopro.cancel", self._cancel)
        session.notification(
            types.WINDOW_WORK_DONE_PROGRESS_CANCEL, lambda it: self._stop(str(it.token).partition(" ")[2])
        )
        session.on_closed.append(lambda buffer: self._stop(buffer.uri))
        session.on_saved.append(self._saved)

    async def _test(self, flags: Sequence[str], arguments: Sequence[Any]) -> Json | None:
        cases = [f"--case={text_argument(arguments, index)}" for index in range(1, len(arguments))]
        return await self._run(*self.solutions.named_in(arguments), ["test", *flags, *cases])

    async def _by_hand(self, arguments: Sequence[Any]) -> Json | None:
        buffer, source = self.solutions.named_in(arguments)
        if (given := text_argument(arguments, 1)) is not None:
            with tempfile.TemporaryDirectory() as folder:
                Path(folder, "input.in").write_bytes(given.encode("utf-8", "replace"))
                return await self._run(buffer, source, ["test", f"--directory={folder}"])
        await self.solutions.await_saving(buffer, ())
        command = [*KYOPRO, "run", str(source)]
        self.solutions.done(f"in a terminal, run: {shlex.join(['kyopro', *command[len(KYOPRO) :]])}")
        return {"command": command, "cwd": str(source.parent), "env": environment_for(self.session.libraries.options)}

    async def _stress(self, arguments: Sequence[Any]) -> Json | None:
        buffer, source = self.solutions.named_in(arguments)
        named = {
            kind: path for index, kind in enumerate(("gen", "brute"), 1) if (path := text_argument(arguments, index))
        }
        if not named and not self.solutions.helpers(source).keys() & {"gen", "brute", "interactor"}:
            return await self._create_helpers(buffer, source)
        flags = [f"--{kind}={path}" for kind, path in named.items()]
        return await self._run(buffer, source, ["stress", *flags], [source.parent / path for path in named.values()])

    async def _create_helpers(self, buffer: Buffer, source: Path) -> Json:
        from kyopro.problem.helpers import passed_over
        from kyopro.problem.new_helpers import new_helper

        await self.solutions.await_saving(buffer, ())
        settings = self.solutions.settings(source)
        notes = [passed_over(source, "gen", settings), passed_over(source, "brute", settings)]
        generator, brute = new_helper(source, "gen", settings), new_helper(source, "brute", settings)
        self.solutions.tell_changed(buffer)
        for helper in (brute,) if generator.is_ready else (generator, brute):
            await self.solutions.open_helper(helper)
        notes += [] if generator.is_ready else [f"{generator.path.name}: {generator.remark}"]
        summary = f"wrote {generator.path.name} and {brute.path.name}; finish the brute force, then stress again"
        return {"created": [str(generator.path), str(brute.path)]} | self.solutions.done(
            "; ".join(filter(None, [summary, *notes]))
        )

    async def _stress_max(self, arguments: Sequence[Any]) -> Json | None:
        return await self._run(*self.solutions.named_in(arguments), ["stress", "--max"])

    def _cancel(self, arguments: Sequence[Any]) -> None:
        name = text_argument(arguments, 0)
        for uri in [self.solutions.require(name)[0].uri] if name else list(self._runs):
            self._stop(uri)

    async def close(self) -> None:
        for uri in list(self._runs):
            self._stop(uri)
        self._ahead.stop()
        await self.children.close()

    def _stop(self, uri: str) -> None:
        if run := self._runs.pop(uri, None):
            run.cancel()

    def _saved(self, buffer: Buffer) -> None:
        """A folder's kyopro.toml starts nothing by itself: the user must want the run, and it may name no command."""
        source = buffer.path
        if not source or not self.solutions.settings(source).test_on_save or buffer.uri in self._verdicts:
            return
        own = load_settings(source.parent, {**self.session.libraries.options, "folder_settings": False}).settings
        is_wanted = own.test_on_save or self.solutions.was_used(source)
        if not is_wanted or self.solutions.find(buffer.uri) != source or not find_cases(source):
            return
        if own.languages == self.solutions.settings(source).languages:
            self.session.in_background(self._run(buffer, source, ["test"], unasked=True))
        else:
            self.session.libraries.warn_once("a save runs no tests here, as this folder's kyopro.toml names commands")

    async def _run(
        self, buffer: Buffer, source: Path, words: list[str], named: Sequence[Path] = (), unasked: bool = False
    ) -> Json | None:
        """Returns once the verdict is known. A new run of a file takes the place of its old one."""
        self._stop(buffer.uri)
        verdict: asyncio.Future[Json | None] = asyncio.get_running_loop().create_future()
        if not unasked:
            self._verdicts[buffer.uri] = verdict
        about = {"uri": buffer.uri, "kind": words[0], "unasked": unasked}
        run = self._runs[buffer.uri] = asyncio.create_task(self._follow(buffer, source, words, named, about, verdict))
        self.session.in_background(_settle(run, verdict))
        report = None
        try:
            report = await verdict
        finally:
            if not report:
                run.cancel()
            if self._verdicts.get(buffer.uri) is verdict:
                del self._verdicts[buffer.uri]
            self.session.connection.tell("kyopro/runFinished", about | {"report": report})
            if words[0] == "stress":
                self.solutions.tell_changed(buffer)
        return report

    async def _follow(
        self,
        buffer: Buffer,
        source: Path,
        words: list[str],
        named: Sequence[Path],
        about: Json,
        verdict: asyncio.Future[Json | None],
    ) -> None:
        helpers = [
            path
            for kind, path in self.solutions.helpers(source).items()
            if words[0] == "stress" or kind not in ("gen", "brute")
        ]
        await self.solutions.await_saving(buffer, [*helpers, *named])
        lines = buffer.wire.lines
        progress = WorkProgress(self.session, f"{os.urandom(4).hex()} {buffer.uri}")
        await progress.begin(f"kyopro {words[0]} {source.name}")
        run = self.children.told_by([*words, "--", str(source)], source.parent, self.session.libraries.options)
        try:
            await self._ahead.give_way(buffer)
            async with aclosing(run):
                async for told in run:
                    if told.get("event") not in (None, "verdict"):
                        self.session.connection.tell("kyopro/runEvent", about | {"event": told})
                        progress.report(told["status"])
                        continue
                    progress.end()
                    report = with_unexpanded_shorthand(told.get("report", told), self.session, buffer)
                    self._show(buffer, source, lines, cattrs.structure(report, Report), is_first=not verdict.done())
                    if not verdict.done():
                        verdict.set_result(report)
        finally:
            progress.end()
        self.children.prepare()

    def _show(self, buffer: Buffer, source: Path, lines: Sequence[str], report: Report, is_first: bool) -> None:
        if buffer.wire.lines is lines:
            found = diagnostics_of(report, source, lines)
            self.diagnostics.compiler_diagnostics[buffer.uri] = lines, list(map(buffer.wire.diagnostic, found))
            self.diagnostics.publish(buffer)
        if not self.solutions.has_plugin:
            page = write_page(source, report)
            if is_first:
                self.session.in_background(announce(self.session, page, report))


async def _settle(run: asyncio.Task[None], verdict: asyncio.Future[Json | None]) -> None:
    """Ends the wait for a verdict that never came. A failure after the verdict is shown by itself."""
    await asyncio.wait([run])
    error = None if run.cancelled() else run.exception()
    if error and verdict.done():
        raise error
    if error:
        verdict.set_exception(error)
    elif not verdict.done():
        verdict.set_result(None)
