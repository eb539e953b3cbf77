"""Tests and stress tests from the editor: starting, following and cancelling them."""

from __future__ import annotations

import asyncio
import json
import os
import shlex
import tempfile
from collections.abc import Callable, Sequence
from contextlib import aclosing, suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from lsprotocol import types

from kyopro.base.errors import KyoproError
from kyopro.base.settings import OPTIONS_VARIABLE, load_settings
from kyopro.editing.command_arguments import text_argument
from kyopro.editing.protocol import Json
from kyopro.problem.cases import find_cases
from kyopro.problem.helpers import HelperKind, passed_over
from kyopro.problem.solution import Solution
from kyopro.runs.options import Options
from kyopro.runs.protocol import events
from kyopro.runs.report import Report
from kyopro.server.buffers import Buffer
from kyopro.server.build_ahead import BuildAhead
from kyopro.server.children import PYTHON, Children
from kyopro.server.diagnostics import Diagnostics
from kyopro.server.results import LARGEST, Run
from kyopro.server.run_display import WorkProgress, announce, diagnostics_of, write_page
from kyopro.server.snapshots import sent_json
from kyopro.server.state import State
from kyopro.server.states import States

if TYPE_CHECKING:  # The run machine is imported with the first run, so that the server starts sooner.
    from kyopro.runs.machine import Kind, RunRequest

_USUAL = Options()
_STRESS_HELPERS: tuple[HelperKind, ...] = ("gen", "brute")


class _Going(NamedTuple):
    """A run that has been started, and what the server follows it with."""

    buffer: Buffer
    request: RunRequest
    state: State
    run: Run
    verdict: asyncio.Future[Json | None]


class Runs:
    def __init__(self, states: States, diagnostics: Diagnostics) -> None:
        self.states, self.diagnostics = states, diagnostics
        self.solutions = solutions = states.solutions
        self.session = session = solutions.session
        self.children = Children()
        self._ahead = BuildAhead(solutions, self.children)
        self._runs: dict[str, asyncio.Task[None]] = {}
        """The runs by their source's URI. A run's progress token ends with that URI too."""
        self._verdicts: dict[str, asyncio.Future[Json | None]] = {}
        """The verdicts that the user is waiting for."""
        self.on_cancelled: list[Callable[[str | None], None]] = []
        """These are called when the user stops a source's run, with its URI, or all runs, with None."""
        session.command("kyopro.test", partial(self._test, False))
        session.command("kyopro.debug", partial(self._test, True))
        session.command("kyopro.run", self._by_hand)
        session.command("kyopro.stress", self._stress)
        session.command("kyopro.stressMax", self._stress_max)
        session.command("kyopro.cancel", self._cancel)
        session.notification(
            types.WINDOW_WORK_DONE_PROGRESS_CANCEL, lambda it: self._give_up(str(it.token).partition(" ")[2])
        )
        session.on_closed.append(lambda buffer: self._give_up(buffer.uri))
        session.on_saved.append(self._saved)

    async def _test(self, debug: bool, arguments: Sequence[Any]) -> Json | None:
        from kyopro.runs.kinds.test import Test

        names = tuple(str(text_argument(arguments, index)) for index in range(1, len(arguments)))
        return await self.run(*self.solutions.named_in(arguments), Test(names), Options(debug=debug))

    async def _by_hand(self, arguments: Sequence[Any]) -> Json | None:
        from kyopro.runs.kinds.test import Test

        buffer, source = self.solutions.named_in(arguments)
        if (given := text_argument(arguments, 1)) is not None:
            with tempfile.TemporaryDirectory() as folder:
                Path(folder, "input.in").write_bytes(given.encode("utf-8", "replace"))
                return await self.run(buffer, source, Test(), Options(directory=Path(folder)), name="input")
        await self.solutions.await_saving(self.solutions.sources(buffer))
        self.solutions.done(f"in a terminal, run: {shlex.join(['kyopro', 'run', str(source)])}")
        return self.in_terminal(source, "run", str(source))

    def in_terminal(self, source: Path, *arguments: str) -> Json:
        """How an editor's terminal runs one of kyopro's commands with the editor's settings."""
        return {
            "command": [*PYTHON, "-m", "kyopro", *arguments],
            "cwd": str(source.parent),
            "env": {OPTIONS_VARIABLE: json.dumps(self.session.libraries.options)},
        }

    async def _stress(self, arguments: Sequence[Any]) -> Json | None:
        from kyopro.runs.kinds.stress import Stress

        buffer, source = self.solutions.named_in(arguments)
        solution = self.solutions.at(source)
        generator, brute = (solution.beside(text_argument(arguments, index) or "") for index in (1, 2))
        if not (generator or brute) and (request := await self._ask_for_brute(buffer, solution)):
            return request
        return await self.run(buffer, source, Stress(generator, brute), named=list(filter(None, (generator, brute))))

    async def _ask_for_brute(self, buffer: Buffer, solution: Solution) -> Json | None:
        """If nothing could judge the answers yet, open a brute force for the user to finish."""
        from kyopro.problem.new_helpers import lacks_brute, new_helper

        await self.solutions.await_saving([path for kind, path in solution.helpers.items() if kind == "brute"])
        if not lacks_brute(solution):
            return None
        await self.solutions.await_saving([solution.source])
        session, missing = self.session, [kind for kind in _STRESS_HELPERS if kind not in solution.helpers]
        notes = [passed_over(solution.source, kind, solution.settings) for kind in missing]
        written = {kind: new_helper(solution, kind) for kind in missing}
        brute = written["brute"].path if "brute" in written else solution.helpers["brute"]
        self.states.of(solution.source).unfinished_brute = brute
        self.solutions.tell_changed(buffer)
        if (generator := written.get("gen")) and not generator.is_ready:
            notes.append(f"{generator.path.name}: {generator.remark}")
            await session.open(generator.path)
        await session.open(brute, session.start_of_work(brute))
        summary = f"{brute.name} is a copy of the solution: turn it into a brute force, then stress again"
        done = self.solutions.done("; ".join(filter(None, [summary, *notes])))
        return {"created": [str(it.path) for it in written.values()]} | done

    async def _stress_max(self, arguments: Sequence[Any]) -> Json | None:
        from kyopro.runs.kinds.largest import Largest

        return await self.run(*self.solutions.named_in(arguments), Largest(), name=LARGEST)

    def _cancel(self, arguments: Sequence[Any]) -> None:
        name = text_argument(arguments, 0)
        self._give_up(self.solutions.require(name)[0].uri if name else None)

    def _give_up(self, named: str | None) -> None:
        for uri in list(self._runs) if named is None else [named]:
            self._stop(uri)
        for callback in self.on_cancelled:
            callback(named)

    async def close(self) -> None:
        self._give_up(None)
        self._ahead.stop()
        await self.children.close()

    def _stop(self, uri: str) -> None:
        if run := self._runs.pop(uri, None):
            run.cancel()

    def _saved(self, buffer: Buffer) -> None:
        """Test on save, if the user wants that. A folder's kyopro.toml may not start a run, or name its commands."""
        source = buffer.path
        if not source or not self.solutions.settings(source).test_on_save or buffer.uri in self._verdicts:
            return
        own = load_settings(source.parent, {**self.session.libraries.options, "folder_settings": False}).settings
        is_wanted = own.test_on_save or self.solutions.was_used(source)
        if not is_wanted or self.solutions.find(buffer.uri) != source or not find_cases(source):
            return
        if own.languages == self.solutions.settings(source).languages:
            from kyopro.runs.kinds.test import Test

            self.session.in_background(self.run(buffer, source, Test(), unasked=True))
        else:
            self.session.libraries.warn_once("a save runs no tests here, as this folder's kyopro.toml names commands")

    async def run(
        self,
        buffer: Buffer,
        source: Path,
        kind: Kind,
        options: Options = _USUAL,
        named: Sequence[Path] = (),
        name: str = "",
        unasked: bool = False,
    ) -> Json | None:
        """Return the report once the verdict is known. A new run of a file takes the place of its old one.

        `named` are the helpers that the user named. `name` is a key of `RUN_NAMES`, and by default that of the kind.
        """
        from kyopro.runs.machine import RunRequest

        self._stop(buffer.uri)
        solution = self.solutions.at(source)
        request = RunRequest(kind, source, solution.settings, options)
        state, run = self.states.begin(source, name or kind.name, options.debug, unasked)
        going = _Going(buffer, request, state, run, asyncio.get_running_loop().create_future())
        if not unasked:
            self._verdicts[buffer.uri] = going.verdict
        task = self._runs[buffer.uri] = asyncio.create_task(self._follow(going, solution, named))
        self.session.in_background(_settle(task, going.verdict))
        report = None
        try:
            report = await going.verdict
        finally:
            if not report:
                task.cancel()
            if self._verdicts.get(buffer.uri) is going.verdict:
                del self._verdicts[buffer.uri]
            self.states.end(state, run)
            self._tell("kyopro/runFinished", going, {"report": report})
            if kind.uses_generator:
                self.solutions.tell_changed(buffer)
        return report

    def _tell(self, method: str, going: _Going, news: Json) -> None:
        if not self.states.are_wanted:
            about = {"uri": going.buffer.uri, "kind": going.request.kind.name, "unasked": going.run.is_unasked}
            self.session.connection.tell(method, about | news)

    async def _follow(self, going: _Going, solution: Solution, named: Sequence[Path]) -> None:
        buffer, request, state, run, verdict = going
        source, unused = solution.source, () if request.kind.uses_generator else _STRESS_HELPERS
        with suppress(KyoproError):  # The run itself reports a damaged problem.json.
            named = [*named, *(path for kind, path in solution.helpers.items() if kind not in unused)]
        # A plugin that takes states has saved the sources. If the user types on, it shows the results as outdated.
        sources = [] if self.states.are_wanted else self.solutions.sources(buffer)
        await self.solutions.await_saving([*sources, *named])
        lines = buffer.wire.lines if self.solutions.other_text_on_disk(source) is None else ()
        state.start(run)
        progress = WorkProgress(self.session, f"{os.urandom(4).hex()} {buffer.uri}")
        await progress.begin(f"kyopro {request.kind.name} {source.name}")
        reports = self.children.reports(request, source.parent)
        earlier = None
        try:
            await self._ahead.give_way(buffer)
            async with aclosing(reports):
                async for report in reports:
                    for event in () if self.states.are_wanted else events(earlier, report):
                        if event["event"] != "verdict":
                            self._tell("kyopro/runEvent", going, {"event": event})
                    earlier = report
                    self.states.take(state, run, report)
                    if not report.is_settled:
                        progress.report(report.status)
                        continue
                    progress.end()
                    self._show(buffer, source, lines, report, is_first=not verdict.done())
                    if not verdict.done():
                        verdict.set_result(sent_json(run, report))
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
    """When the run ends, end any wait for its verdict. An error after the verdict is raised, and so gets shown."""
    await asyncio.wait([run])
    error = None if run.cancelled() else run.exception()
    if error and verdict.done():
        raise error
    if error:
        verdict.set_exception(error)
    elif not verdict.done():
        verdict.set_result(None)
