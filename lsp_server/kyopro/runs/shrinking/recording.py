"""Running a Python generator so that its random choices are recorded, or are taken from a tape."""

from __future__ import annotations

import json
from pathlib import Path

from kyopro.runs.inputs.generated import printed_input
from kyopro.runs.outcome import Input
from kyopro.runs.shrinking.tapes import Choice, Tape
from kyopro.runs.workers import Worker

_RECORDER = Path(__file__).with_name("recorder") / "record.py"
_RECORDER_MODULES = ("atexit", "inspect", "json", "pkgutil", "random", "runpy", "typing")


def can_record(worker: Worker) -> bool:
    command = worker.job.programs.helpers["gen"].command
    return command[-1].endswith(".py") and Path(command[0]).name.startswith(("python", "pypy"))


def record(worker: Worker, seed: int, tape: Tape | None = None) -> tuple[bytes, Tape]:
    """The input and the random choices behind it. The choices on `tape` take the place of the seed's own."""
    generator = worker.job.programs.helpers["gen"]
    *python, script = generator.command
    given, recorded = worker.runner.folder / "given.json", worker.runner.folder / "recorded.json"
    given.write_text(json.dumps(None if tape is None else [it[:2] for it in tape]))
    recorded.write_text("[]")
    recorder = generator._replace(
        command=(*python, str(_RECORDER), script, str(seed), str(given), str(recorded)),
        modules=None if generator.modules is None else (*_RECORDER_MODULES, *generator.modules),
    )
    printed = printed_input(worker.run_helper("gen", Input(b"", seed=seed), recorder, "recorder"), seed).data
    try:
        return printed, [Choice(*it) for it in json.loads(recorded.read_bytes())]
    except ValueError:  # Python neither writes nor reads an integer of thousands of digits.
        return printed, []
