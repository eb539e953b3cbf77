"""Scoring a heuristic solution from the editor, and showing its kept runs."""

from __future__ import annotations

import asyncio
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from lsprotocol import types

from kyopro.base.errors import UsageError
from kyopro.editing.command_arguments import text_argument
from kyopro.editing.protocol import Json
from kyopro.problem.details import OBJECTIVES, Objective, save_objective
from kyopro.problem.solution import Solution
from kyopro.process.runner import Runner
from kyopro.server.buffers import uri_of
from kyopro.server.runs import Runs
from kyopro.server.session import INFO

if TYPE_CHECKING:  # Scoring is imported when it is first used, so that the server starts sooner.
    from kyopro.runs.scores.history import History
    from kyopro.runs.scores.kept import KeptRun

_ANSWERS: dict[str, Objective] = {"Higher is better": "max", "Lower is better": "min"}


class ScoreCommands:
    def __init__(self, runs: Runs) -> None:
        self.runs, self.solutions, self.session = runs, runs.solutions, runs.session
        self.session.command("kyopro.score", self._score)
        self.session.command("kyopro.showScores", self._show)
        self.session.command("kyopro.scorePage", self._page)
        self.session.command("kyopro.scoreSeed", self._seed)

    async def _score(self, arguments: Sequence[Any]) -> Json | None:
        from kyopro.runs.kinds.score import Score
        from kyopro.runs.scores.contest import read_seed_range, stated_objective

        buffer, source = self.solutions.named_in(arguments)
        seeds, name, objective = (text_argument(arguments, index) or "" for index in (1, 2, 3))
        kind, solution = Score(read_seed_range(seeds) if seeds else None, name), self.solutions.at(source)
        if objective or not stated_objective(solution):
            save_objective(solution.home, await self._objective(objective))
        return await self.runs.run(buffer, source, kind)

    async def _objective(self, given: str) -> Objective:
        if not given:
            actions = [{"title": title} for title in _ANSWERS]
            question = {"type": INFO, "message": "kyopro: is a higher or a lower score better?", "actions": actions}
            answer = await self.session.connection.ask(types.WINDOW_SHOW_MESSAGE_REQUEST, question)
            given = _ANSWERS.get(answer.get("title", ""), "") if isinstance(answer, dict) else ""
        if objective := next((it for it in OBJECTIVES if it == given), None):
            return objective
        raise UsageError(
            "nothing was scored, since kyopro must first be told whether a higher or a lower score is better"
        )

    async def _kept(self, arguments: Sequence[Any]) -> tuple[Solution, History, KeptRun]:
        from kyopro.runs.scores.history import History

        solution = self.solutions.at(self.solutions.named_in(arguments)[1])
        history = await asyncio.to_thread(History, solution)
        return solution, history, history.named(text_argument(arguments, 1) or "")

    async def _show(self, arguments: Sequence[Any]) -> Json:
        from kyopro.runs.scores.page import write_page

        path = await asyncio.to_thread(write_page, *await self._kept(arguments))
        if not await self.session.show_document({"uri": uri_of(path), "external": True}):
            self.session.show(f"open {path} in a browser")
        return {"path": str(path)}

    async def _page(self, arguments: Sequence[Any]) -> Json:
        from kyopro.runs.scores.page import page_of

        return {"html": await asyncio.to_thread(page_of, *await self._kept(arguments))}

    async def _seed(self, arguments: Sequence[Any]) -> Json:
        from kyopro.runs.scores.page import seed_view
        from kyopro.runs.scores.tools import Tools

        solution, _, run = await self._kept(arguments)
        name = text_argument(arguments, 2)

        def draw() -> Json:
            if not (seed := next((it for it in run.seeds if it.name == name), None)):
                raise UsageError(f"{run.title} has no seed named {name}")
            with Runner(measure_memory=False) as runner:
                return seed_view(Tools(solution), runner, run, seed)

        return await asyncio.to_thread(draw)
