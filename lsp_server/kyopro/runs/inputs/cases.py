"""A solution's saved cases as the inputs of a run."""

from __future__ import annotations

from collections.abc import Sequence

from kyopro.problem.accepted import accepted_outputs
from kyopro.problem.cases import Case, chosen_cases, is_transcript, stray_files
from kyopro.runs.job import Job
from kyopro.runs.outcome import Input


def cases_to_run(job: Job, names: Sequence[str]) -> list[Case]:
    """The cases with these names, or all of them. The report names whatever looks like a case and is left out."""
    solution, report = job.solution, job.report
    cases = chosen_cases(job.cases, names)
    if job.official:
        report.notes += job.official.notes
    else:
        report.notes += stray_files(solution.source if solution.has_source else None, job.cases)
    if not job.official and solution.has_source and solution.others_cases:
        first, owner = solution.shown(solution.others_cases[0].input_path), solution.neighbours[0].name
        report.note(f"the cases of the whole folder, such as {first}, are not run, as they may be for {owner}")
    if not job.is_interactive or (job.official and job.official.is_package):
        return cases
    kept = [case for case in cases if not is_transcript(solution.home, job.problem, case)]
    if "interactor" not in job.helpers:
        return kept
    if len(kept) < len(cases):
        report.note("the samples are transcripts, so the interactor does not get them")
    if not kept:
        report.note("the interactor got an empty input; a case of your own can hold its secret")
    return kept or [Case("interaction", job.helpers["interactor"], None, embedded=(b"", None))]


def read_case(job: Job, case: Case) -> Input:
    data, expected = case.read_input(job.settings.encoding), case.read_expected(job.settings.encoding)
    return Input(data, expected, case.name, case, tuple(accepted_outputs(job.solution, data, expected)))
