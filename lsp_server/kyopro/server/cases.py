"""A solution's cases and helpers in the editor: listing them, changing them, and the code lenses."""

from collections.abc import Sequence
from typing import Any, NotRequired

from lsprotocol import types

from kyopro.base.errors import KyoproError, UsageError
from kyopro.editing.command_arguments import text_argument
from kyopro.editing.protocol import Json
from kyopro.problem import case_edits
from kyopro.problem.case_text import shortened
from kyopro.problem.cases import Case, add_case, case_folder, find_cases, find_problem
from kyopro.problem.details import read_tolerance, save_tolerance
from kyopro.problem.helpers import ROLES
from kyopro.server.buffers import Buffer, uri_of
from kyopro.server.params import UriParams
from kyopro.server.solutions import Solutions

_SHOWN_BYTES = 8192


class CasesParams(UriParams):
    texts: NotRequired[bool]


class Cases:
    def __init__(self, solutions: Solutions) -> None:
        self.solutions = solutions
        self.session = session = solutions.session
        session.command("kyopro.addCase", self._add)
        session.command("kyopro.editCase", self._edit)
        session.command("kyopro.deleteCase", self._delete)
        session.command("kyopro.acceptOutput", self._accept)
        session.command("kyopro.extractTest", self._extract)
        session.command("kyopro.setTolerance", self._set_tolerance)
        session.command("kyopro.new", self._new)
        session.request("kyopro/cases", CasesParams, self._list)
        session.feature(types.TEXT_DOCUMENT_CODE_LENS, self._lenses)

    def _changed(self, buffer: Buffer, summary: str) -> Json:
        self.solutions.tell_changed(buffer)
        return self.solutions.done(summary)

    async def _add(self, arguments: Sequence[Any]) -> Json:
        buffer, source = self.solutions.named_in(arguments)
        given, expected = _bytes(arguments, 1), _bytes(arguments, 2)
        case = add_case(source, given or b"", b"" if given is None else expected)
        self.solutions.tell_changed(buffer)
        for path in reversed(case.paths) if given is None else ():
            await self.session.open(path)
        return _described(case)

    def _edit(self, arguments: Sequence[Any]) -> Json:
        buffer, source = self.solutions.named_in(arguments)
        return self._changed(
            buffer, case_edits.edit_case(source, _name(arguments), _bytes(arguments, 2), _bytes(arguments, 3))
        )

    def _delete(self, arguments: Sequence[Any]) -> Json:
        buffer, source = self.solutions.named_in(arguments)
        return self._changed(buffer, case_edits.delete_case(source, _name(arguments)))

    def _accept(self, arguments: Sequence[Any]) -> Json:
        buffer, source = self.solutions.named_in(arguments)
        return self._changed(
            buffer, case_edits.accept_output(source, _name(arguments), self.solutions.settings(source))
        )

    def _extract(self, arguments: Sequence[Any]) -> Json:
        buffer, source = self.solutions.named_in(arguments)
        case = case_edits.extract_test(source, _name(arguments), self.solutions.settings(source).encoding)
        return _described(case) | self._changed(buffer, f"saved as {case.name}")

    def _set_tolerance(self, arguments: Sequence[Any]) -> Json:
        buffer, source = self.solutions.named_in(arguments)
        tolerance = read_tolerance(str(arguments[1]) if len(arguments) > 1 else "")
        return self._changed(buffer, save_tolerance(case_folder(source), tolerance))

    async def _new(self, arguments: Sequence[Any]) -> Json:
        from kyopro.problem.new_helpers import new_helper

        buffer, source = self.solutions.named_in(arguments)
        kind = next((it for it in ROLES if it == text_argument(arguments, 1)), None)
        if not kind:
            raise UsageError(f"argument 2 must be one of {', '.join(ROLES)}")
        await self.solutions.await_saving(buffer, ())
        helper = new_helper(source, kind, self.solutions.settings(source))
        await self.solutions.open_helper(helper)
        return {"path": str(helper.path)} | self._changed(buffer, f"{helper.path.name}: {helper.remark}")

    def _list(self, params: CasesParams) -> Json | None:
        from kyopro.problem.receiving.contests import contest_of

        if not (source := self.solutions.find(params["uri"])):
            return None
        buffer, problem, cases = self.session.buffer(uri_of(source)), find_problem(source), find_cases(source)
        helpers, encoding = self.solutions.helpers(source), self.solutions.settings(source).encoding
        reads = [
            source,
            *self.solutions.dependencies(buffer),
            *helpers.values(),
            *(it for case in cases for it in case.paths),
        ]
        return {
            "solution": buffer.uri,
            "name": problem.name or source.stem,
            "url": problem.url or None,
            "cases": [_described(case) | (_texts(case, encoding) if params.get("texts") else {}) for case in cases],
            "helpers": {kind: str(path) for kind, path in helpers.items()},
            "reads": list(dict.fromkeys(map(str, reads))),
            "problems": [{"name": name, "uri": uri_of(path)} for name, path in contest_of(source)],
        }

    def _lenses(self, params: types.CodeLensParams) -> list[Json]:
        """On `main`, or on the first line of a script. A helper's are those of its solution."""
        buffer = self.session.buffers.find(params.text_document.uri)
        if not buffer or not buffer.path or not buffer.language.syntax:
            return []
        try:
            solution = self.solutions.find(buffer.uri) or buffer.path
            count, url = len(find_cases(solution)), find_problem(solution).url
        except KyoproError:
            solution, count, url = buffer.path, 0, ""
        source = self.session.document(buffer).source
        is_program = next(source.lines_with(buffer.language.entry_point), None) is not None
        if not is_program and not count:
            return []
        commands = {f"Run {count} test{'s' * (count != 1)}": "kyopro.test"} if count else {}
        commands |= {"Add case": "kyopro.addCase", "Stress": "kyopro.stress"}
        if solution == buffer.path:
            commands |= (
                {"Bundle, copy and open": "kyopro.bundleAndOpen"} if url else {"Bundle and copy": "kyopro.bundle"}
            )
        start = {"line": next(source.lines_with("main"), 0), "character": 0}
        return [
            {
                "range": {"start": start, "end": start},
                "command": {"title": title, "command": name, "arguments": [buffer.uri]},
            }
            for title, name in commands.items()
        ]


def _name(arguments: Sequence[Any]) -> str:
    if not (name := text_argument(arguments, 1)):
        raise UsageError("argument 2 must be the name of a case")
    return name


def _bytes(arguments: Sequence[Any], index: int) -> bytes | None:
    text = text_argument(arguments, index)
    return None if text is None else text.encode("utf-8", "replace")


def _described(case: Case) -> Json:
    expected = str(case.expected_path) if case.expected_path else None
    return {
        "name": case.name,
        "inputPath": str(case.input_path),
        "expectedPath": expected,
        "editable": case.is_editable,
    }


def _texts(case: Case, encoding: str) -> Json:
    given, expected = case.read_input(encoding), case.read_expected(encoding)
    texts = [None if it is None else shortened(it, _SHOWN_BYTES) for it in (given, expected)]
    # Saving a text that is not the file's own would lose the rest.
    is_whole = [None if it is None else it.encode() for it in texts] == [given, expected]
    return {"input": texts[0], "expected": texts[1], "shortened": not is_whole}
