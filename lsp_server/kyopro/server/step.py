"""Preparing a case for the editor's debugger. The plugin starts the debugger, since only it knows the adapters."""

from __future__ import annotations

import shlex
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from kyopro.editing.command_arguments import counted_from_one, text_argument
from kyopro.editing.protocol import Json
from kyopro.problem.cases import chosen_cases
from kyopro.runs.options import Options
from kyopro.runs.report import PASSING, CaseResult
from kyopro.server.buffers import Buffer
from kyopro.server.runs import Runs


class StepCommand:
    def __init__(self, runs: Runs) -> None:
        self.runs = runs
        runs.session.command("kyopro.step", self._step)

    async def _step(self, arguments: Sequence[Any]) -> Json | None:
        from kyopro.runs.kinds.step import Stepping, no_debugger

        runs = self.runs
        buffer, source = runs.solutions.named_in(arguments)
        solution, case = runs.solutions.at(source), text_argument(arguments, 1) or ""
        lines = tuple(counted_from_one(line) + 1 for line in arguments[2:])
        names = [it.name for it in chosen_cases(solution.cases, [case] if case else [])]
        if solution.is_interactive or not names:
            case = ""
        elif not (case := names[0] if len(names) == 1 else await self._first_failing(buffer, source, names)):
            return None
        kind = Stepping(case, lines, for_editor=True)
        report = await runs.run(buffer, source, kind, Options(debug=True, explained=()))
        if not report or "session" not in report:
            return None
        runs.states.forget(runs.states.of(source), kind.name)
        if not report["adapters"]:
            raise no_debugger(solution)
        words = ["step", *(f"--break={line}" for line in lines), "--", str(source), *filter(None, [case])]
        runs.solutions.done(f"in a terminal, run: {shlex.join(['kyopro', *words])}")
        return {
            "case": case,
            "title": f"{source.name} on {case or 'a typed input'}",
            "source": report["session"]["source"],
            "pasted": report["session"]["pasted"],
            "adapters": report["adapters"],
            "terminal": runs.in_terminal(source, *words),
        }

    async def _first_failing(self, buffer: Buffer, source: Path, names: list[str]) -> str:
        """The first case that fails, or else the first. The name is empty if the test was stopped or could not run."""
        from kyopro.runs.kinds.test import Test

        state = self.runs.states.of(source)

        def results() -> list[CaseResult]:
            return list(filter(None, map(state.results.current_result, names)))

        state.survey()
        if len(results()) < len(names) and all(it.verdict in PASSING for it in results()):
            report = await self.runs.run(buffer, source, Test(), Options(explained=()))
            if not report or not report["cases"]:
                return ""
        return next((it.name for it in results() if it.verdict not in PASSING), names[0])
