"""Preparing a submission as a run, so that the server can leave the bundling to a child process."""

from __future__ import annotations

from dataclasses import dataclass

from kyopro.bundle.submission import Submission, prepare_submission
from kyopro.runs.job import Job
from kyopro.runs.machine import Kind
from kyopro.runs.report import Details


@dataclass
class SubmissionDetails(Details):
    submission: Submission


@dataclass
class Preparing(Kind):
    name = "submission"
    text: str

    def prepare(self, job: Job) -> int:
        job.report.details = SubmissionDetails(prepare_submission(job.solution, self.text))
        return 0
