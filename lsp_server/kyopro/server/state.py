"""`State`: one solution's listing and results, kept in step with its files and with its runs."""

from __future__ import annotations

import os
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from kyopro.base.errors import KyoproError
from kyopro.base.text.files import file_stamp
from kyopro.editing.protocol import Json
from kyopro.problem.cases import is_transcript
from kyopro.problem.solution import Solution
from kyopro.runs.report import FAILURES_WITH_TEXTS, PASSING, CaseResult, Report, Stage
from kyopro.server.buffers import real_path, uri_of
from kyopro.server.listings import Listings, bare_listing
from kyopro.server.results import COMPARISON, SCORE, SETUP, TEST, CaseTexts, Facts, File, Results, Run, Text


class State:
    def __init__(self, source: Path, listings: Listings) -> None:
        self.source = source
        self._listings, self._solutions = listings, listings.solutions
        self.results = Results()
        self.listing = bare_listing(source)
        self.runnable: list[str] = []
        """The names of the cases that a test runs. The samples of an interactive problem are only transcripts."""
        self.official_tests: Path | None = None
        """The zip or folder of the official tests that were run last."""
        self.is_heuristic = False
        self.has_known_bounds = False
        """Whether the largest inputs can be made from facts, and not from guesses."""
        self.unfinished_brute: Path | None = None
        """The brute force that a stress test has asked the user to finish. Any later run drops the request."""
        self._texts = [Text(source)]
        self._input_paths: dict[str, str] = {}

    @property
    def verdict(self) -> str | None:
        return self.results.verdict(self.runnable)

    def survey(self) -> None:
        """Read the listing and the facts afresh. Where a damaged file prevents that, a run says why."""
        try:
            facts = self._survey(self._solutions.at(self.source))
        except (KyoproError, OSError):
            facts = {}
        self.results.facts = facts | self._digests([*self.results.facts, *self._texts])
        self.results.restore_failures()

    def _survey(self, solution: Solution) -> Facts:
        problem, settings, helpers = solution.problem, solution.settings, solution.helpers
        dependencies = self._solutions.dependencies(self._solutions.session.buffer(uri_of(self.source)))
        listing = self.listing = self._listings.listing(solution, dependencies, with_texts=True)
        self._texts = [Text(path) for path in (self.source, *dependencies)]
        self._input_paths = {case.name: os.path.abspath(case.input_path) for case in solution.cases}
        is_interactive = solution.is_interactive
        self.runnable = [
            case.name for case in solution.cases if not (is_interactive and is_transcript(solution.home, problem, case))
        ]
        constraints = listing["constraints"]
        self.has_known_bounds = bool(constraints and constraints["isKnown"] and not is_interactive)
        limits = problem.time_limit or settings.time_limit, problem.memory_limit or settings.memory_limit
        leniency = problem.tolerance, settings.tolerance, problem.ignore_case, _stated_leniency(solution)
        self.is_heuristic = solution.is_heuristic
        judges = self.is_heuristic, _file_digest(helpers.get("checker")), _file_digest(helpers.get("scorer"))
        facts: Facts = {
            SETUP: (limits, settings.languages, settings.include_dirs, _file_digest(helpers.get("interactor"))),
            COMPARISON: (leniency, judges),
        }
        facts.update({CaseTexts(case["name"]): _case_digest(case) for case in listing["cases"]})
        return facts

    def _digests(self, keys: Iterable[object]) -> Facts:
        """The digests of the texts and the files among these keys."""
        digests: Facts = {}
        for key in set(keys):
            if isinstance(key, Text):
                digests[key] = self._text_digest(key.path)
            elif isinstance(key, File):
                digests[key] = _file_digest(key.path)
        return digests

    def _text_digest(self, path: Path) -> int | None:
        with suppress(KyoproError, OSError):
            return hash(self._solutions.session.buffer(uri_of(path)).plain_text)
        return None

    def note_edit(self, path: Path) -> bool:
        """Whether the edit has outdated a result, or brought one back."""
        results, matters = self.results, False
        for key in [it for it in results.facts if isinstance(it, Text) and real_path(it.path) == real_path(path)]:
            old, new = results.facts[key], self._text_digest(key.path)
            results.facts[key] = new
            matters |= old != new and (results.rests_on(key, old) or results.rests_on(key, new))
        results.restore_failures()
        return matters

    def start(self, run: Run) -> None:
        """Note the facts that the run is about to read. It reads the disk, even if the user has typed on."""
        self.survey()
        facts = self.results.facts
        run.facts = {key: facts[key] for key in facts if key in self._texts or not isinstance(key, Text | File)}
        for text in self._texts:
            with suppress(KyoproError, OSError):
                if (saved := self._solutions.other_text_on_disk(text.path)) is not None:
                    run.facts[text] = hash(saved)
        run.source_digest = _file_digest(self.source)

    def texts(self) -> Facts:
        """The digests of the solution and of all that it includes or imports, as the editor has them."""
        self.survey()
        return {text: self.results.facts[text] for text in self._texts}

    def take(self, run: Run, report: Report) -> None:
        """Add what is new in the run's latest report."""
        if report.stage > Stage.COMPILING and (not run.report or run.report.stage is Stage.COMPILING):
            self._note_what_was_built(run, report)
        if run.name == SCORE:
            # Seeds are no saved cases, and may be thousands. The page of scores has them all.
            failed = [replace(it, input_path=None) for it in report.cases if it.verdict not in PASSING]
            report = replace(report, cases=failed[:FAILURES_WITH_TEXTS])
        if report.is_settled and run.is_going and run.name != TEST:
            # The failing input may be a saved case by now.
            self.survey()
            saved = [CaseTexts(result.name) for result in report.cases if self._is_listed(result)]
            run.facts.update({key: self.results.facts.get(key) for key in saved})
        for _, result in report.cases_since(run.report if run.name == TEST else None):
            if self._is_listed(result):
                self.results.record(run, result)
        run.report, run.unlisted = report, [result for result in report.cases if not self._is_listed(result)]
        if report.is_settled and run.is_going:
            self.results.end(run)

    def _note_what_was_built(self, run: Run, report: Report) -> None:
        """A run may write its own generator, so the helpers are read only now."""
        paths = [Path(report.helpers[kind]) for kind in ("gen", "brute") if kind in report.helpers]
        if "gen" in report.helpers:
            paths.append(self._solutions.at(self.source).constraints_path)
        files = self._digests(map(File, paths))
        self.results.facts |= files
        run.facts |= files
        if _file_digest(self.source) != run.source_digest:
            # Another text was saved during the build, and either may have been compiled.
            run.facts[Text(self.source)] = object()

    def _is_listed(self, result: CaseResult) -> bool:
        listed = self._input_paths.get(result.name)
        return bool(listed and result.input_path and listed == os.path.abspath(result.input_path))


def _stated_leniency(solution: Solution) -> tuple[object, ...]:
    """What the constraints file says of comparing outputs. Its other lines do not bear on a saved case."""
    with suppress(KyoproError):
        if known := solution.saved_constraints:
            return tuple(fact and fact.value for fact in (known.tolerance, known.ignore_case, known.several_answers))
    return None, None, None


def _file_digest(path: Path | None) -> int | None:
    with suppress(OSError):
        return hash(path.read_bytes()) if path else None
    return None


def _case_digest(listed: Json) -> int:
    """A listing holds only the start of a long case, so its files' stamps stand for the rest."""
    paths = filter(None, (listed["inputPath"], listed["expectedPath"])) if listed["shortened"] else ()
    return hash((listed["input"], listed["expected"], listed["accepted"], *map(file_stamp, paths)))
