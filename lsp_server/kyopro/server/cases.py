"""A solution's cases and helpers in the editor: the commands that change them, and the code lenses."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from lsprotocol import types

from kyopro.base.errors import KyoproError, UsageError
from kyopro.editing.command_arguments import text_argument
from kyopro.editing.protocol import Json
from kyopro.problem import case_edits
from kyopro.problem.cases import add_case
from kyopro.problem.details import read_tolerance, save_ignore_case, save_tolerance
from kyopro.problem.helpers import ROLES
from kyopro.problem.solution import Solution
from kyopro.server.buffers import Buffer
from kyopro.server.listings import described
from kyopro.server.solutions import Solutions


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
        session.command("kyopro.openConstraints", self._open_constraints)
        session.command("kyopro.confirmGuess", self._confirm_guess)
        session.command("kyopro.keepInput", self._keep_input)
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
        return described(solution, case)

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
        return described(solution, case) | self._changed(buffer, f"saved as {case.name}")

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
        await self.solutions.await_saving([solution.source])
        helper = new_helper(solution, kind)
        await self.session.open(helper.path, self.session.start_of_work(helper.path))
        return {"path": str(helper.path)} | self._changed(buffer, f"{helper.path.name}: {helper.remark}")

    async def _open_constraints(self, arguments: Sequence[Any]) -> Json:
        from kyopro.problem.new_helpers import new_constraints

        buffer, solution = self._named_in(arguments)
        try:
            remark = new_constraints(solution).remark
        except KyoproError as error:
            # A file with a mistake is the one that most needs opening.
            if not solution.constraints_path.exists():
                raise
            remark = error.message
        await self.session.open(path := solution.constraints_path)
        return {"path": str(path)} | self._changed(buffer, f"{path.name}: {remark}")

    def _confirm_guess(self, arguments: Sequence[Any]) -> Json:
        from kyopro.problem.new_helpers import confirm_guess

        buffer, solution = self._named_in(arguments)
        if not (rule := text_argument(arguments, 1)):
            raise UsageError("argument 2 must be a guessed rule")
        return self._changed(buffer, confirm_guess(solution, rule))

    def _keep_input(self, arguments: Sequence[Any]) -> Json:
        from kyopro.problem.unconfirmed import keep_input

        buffer, solution = self._named_in(arguments)
        case = keep_input(solution)
        return described(solution, case) | self._changed(buffer, f"saved as {case.name}")

    def _lenses(self, params: types.CodeLensParams) -> list[Json]:
        """The lenses stand on `main`, or on the first line of a script. A helper has those of its solution."""
        buffer = self.session.buffers.find(params.text_document.uri)
        if not buffer or not buffer.path or not buffer.language.suffixes:
            return []
        try:
            solution = self.solutions.find(buffer.uri) or buffer.path
            known = Solution(solution, self.solutions.settings(solution))
            count, url = len(known.cases), known.problem.page
        except KyoproError:
            solution, count, url = buffer.path, 0, ""
        source = self.session.document(buffer).source
        is_program = next(source.lines_with(buffer.language.entry_point), None) is not None
        if not is_program and not count:
            return []
        commands = {"Run 1 test" if count == 1 else f"Run {count} tests": "kyopro.test"} if count else {}
        commands |= {"Add case": "kyopro.addCase", "Stress": "kyopro.stress"}
        if solution == buffer.path:
            commands["Largest"] = "kyopro.stressMax"
            commands |= {"Submit": "kyopro.submit"} if url else {"Bundle and copy": "kyopro.bundle"}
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
