"""Choosing a stress test's helpers, and telling when the fault is theirs."""

from __future__ import annotations

import os
from contextlib import suppress
from pathlib import Path

from kyopro.base.errors import KyoproError
from kyopro.problem.cases import case_folder, sample_texts
from kyopro.problem.helpers import ROLES, HelperKind, passed_over
from kyopro.runs.plan import Plan
from kyopro.runs.reports import Action, StressReport, Verdict
from kyopro.runs.stress.trials import BrokenHelperError, Failure, Trials
from kyopro.runs.verdicts import judge, runner_input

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
        from kyopro.problem.new_helpers import new_helper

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


def has_bare_brute(plan: Plan) -> bool:
    source, brute = plan.request.source, plan.helpers.get("brute")
    if not source or not brute or brute.suffix != source.suffix or brute.parent != case_folder(source):
        return False
    from kyopro.problem.new_helpers import is_bare_brute

    return is_bare_brute(source, brute, plan.settings)


def unfinished(plan: Plan, kind: HelperKind, fault: str, report: StressReport) -> StressReport:
    assert plan.request.source
    place = os.path.relpath(plan.helpers[kind], plan.request.source.parent)
    report.verdict, report.compared, report.note = "FAIL", False, "\n".join(plan.notes)
    report.error = report.summary = f"the {ROLES[kind]} {fault}: finish {place}"
    return report


def silent_helper(failure: Failure, trials: Trials) -> HelperKind | None:
    """The one that caused the failure by printing nothing for any seed, as a skeleton does."""
    if trials.rules.interactor:
        return None
    seeds = range(1, _SEEDS_TRIED)
    with suppress(BrokenHelperError):
        if not failure.given.strip() and not any(trials.generate(seed)[1].strip() for seed in seeds):
            return "gen"
        if failure.result.verdict == "WA" and failure.expected is not None and not failure.expected.strip():
            answers = (trials.answer(seed, trials.generate(seed)[0].stdout) or b"" for seed in seeds)
            return None if any(map(bytes.strip, answers)) else "brute"
    return None


def verdict_on_missed_sample(trials: Trials) -> Verdict | None:
    """The solution's, on a sample that the brute force gets wrong; None where there is no such sample."""
    plan, runner, source = trials.plan, trials.runner, trials.plan.request.source
    assert source
    if "brute" not in plan.programs or trials.rules.interactor:
        return None
    # A sample may be too large for a brute force, so only a wrong answer counts.
    rules = trials.rules._replace(limits=trials.rules.limits._replace(seconds=_SECONDS_ON_A_SAMPLE))
    pairs = zip(*sample_texts(source, plan.settings.encoding), strict=True)
    samples = [[it.encode("utf-8", "surrogateescape") for it in pair] for pair in pairs]
    for given, expected in sorted(samples, key=lambda sample: len(sample[0]))[:_SAMPLES_TRIED]:
        programs = (plan.programs["brute"], plan.solution)
        verdicts = (judge(runner, it, rules, runner_input(runner, given), expected).verdict for it in programs)
        if expected.strip() and next(verdicts) == "WA":
            return next(verdicts)
    return None
