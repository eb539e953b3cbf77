"""What the user is told of a solution: a headline on where it stands, and the step to take next."""

from __future__ import annotations

from typing import NamedTuple

from kyopro.editing.protocol import Json
from kyopro.runs.report import PASSING, SearchDetails
from kyopro.runs.wording import tally
from kyopro.server.results import LARGEST, OFFICIAL, SCORE, STRESS, TEST, Run
from kyopro.server.state import State


class RunName(NamedTuple):
    title: str
    place: str
    """This follows "fails" in the headline."""
    command: str


RUN_NAMES = {
    TEST: RunName("Cases", "in its test", "kyopro.test"),
    "input": RunName("Typed input", "on a typed input", "kyopro.run"),
    STRESS: RunName("Stress", "in the stress test", "kyopro.stress"),
    LARGEST: RunName("Largest inputs", "on the largest inputs", "kyopro.stressMax"),
    SCORE: RunName("Score", "on the seeds", "kyopro.score"),
    OFFICIAL: RunName("Official tests", "on the official tests", "kyopro.testOfficial"),
    "step": RunName("Debugger", "in its build for the debugger", "kyopro.step"),
}


def summary_of(run: Run) -> str:
    report = run.report
    if report and report.is_settled:
        return report.summary
    if run.is_going:
        return report.status if report else "starting…"
    if run.name == SCORE:
        return "stopped; the seeds that had finished are kept"
    if report and run.unlisted:
        return "stopped before the failing input was shrunk"
    if report and isinstance(report.details, SearchDetails) and report.details.iterations:
        return f"stopped after {report.details.iterations:,} inputs, with no failure so far"
    return "stopped"


def headline(state: State) -> str:
    """What went wrong beyond the cases comes first, since their count would hide it."""
    results = state.results
    latest, counted = results.latest, results.counted_runs()
    if latest and latest.is_going:
        is_of_older_text = latest.report and not results.is_current(latest)
        return summary_of(latest) + (" (it started before your last edit)" if is_of_older_text else "")
    parts = [results.handed_in] if results.handed_in else []
    # The summary of such a run stands in for the count of the cases.
    told = next((it for it in counted if it is latest and (it.name in (TEST, SCORE) or it.verdict == "CE")), None)
    for run in counted:
        place = RUN_NAMES[run.name].place
        if run is told or run.verdict in PASSING:
            continue
        if run.verdict == "FAIL":
            parts.append(f"there is no verdict {place}")
        elif run.report and isinstance(run.report.details, SearchDetails) and run.report.details.doubtful:
            parts.append(f"it fails {place}, but that input may be invalid")
        else:
            parts.append(f"it fails {place}")
    parts.append(summary_of(told) if told else _of_cases(state))
    return "; ".join(dict.fromkeys(parts))


def _of_cases(state: State) -> str:
    results, names = state.results, state.runnable
    current = list(filter(None, map(results.current_result, names)))
    outdated = sum(name in results.cases for name in names) - len(current)
    not_run = len(names) - len(current) - outdated
    if not names:
        return "no cases yet"
    if not current:
        return "the results are outdated" if outdated else "the cases have not been run"
    counts = [f"{number} {what}" for number, what in ((outdated, "outdated"), (not_run, "not run")) if number]
    return "; ".join([tally(current), *counts])


def next_step(state: State) -> Json | None:
    """There is nothing to suggest while a failure waits to be mended, or once the text has been handed in."""
    results, listing, verdict = state.results, state.listing, state.verdict
    latest = results.latest
    if latest and latest.is_going:
        if latest.name == STRESS and not latest.unlisted:
            return _step("Stop", "kyopro.cancel", "The search goes on until an input fails, or until you stop it.")
        return None
    if state.unfinished_brute:
        return _run_step(STRESS, f"Finish {state.unfinished_brute.name}, and then run the stress test again.")
    if verdict and verdict not in PASSING:
        return None
    if latest and results.was_not_made(latest):
        return _run_step(latest.name, "Mend what stopped that run, and then try it again.")
    if state.is_heuristic:
        if not any(run.name == SCORE and run.verdict == "AC" and results.is_current(run) for run in results.runs):
            return _run_step(SCORE, "Run it on many seeds, and compare it with the last run.")
        return _step("Submit", "kyopro.submit", "Every seed has a score. Submit it, or improve it and score it again.")
    if not listing["cases"] and not listing["helpers"]:
        return _step("Add a case", "kyopro.addCase", "Add a case, or receive the problem from your browser.")
    if not latest and listing["url"] and not listing["constraints"]:
        text = "To give kyopro the constraints, first copy the problem's whole page in your browser."
        return _step("Read the statement", "kyopro.statement", text)
    if not verdict:
        return _step("Run all", "kyopro.test", "")
    return _step_after_a_pass(state)


def _step_after_a_pass(state: State) -> Json | None:
    results, listing = state.results, state.listing
    for run in results.runs:
        if run.name in (STRESS, LARGEST, OFFICIAL) and run.stands(run.verdict) and not results.is_current(run):
            return _run_step(run.name, f"An older version failed {RUN_NAMES[run.name].place}. Try this one too.")
    if state.verdict == "RAN" or results.handed_in:
        return None
    tried = {run.name for run in results.runs if run.report and results.is_current(run)}
    if state.has_known_bounds and not tried & {LARGEST, OFFICIAL}:
        return _run_step(LARGEST, "The cases pass. The largest inputs will show if it is too slow, or overflows.")
    text = "It passed all that was run."
    if any(run.report and run.report.assumptions for run in results.runs if results.is_current(run)):
        text += " Check what kyopro assumed, below."
    elif not tried & {STRESS, OFFICIAL}:
        text += " If you doubt its answers, run the stress test first."
    return _step("Submit", "kyopro.submit", text) if listing["url"] else _step("Bundle", "kyopro.bundle", text)


def _run_step(name: str, text: str) -> Json:
    return _step(RUN_NAMES[name].title, RUN_NAMES[name].command, text)


def _step(title: str, command: str, text: str) -> Json:
    return {"title": title, "command": command, "arguments": [], "text": text}
