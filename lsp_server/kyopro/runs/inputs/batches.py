"""The inputs of a generator that kyopro wrote, made hundreds at a time by one process."""

from __future__ import annotations

import threading
from pathlib import Path

from kyopro.problem.case_text import cleaned
from kyopro.runs.inputs.generated import generate
from kyopro.runs.outcome import Input, read_bytes
from kyopro.runs.workers import Worker

_PRINTER = Path(__file__).with_name("printer") / "print_many.py"
_SEEDS = 256
_BATCHES_KEPT = 512


class _Batch:
    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.inputs: dict[int, bytes] | None = None


class Batches:
    """Each seed gives what it gives in a process of its own. Any worker's thread may call `make`."""

    def __init__(self, first_seed: int) -> None:
        self._first_seed = first_seed
        self._batches: dict[int, _Batch] = {}

    def make(self, worker: Worker, seed: int) -> Input:
        number = (seed - self._first_seed) // _SEEDS
        batch = self._batches.get(number) or self._batches.setdefault(number, _Batch())
        with batch.lock:
            if batch.inputs is None:
                batch.inputs = _printed(worker, self._first_seed + number * _SEEDS)
                self._batches.pop(number - _BATCHES_KEPT, None)
            data = batch.inputs.pop(seed, b"")
        # A seed that failed is run again alone, which shows its error.
        return Input(cleaned(data), seed=seed) if data else generate(worker, seed)


def _printed(worker: Worker, first_seed: int) -> dict[int, bytes]:
    generator = worker.job.programs.helpers["gen"]
    *python, script = generator.command
    printer = generator._replace(command=(*python, str(_PRINTER), script, str(first_seed), str(_SEEDS)))
    run = worker.run_helper("gen", Input(b"", seed=first_seed), printer, "printer")
    return dict(enumerate(read_bytes(run.stdout).split(b"\0"), first_seed))
