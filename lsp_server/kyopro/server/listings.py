"""A solution's cases, helpers and contest, listed for a plugin."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from kyopro.base.errors import KyoproError
from kyopro.base.text.files import file_stamp
from kyopro.editing.protocol import Json
from kyopro.problem import case_edits
from kyopro.problem.accepted import accepted_outputs
from kyopro.problem.case_text import shortened
from kyopro.problem.cases import Case
from kyopro.problem.solution import Solution
from kyopro.problem.validity import why_invalid
from kyopro.server.buffers import uri_of
from kyopro.server.params import CasesParams
from kyopro.server.solutions import Solutions

if TYPE_CHECKING:
    from kyopro.formats.constraints import Constraints

_LARGE_BYTES = 1 << 14
_MOST_REMEMBERED = 1000


class Listings:
    def __init__(self, solutions: Solutions) -> None:
        self.solutions = solutions
        self._texts: dict[object, Json] = {}
        """The texts of cases, by the stamps of their files. A large case is slow to read, and is listed often."""
        solutions.session.request("kyopro/cases", CasesParams, self._answer)

    def _answer(self, params: CasesParams) -> Json | None:
        if not (source := self.solutions.find(params["uri"])):
            return None
        dependencies = self.solutions.dependencies(self.solutions.session.buffer(uri_of(source)))
        return self.listing(self.solutions.at(source), dependencies, params.get("texts", False))

    def listing(self, solution: Solution, dependencies: Sequence[Path], with_texts: bool) -> Json:
        from kyopro.problem.receiving.contests import contest_of

        source, problem, cases, helpers = solution.source, solution.problem, solution.cases, solution.helpers
        reads = [source, *dependencies, *helpers.values(), *(path for case in cases for path in case.paths)]
        constraints = _constraints(solution)
        if constraints:
            reads.append(solution.constraints_path)
        buffer = self.solutions.session.buffers.find(str(source))
        return {
            "solution": buffer.uri if buffer else uri_of(source),
            "name": problem.name or source.stem,
            "url": problem.page or None,
            "tolerance": problem.tolerance,
            "ignoreCase": problem.ignore_case,
            "canAccept": not case_edits.why_not_acceptable(solution),
            "constraints": constraints,
            "cases": [described(solution, it) | (self._texts_of(solution, it) if with_texts else {}) for it in cases],
            "helpers": {kind: str(path) for kind, path in helpers.items()},
            "reads": list(dict.fromkeys(map(str, reads))),
            "problems": [{"name": name, "uri": uri_of(path)} for name, path in contest_of(source)],
        }

    def _texts_of(self, solution: Solution, case: Case) -> Json:
        # A stamp may miss the second of two quick changes, so only the cases that are slow to read are remembered.
        stamps = [file_stamp(path) for path in case.paths]
        if sum(stamp[1] for stamp in stamps if stamp) < _LARGE_BYTES:
            return _texts(solution, case)
        others = [solution.constraints_path, *solution.home.glob("accepted/*")]
        key = case, solution.settings.encoding, *stamps, *map(file_stamp, others)
        if key not in self._texts:
            if len(self._texts) >= _MOST_REMEMBERED:
                self._texts.clear()
            self._texts[key] = _texts(solution, case)
        return self._texts[key]


def bare_listing(source: Path) -> Json:
    """The listing of a solution whose problem cannot be read."""
    known = {"solution": uri_of(source), "name": source.stem, "reads": [str(source)]}
    rules = {"url": None, "tolerance": None, "ignoreCase": False, "canAccept": False, "constraints": None}
    return {**known, **rules, "cases": [], "helpers": {}, "problems": []}


def described(solution: Solution, case: Case) -> Json:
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
        "invalid": _why_invalid(solution, given),
    }


def _why_invalid(solution: Solution, given: bytes) -> str:
    with suppress(KyoproError):  # The listing gives the mistake of the constraints file once, for all cases.
        return why_invalid(solution, given)
    return ""


def _constraints(solution: Solution) -> Json | None:
    listed: Json = {"path": str(solution.constraints_path), "isKnown": False, "unread": [], "error": None}
    try:
        known = solution.saved_constraints
    except KyoproError as error:
        place = f"line {error.line}: " if error.line else ""
        return listed | {"summary": "the file has a mistake", "error": place + error.message}
    if not known:
        return None
    is_known = bool(known.format and not known.format.source.is_guess)
    return listed | {"summary": _summary(known), "isKnown": is_known, "unread": list(known.unread)}


def _summary(known: Constraints) -> str:
    if not known.format:
        parts = ["the input's format is not known"]
    elif known.format.source.is_guess:
        parts = ["guessed from the samples"]
    else:
        counts = {"known": len(known.rules) - len(known.guesses), "guessed": len(known.guesses)}
        parts = [f"{count} {'rule' if count == 1 else 'rules'} {how}" for how, count in counts.items() if count]
    if known.tolerance:
        parts.append(f"numbers may be off by {known.tolerance.value:g}")
    if known.ignore_case:
        parts.append("letter case is ignored")
    if known.several_answers:
        parts.append("several answers are right")
    return "; ".join(parts) or "only the format is known"
