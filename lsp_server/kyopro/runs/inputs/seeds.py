"""The numbered inputs of a heuristic contest."""

from __future__ import annotations

import os
import re
from pathlib import Path

from kyopro.base.errors import KyoproError
from kyopro.base.text.files import write_atomically
from kyopro.problem.case_text import cleaned
from kyopro.problem.cases import Case, file_names
from kyopro.runs.inputs.generated import generate
from kyopro.runs.job import Job
from kyopro.runs.outcome import Input, read_bytes
from kyopro.runs.scores.contest import pahcer_seeds
from kyopro.runs.scores.history import scores_folder
from kyopro.runs.scores.tools import UNPACK_THE_TOOLS, Tools
from kyopro.runs.threads import side_by_side
from kyopro.runs.workers import BrokenHelperError, Worker

_USUAL_SEEDS = range(100)


class Seeds:
    """`cases` are the inputs to run. Some have no file until `make_missing` has been called."""

    def __init__(self, job: Job, tools: Tools, wanted: range | None) -> None:
        self._job, self._tools = job, tools
        self._missing: dict[int, Case] = {}
        self.cases = text_files(tools.folder / "in")
        if not self.cases and not tools.has("gen"):
            self.cases = text_files(tools.folder.parent / "in") or job.cases
        wanted = wanted or pahcer_seeds(job.solution)
        if not wanted and not self.cases:
            wanted = range(len(tools.seed_lines())) or _USUAL_SEEDS
        if wanted:
            numbered = {int(found[0]): it for it in self.cases if (found := re.search(r"\d+$", it.name))}
            self._plan([number for number in wanted if number not in numbered])
            self.cases = [numbered.get(number) or self._missing[number] for number in wanted]

    def _plan(self, numbers: list[int]) -> None:
        job, folder = self._job, self._tools.folder / "in"
        if numbers and not self._tools.has("gen"):
            if not job.use_helper("gen"):
                what = f"seed {numbers[0]} has no input" if self.cases else "there are no inputs"
                advice = f"{UNPACK_THE_TOOLS}; otherwise put NAME.in or gen.py in {job.solution.home}"
                raise KyoproError(f"{what}; {advice}", job.solution.source)
            folder = scores_folder(job.solution) / "generated"
        self._missing = {number: Case(f"{number:04}", folder / f"{number:04}.txt", None) for number in numbers}

    def make_missing(self, workers: list[Worker]) -> None:
        if not self._missing:
            return
        self._job.publish(f"making {len(self._missing):,} inputs…")
        if "gen" not in self._job.helpers:
            self._tools.make_inputs(workers[0].runner, list(self._missing))
            return
        try:
            list(side_by_side(workers, list(self._missing), self._generate))
        except BrokenHelperError as error:
            raise KyoproError(str(error)) from None

    def _generate(self, worker: Worker, number: int) -> None:
        """The user's generator may have changed, so its inputs are made again for each run."""
        path = self._missing[number].input_path
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, generate(worker, number).data)


def text_files(folder: Path) -> list[Case]:
    names = [name for name in file_names(folder) if name.endswith(".txt") and not name.startswith(".")]
    return [Case(name.removesuffix(".txt"), folder / name, None) for name in names]


def read_seed(case: Case, encoding: str) -> Input:
    """The case as an input. A file that needs no cleaning is not copied."""
    if case.embedded or case.expected_path:
        return Input(case.read_input(encoding), case.read_expected(encoding), case.name)
    path = os.path.abspath(case.input_path)
    saved = read_bytes(path)
    data = cleaned(saved, encoding)
    return Input(data, name=case.name, path=path if data == saved else "")
