"""The inputs that the problem's generator prints."""

from __future__ import annotations

from pathlib import Path

from kyopro.problem.case_text import cleaned
from kyopro.process.runner import Run
from kyopro.runs.outcome import Input, read_bytes
from kyopro.runs.workers import Worker


def generate(worker: Worker, seed: int) -> Input:
    return printed_input(run_generator(worker, seed), seed)


def run_generator(worker: Worker, seed: int, *arguments: str) -> Run:
    generator = worker.job.programs.helpers["gen"].with_arguments(str(seed), *arguments)
    return worker.run_helper("gen", Input(b"", seed=seed), generator)


def printed_input(run: Run, seed: int) -> Input:
    """The generator's output, cleaned as a saved case is, so that `kyopro test` fails on it too."""
    printed = read_bytes(run.stdout)
    data = cleaned(printed)
    if not data.startswith(printed):
        Path(run.stdout).write_bytes(data)
    elif data != printed:
        with open(run.stdout, "ab", buffering=0) as stream:
            stream.write(data[len(printed) :])
    return Input(data, seed=seed, path=run.stdout)
