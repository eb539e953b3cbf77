"""A solution's test cases in the editor: listing them, adding one, and the code lenses."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from lsprotocol import types

from kyopro.assist.command_arguments import text_argument
from kyopro.assist.protocol import Json
from kyopro.errors import KyoproError
from kyopro.server.session import Session


class Cases:
    def __init__(self, session: Session) -> None:
        self.session = session
        self._prepared: set[str] = set()
        session.command("kyopro.addCase", self._add)
        session.feature("kyopro/cases", self._list)
        session.feature(types.TEXT_DOCUMENT_CODE_LENS, self._lenses)

    async def _add(self, arguments: Sequence[Any]) -> Json:
        from kyopro.judge.cases import add_case

        _, source = self.session.saved_file(text_argument(arguments, 0))
        given, expected = text_argument(arguments, 1), text_argument(arguments, 2)
        has_expected = given is None or expected is not None
        case = add_case(source, (given or "").encode(), (expected or "").encode() if has_expected else None)
        if given is None:
            for path in filter(None, (case.expected_path, case.input_path)):
                await self.session.open(path)
        self.session.refresh_lenses()
        return _described(case.name, case.input_path, case.expected_path)

    def _list(self, params: Json) -> Json:
        from kyopro.judge.cases import find_cases, find_problem

        _, source = self.session.saved_file(params["uri"])
        cases = [_described(case.name, case.input_path, case.expected_path) for case in find_cases(source)]
        return {"cases": cases, "url": find_problem(source).url or None}

    def _lenses(self, params: types.CodeLensParams) -> list[Json]:
        """On `main`, or on the first line of a script."""
        buffer = self.session.buffers.find(params.text_document.uri)
        if not buffer or not buffer.path or buffer.language == "text":
            return []
        try:
            known = self._list({"uri": buffer.uri})
        except KyoproError:
            known = {"cases": [], "url": None}
        source = self.session.document(buffer).source
        is_solution = next(source.lines_with("input" if buffer.language == "python" else "main"), None) is not None
        if not is_solution and not known["cases"]:
            return []
        line = next(source.lines_with("main"), 0)
        count = len(known["cases"])
        if count and buffer.uri not in self._prepared:
            self._prepared.add(buffer.uri)
            self.session.in_background(self._precompile(buffer.uri))
        commands = {f"Run {count} test{'s' * (count != 1)}": "kyopro.test"} if count else {}
        commands |= {"Add case": "kyopro.addCase", "Stress": "kyopro.stress"}
        commands |= (
            {"Bundle, copy and open": "kyopro.bundleAndOpen"} if known["url"] else {"Bundle and copy": "kyopro.bundle"}
        )
        start = {"line": line, "character": 0}
        return [
            {
                "range": {"start": start, "end": start},
                "command": {"title": title, "command": name, "arguments": [buffer.uri]},
            }
            for title, name in commands.items()
        ]

    async def _precompile(self, uri: str) -> None:
        """The header is ready by the time that the solution is written."""
        from kyopro.toolchain.building import precompile_for

        _, source = self.session.saved_file(uri)
        with suppress(KyoproError, OSError):
            await asyncio.to_thread(precompile_for, source, self.session.libraries.settings_for(source.parent))


def _described(name: str, input_path: Path, expected_path: Path | None) -> Json:
    return {"name": name, "inputPath": str(input_path), "expectedPath": str(expected_path) if expected_path else None}
