"""From the outcome of one run to all that the user is told of it."""

from __future__ import annotations

import os
from dataclasses import replace

from kyopro.problem.case_text import shortened
from kyopro.problem.cases import Case, sample_texts
from kyopro.problem.outputs import accepted_outputs, forget_output, keep_output, last_output
from kyopro.process.runner import Runner
from kyopro.runs.compare import compare
from kyopro.runs.plan import Plan
from kyopro.runs.reports import Action, CaseResult, WrongTest
from kyopro.runs.verdicts import SHOWN_BYTES, Outcome, excerpt, read_bytes, run_program, runner_input

# Singling out a test takes a guess at the format and several more runs, and the verdict waits for them.
_QUICK_SECONDS = 0.2
_SPLIT_BYTES = 1 << 18


def labelled(result: CaseResult, case: Case) -> CaseResult:
    expected = os.path.abspath(case.expected_path) if case.expected_path else None
    return replace(result, name=case.name, input_path=os.path.abspath(case.input_path), expected_path=expected)


def result_of(plan: Plan, outcome: Outcome, given: bytes, expected: bytes | None, name: str = "") -> CaseResult:
    """Reads what the run printed, so it comes before the runner's next run."""
    run, source = outcome.run, plan.solution.source
    actual = ""
    if os.path.exists(run.stdout):
        with open(run.stdout, "rb") as stream:
            actual = shortened(stream.read(SHOWN_BYTES), SHOWN_BYTES, os.path.getsize(run.stdout))
    result = CaseResult(
        verdict=outcome.verdict,
        cpu_ms=round(run.cpu * 1000),
        wall_ms=round(run.wall * 1000),
        memory_mb=round(run.memory_mb, 1),
        exit_status=run.status,
        message=outcome.message,
        note=outcome.note,
        hint=outcome.hint,
        difference=outcome.difference,
        input=shortened(given),
        expected=None if expected is None else shortened(expected),
        actual=actual,
        stderr=excerpt(run.stderr),
        transcript=[{"from": speaker, "text": text} for speaker, text in outcome.transcript],
    )
    if outcome.difference and expected is not None:
        from kyopro.runs.hints import hint_for

        text, actions = hint_for(read_bytes(run.stdout), expected, plan.tolerance, name)
        result.add_hint(text, *actions)
    if source and outcome.verdict == "RE":
        from kyopro.runs.findings import finding_in

        if finding := finding_in(result.stderr, source, plan.settings):
            finding.case, result.finding, result.line = name, finding, finding.line
        if not result.line and name and plan.has_debug_build and not plan.settings.explain:
            result.add_hint("a debug run shows the line that fails", Action("Debug", "kyopro.debug", [name]))
    return result


def saved_case_result(
    plan: Plan, runner: Runner, outcome: Outcome, given: bytes, expected: bytes | None, name: str
) -> CaseResult:
    """A saved case may have accepted outputs, and its own output is kept so that it can become one."""
    source, rules, run = plan.request.source, plan.rules(), outcome.run
    assert source
    forget_output(source, given)
    if outcome.verdict in ("WA", "RAN") and not rules.checker:
        for path in accepted_outputs(source, given):
            if not compare(read_bytes(run.stdout), path.read_bytes(), rules.tolerance, rules.exact).difference:
                outcome = Outcome("AC", run, note=f"you accepted this output, in {path.relative_to(source.parent)}")
    result = result_of(plan, outcome, given, expected, name)
    if run.succeeded:
        result.actual_path = str(keep_output(source, given, run.stdout))
    may_hold_tests = given[:20].partition(b"\n")[0].strip().isdigit() and len(given) < _SPLIT_BYTES
    if (outcome.difference or outcome.verdict == "RE") and may_hold_tests and run.cpu < _QUICK_SECONDS:
        _single_out(plan, runner, result, given, expected, read_bytes(run.stdout), name)
    return result


def _single_out(
    plan: Plan, runner: Runner, result: CaseResult, given: bytes, expected: bytes | None, actual: bytes, name: str
) -> None:
    from kyopro.formats.splitting import split_tests
    from kyopro.runs.many_tests import crashing_test, wrong_test

    source, rules = plan.request.source, plan.rules()
    assert source
    tests = split_tests(given.decode("utf-8", "surrogateescape"), *sample_texts(source, plan.settings.encoding))
    if not tests or len(tests) < 2:
        return

    def solve(text: bytes) -> bytes | None:
        limits = rules.limits._replace(seconds=2 * _QUICK_SECONDS)
        run = run_program(runner, plan.solution, limits, rules, runner_input(runner, text))
        return read_bytes(run.stdout) if run.succeeded else None

    def agree(printed: bytes, wanted: bytes) -> bool:
        return not compare(printed, wanted, rules.tolerance).difference

    if result.verdict == "RE":
        culprit = crashing_test(tests, expected, solve)
    else:
        culprit = wrong_test(tests, expected or b"", actual, solve, agree)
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
    last_output(source, given).parent.mkdir(parents=True, exist_ok=True)
    for kind, text in (("test.in", culprit.given), ("test.out", culprit.expected)):
        if text is not None:
            last_output(source, given, kind).write_bytes(text)
    result.actions.append(Action(f"Save test {culprit.number} as a case", "kyopro.extractTest", [name]))
