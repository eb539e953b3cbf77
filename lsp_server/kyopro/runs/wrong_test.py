"""Naming the test that fails, in a case that holds many tests."""

from __future__ import annotations

from kyopro.formats.splitting import split_tests
from kyopro.problem.case_text import shortened
from kyopro.problem.outputs import LastOutput
from kyopro.runs.compare import compare
from kyopro.runs.many_tests import crashing_test, wrong_test
from kyopro.runs.outcome import Input, Outcome
from kyopro.runs.report import Action, CaseResult, Step, WrongTest
from kyopro.runs.workers import Worker


def single_out(worker: Worker, outcome: Outcome, result: CaseResult) -> None:
    """Add the test to the result, if it is certain which one fails."""
    job, given = worker.job, outcome.given
    tests = split_tests(given.data.decode("utf-8", "surrogateescape"), *job.solution.sample_texts)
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
        return
    last = LastOutput(job.solution.source, given.data)
    last.test_input.write_bytes(culprit.given)
    if culprit.expected is not None:
        last.test_answer.write_bytes(culprit.expected)
    result.actions.append(Action(f"Save test {culprit.number} as a case", Step.EXTRACT_TEST, (given.name,)))
