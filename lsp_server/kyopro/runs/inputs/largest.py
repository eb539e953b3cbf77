"""The inputs at the largest bounds, which a generator prints when its second argument is `max`."""

from __future__ import annotations

import re
from collections.abc import Iterator

from kyopro.runs.inputs.generated import printed_input, run_generator
from kyopro.runs.outcome import Input, excerpt
from kyopro.runs.workers import Worker

# A generator may say these on stderr.
_SHAPE = re.compile(r"^shape: (.+?) \(\d+ of (\d+)\)", re.MULTILINE)
_BOUNDS = re.compile(r"^bounds: (.+)", re.MULTILINE)
_UNNAMED_SHAPES = 3


class LargestInputs:
    """`count` and `bounds` are known once the generator has printed its first input."""

    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self.count = _UNNAMED_SHAPES
        self.bounds = ""
        self.most_bytes = 0

    def __iter__(self) -> Iterator[Input]:
        seed = 0
        while (seed := seed + 1) <= self.count:
            run = run_generator(self._worker, seed, "max")
            given, said = printed_input(run, seed), excerpt(run.stderr)
            self.most_bytes = max(self.most_bytes, len(given.data))
            if not self.bounds and (bounds := _BOUNDS.search(said)):
                self.bounds = bounds[1].strip()
            if shape := _SHAPE.search(said):
                self.count = int(shape[2])
            yield given._replace(name=shape[1] if shape else f"seed {seed}")
