"""Naming the test that fails, in a case that holds many tests."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace

from kyopro.base.errors import KyoproError
from kyopro.problem.case_text import shortened
from kyopro.problem.outputs import LastOutput
from kyopro.runs.compare import compare
from kyopro.runs.outcome import Input, Outcome
from kyopro.runs.report import Action, CaseResult, Stage, Step, WrongTest
from kyopro.runs.workers import Worker

# Singling out a test takes a guess at the format and several more runs. The verdict waits only where those are quick.
_QUICK_SECONDS = 0.2
_QUICK_BYTES = 1 << 18
_MOST_BYTES = 1 << 23
_MOST_SLOW_CASES = 3
_STATUS = "looking for the wrong test…"


class WrongTests:
    def __init__(self) -> None:
        self._slow: list[tuple[Outcome, bool]] = []

    def look_at(self, worker: Worker, outcome: Outcome, result: CaseResult, can_be_saved: bool) -> None:
        """Single out the wrong test of a quick case now, and keep a slow one for later. Its output must be kept."""
        data = outcome.given.data
        may_hold_tests = data[:20].partition(b"\n")[0].strip().isdigit() and len(data) < _MOST_BYTES
        if not may_hold_tests or not (outcome.difference or outcome.verdict == "RE"):
            return
        if outcome.run.cpu < _QUICK_SECONDS and len(data) < _QUICK_BYTES:
            _single_out(worker.variant(seconds=2 * _QUICK_SECONDS), outcome, result, can_be_saved)
        elif outcome.verdict in worker.job.options.explained and len(self._slow) < _MOST_SLOW_CASES:
            self._slow.append((outcome, can_be_saved))

    def single_out_slow_ones(self, worker: Worker) -> None:
        """The verdict is published first, so that nobody waits for this. Ctrl-C only gives up the search."""
        cases = worker.job.report.cases
        with suppress(KyoproError, KeyboardInterrupt):
            for outcome, can_be_saved in self._slow:
                worker.job.publish(_STATUS, Stage.EXPLAINING)
                index = [case.name for case in cases].index(outcome.given.name)
                result = replace(cases[index], actions=list(cases[index].actions))
                _single_out(worker, outcome, result, can_be_saved)
                if result.wrong_test:
                    cases[index] = result
                    worker.job.publish(_STATUS)


def _single_out(worker: Worker, outcome: Outcome, result: CaseResult, can_be_saved: bool) -> None:
    """Add the test to the result, if it is certain which one fails."""
    # A run that passes must not wait for these imports.
    from kyopro.formats.splitting import split_tests
    from kyopro.runs.many_tests import crashing_test, wrong_test

    job, given = worker.job, outcome.given
    text = given.data.decode("utf-8", "surrogateescape")
    tests = split_tests(text, *job.solution.sample_texts, job.solution.saved_constraints)
    if not tests or len(tests) < 2:
        return

    def solve(data: bytes) -> bytes | None:
        again = worker.run_solution(Input(data))
        return again.output if again.run.succeeded else None

    def agree(printed: bytes, wanted: bytes) -> bool:
        return not compare(printed, wanted, job.rule._replace(exact=False)).difference

    if result.verdict == "RE":
        culprit = crashing_test(tests, given.expected, solve)
    else:
        culprit = wrong_test(tests, given.expected or b"", outcome.output, solve, agree)
    if not culprit:
        return
    title = f"test {culprit.number} of {len(tests)} {'crashes' if result.verdict == 'RE' else 'is wrong'}"
    answer = None if culprit.expected is None else shortened(culprit.expected)
    result.wrong_test = WrongTest(
        title, culprit.number, len(tests), shortened(culprit.given), answer, shortened(culprit.actual)
    )
    if culprit.passes_alone:
        result.add_hint(f"test {culprit.number} passes alone, so something is not reset between tests")
    if culprit.passes_alone or not can_be_saved:
        return
    last = LastOutput(job.solution.source, given.data)
    last.test_input.write_bytes(culprit.given)
    if culprit.expected is not None:
        last.test_answer.write_bytes(culprit.expected)
    result.actions.append(Action(f"Save test {culprit.number} as a case", Step.EXTRACT_TEST, (given.name,)))
