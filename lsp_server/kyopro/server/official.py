"""Running a judge's official tests from the editor."""

from __future__ import annotations

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from kyopro.base.errors import UsageError
from kyopro.editing.command_arguments import text_argument
from kyopro.editing.protocol import Json
from kyopro.runs.options import Options
from kyopro.server.buffers import path_of
from kyopro.server.results import OFFICIAL
from kyopro.server.runs import Runs


class OfficialCommand:
    def __init__(self, runs: Runs) -> None:
        self.runs = runs
        runs.session.command("kyopro.testOfficial", self._test)

    async def _test(self, arguments: Sequence[Any]) -> Json | None:
        from kyopro.runs.kinds.test import Test

        runs = self.runs
        buffer, source = runs.solutions.named_in(arguments)
        state = runs.states.of(source)
        if name := text_argument(arguments, 1):
            given = path_of(name) if name.startswith("file:") else None
            path = Path(os.path.abspath(given or source.parent / os.path.expanduser(name)))
        elif state.official_tests:
            path = state.official_tests
        else:
            raise UsageError("name the zip or the folder that holds the official tests")
        if path != state.official_tests:
            # The earlier tests may have been another problem's, so their failure must not stand.
            state.official_tests = path
            runs.states.forget(state, OFFICIAL)
        return await runs.run(buffer, source, Test(), Options(directory=path), name=OFFICIAL)
