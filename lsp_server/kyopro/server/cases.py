"""A solution's cases and helpers in the editor: listing them, changing them, and the code lenses."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NotRequired

from lsprotocol import types

from kyopro.base.errors import KyoproError, UsageError
from kyopro.editing.command_arguments import text_argument
from kyopro.editing.protocol import Json
from kyopro.problem import case_edits
from kyopro.problem.accepted import accepted_outputs
from kyopro.problem.case_text import shortened
from kyopro.problem.cases import Case, add_case
from kyopro.problem.details import read_tolerance, save_ignore_case, save_tolerance
from kyopro.problem.helpers import ROLES
from kyopro.problem.solution import Solution
from kyopro.server.buffers import Buffer, uri_of
from kyopro.server.params import UriParams
from kyopro.server.solutions import Solutions


class CasesParams(UriParams):
    texts: NotRequired[bool]


class Cases:
    def __init__(self, solutions: Solutions) -> None:
        self.solutions = solutions
        self.session = session = solutions.session
        session.command("kyopro.addCase", self._add)
        session.command("kyopro.editCase", self._edit)
        session.command("kyopro.deleteCase", partial(self._change, case_edits.delete_case))
        session.command("kyopro.acceptOutput", partial(self._change, case_edits.accept_output))
        session.command("kyopro.unacceptOutput", partial(self._change, case_edits.unaccept_output))
        session.command("kyopro.ignoreCase", self._ignore_case)
        session.command("kyopro.extractTest", self._extract)
        session.command("kyopro.setTolerance", self._set_tolerance)
        session.command("kyopro.new", self._new)
        session.request("kyopro/cases", CasesParams, self._list)
        session.feature(types.TEXT_DOCUMENT_CODE_LENS, self._lenses)

    def _named_in(self, arguments: Sequence[Any]) -> tuple[Buffer, Solution]:
        buffer, source = self.solutions.named_in(arguments)
        return buffer, self.solutions.at(source)

    def _changed(self, buffer: Buffer, summary: str) -> Json:
        self.solutions.tell_changed(buffer)
        return self.solutions.done(summary)

    async def _add(self, arguments: Sequence[Any]) -> Json:
        buffer, solution = self._named_in(arguments)
        given, expected = _bytes(arguments, 1), _bytes(arguments, 2)
        case = add_case(solution.source, given or b"", b"" if given is None else expected)
        self.solutions.tell_changed(buffer)
        for path in reversed(case.paths) if given is None else ():
            await self.session.open(path)
        return _described(solution, case)

    def _edit(self, arguments: Sequence[Any]) -> Json:
        buffer, solution = self._named_in(arguments)
        summary = case_edits.edit_case(solution, _name(arguments), _bytes(arguments, 2), _bytes(arguments, 3))
        return self._changed(buffer, summary)

    def _change(self, change: Callable[[Solution, str], str], arguments: Sequence[Any]) -> Json:
        buffer, solution = self._named_in(arguments)
        return self._changed(buffer, change(solution, _name(arguments)))

    def _extract(self, arguments: Sequence[Any]) -> Json:
        buffer, solution = self._named_in(arguments)
        case = case_edits.extract_test(solution, _name(arguments))
        return _described(solution, case) | self._changed(buffer, f"saved as {case.name}")

    def _set_tolerance(self, arguments: Sequence[Any]) -> Json:
        buffer, solution = self._named_in(arguments)
        value = str(arguments[1]) if len(arguments) > 1 else ""
        return self._changed(buffer, save_tolerance(solution.home, None if value == "none" else read_tolerance(value)))

    def _ignore_case(self, arguments: Sequence[Any]) -> Json:
        buffer, solution = self._named_in(arguments)
        if (switch := text_argument(arguments, 1) or "on") not in ("on", "off"):
            raise UsageError("argument 2 must be on or off")
        return self._changed(buffer, save_ignore_case(solution.home, switch == "on"))

    async def _new(self, arguments: Sequence[Any]) -> Json:
        from kyopro.problem.new_helpers import new_helper

        buffer, solution = self._named_in(arguments)
        kind = next((it for it in ROLES if it == text_argument(arguments, 1)), None)
        if not kind:
            raise UsageError(f"argument 2 must be one of {', '.join(ROLES)}")
        await self.solutions.await_saving(buffer, ())
        helper = new_helper(solution, kind)
        await self.solutions.open_helper(helper)
        return {"path": str(helper.path)} | self._changed(buffer, f"{helper.path.name}: {helper.remark}")

    def _list(self, params: CasesParams) -> Json | None:
        from kyopro.problem.receiving.contests import contest_of

        if not (source := self.solutions.find(params["uri"])):
            return None
        buffer, solution = self.session.buffer(uri_of(source)), self.solutions.at(source)
        problem, cases, helpers = solution.problem, solution.cases, solution.helpers
        reads = [source, *self.solutions.dependencies(buffer), *helpers.values()]
        reads += [path for case in cases for path in case.paths]
        return {
            "solution": buffer.uri,
            "name": problem.name or source.stem,
            "url": problem.url or None,
            "tolerance": problem.tolerance,
            "ignoreCase": problem.ignore_case,
            "canAccept": not case_edits.why_not_acceptable(solution),
            "cases": [_described(solution, it) | (_texts(solution, it) if params.get("texts") else {}) for it in cases],
            "helpers": {kind: str(path) for kind, path in helpers.items()},
            "reads": list(dict.fromkeys(map(str, reads))),
            "problems": [{"name": name, "uri": uri_of(path)} for name, path in contest_of(source)],
        }

    def _lenses(self, params: types.CodeLensParams) -> list[Json]:
        """The lenses stand on `main`, or on the first line of a script. A helper has those of its solution."""
        buffer = self.session.buffers.find(params.text_document.uri)
        if not buffer or not buffer.path or not buffer.language.suffixes:
            return []
        try:
            solution = self.solutions.find(buffer.uri) or buffer.path
            known = Solution(solution, self.solutions.settings(solution))
            count, url = len(known.cases), known.problem.url
        except KyoproError:
            solution, count, url = buffer.path, 0, ""
        source = self.session.document(buffer).source
        is_program = next(source.lines_with(buffer.language.entry_point), None) is not None
        if not is_program and not count:
            return []
        commands = {"Run 1 test" if count == 1 else f"Run {count} tests": "kyopro.test"} if count else {}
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


def _described(solution: Solution, case: Case) -> Json:
    return {
        "name": case.name,
        "inputPath": str(case.input_path),
        "expectedPath": str(case.expected_path) if case.expected_path else None,
        "editable": not case_edits.why_not_editable(solution, case),
    }


def _texts(solution: Solution, case: Case) -> Json:
    given, expected = case.read_input(solution.settings.encoding), case.read_expected(solution.settings.encoding)
    input_text, expected_text = shortened(given), None if expected is None else shortened(expected)
    # Saving a text that is not the file's own would lose the rest.
    input_is_cut = input_text.encode() != given
    expected_is_cut = expected_text is not None and expected_text.encode() != expected
    return {
        "input": input_text,
        "expected": expected_text,
        "inputShortened": input_is_cut,
        "expectedShortened": expected_is_cut,
        "shortened": input_is_cut or expected_is_cut,
        "accepted": len(accepted_outputs(solution, given, expected)),
    }
