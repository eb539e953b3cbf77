"""Choosing a stress test's helpers, and telling when the fault is theirs."""

from __future__ import annotations

import os
from contextlib import suppress
from pathlib import Path

from kyopro.errors import KyoproError
from kyopro.judge.cases import sample_texts
from kyopro.judge.helpers import passed_over
from kyopro.judge.plan import Plan
from kyopro.judge.reports import Action, StressReport
from kyopro.judge.verdicts import judge, runner_input
from kyopro.stress.trials import BrokenHelperError, Failure, Trials

_SECONDS_ON_A_SAMPLE = 0.3
_SAMPLES_TRIED = 3
_SEEDS_TRIED = 20


def choose_helpers(plan: Plan, generator: Path | None, brute: Path | None, needs_brute: bool = True) -> None:
    """A missing generator is written."""
    source = plan.request.source
    assert source
    if needs_brute and not plan.choose("brute", brute):
        plan.notes += filter(None, [passed_over(source, "brute", plan.settings)])
    if not plan.choose("gen", generator):
        from kyopro.judge.new_helpers import new_helper

        plan.notes += filter(None, [passed_over(source, "gen", plan.settings)])
        written = new_helper(source, "gen", plan.settings)
        plan.notes.append(f"wrote {os.path.relpath(written.path, source.parent)}; {written.remark}")
        if not written.is_ready:
            raise KyoproError("; ".join(plan.notes))
        plan.choose("gen", written.path)


def doubt_the_guess(plan: Plan, report: StressReport) -> None:
    """A written generator says in its first line that it is a guess, until the user takes that out."""
    source, generator = plan.request.source, plan.helpers["gen"]
    if source and generator.suffix == ".py" and b"guess" in generator.read_bytes().partition(b"\n")[0]:
        place = os.path.relpath(generator, source.parent)
        plan.notes.append(f"if this input is not valid, the generator's guess is wrong: edit {place}")
        report.actions.append(Action("Open the generator", "kyopro.new", ["gen"]))


def blame(plan: Plan, error: BrokenHelperError, report: StressReport) -> StressReport:
    report.verdict, report.seed, report.error = "FAIL", error.seed, str(error)
    report.summary, report.input = report.error.partition("\n")[0], error.given[:2000].decode("utf-8", "replace")
    if error.kind != "gen":
        doubt_the_guess(plan, report)
    report.note = "\n".join(plan.notes)
    return report


def is_unwritten(failure: Failure, trials: Trials) -> bool:
    """Whether the brute force prints nothing, as its skeleton does."""
    if failure.result.verdict != "WA" or failure.expected is None or failure.expected.strip():
        return False
    with suppress(BrokenHelperError):
        answers = (trials.answer(seed, trials.generate(seed)[0].stdout) or b"" for seed in range(1, _SEEDS_TRIED))
        return not any(map(bytes.strip, answers))
    return False


def fails_a_sample(failure: Failure, trials: Trials) -> bool:
    """Whether the brute force is wrong where the solution is right, so that the failure may be its own."""
    plan, runner, source = trials.plan, trials.runner, trials.plan.request.source
    assert source
    if failure.result.verdict != "WA" or failure.expected is None or trials.rules.interactor:
        return False
    # A sample may be too large for a brute force, so only a wrong answer counts.
    rules = trials.rules._replace(limits=trials.rules.limits._replace(seconds=_SECONDS_ON_A_SAMPLE))
    samples = [
        [it.encode("utf-8", "surrogateescape") for it in pair] for pair in zip(*sample_texts(source), strict=True)
    ]
    for given, expected in sorted(samples, key=lambda sample: len(sample[0]))[:_SAMPLES_TRIED]:
        programs = (plan.programs["brute"], plan.solution)
        verdicts = (judge(runner, it, rules, runner_input(runner, given), expected).verdict for it in programs)
        if expected.strip() and next(verdicts) == "WA" and next(verdicts) == "AC":
            return True
    return False
