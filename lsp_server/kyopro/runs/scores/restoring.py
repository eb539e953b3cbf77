"""Putting the source of a kept run back in the solution's place."""

from __future__ import annotations

import tempfile
import time
from pathlib import Path

from kyopro.base.errors import KyoproError
from kyopro.base.text.files import write_atomically
from kyopro.problem.solution import Solution
from kyopro.runs.scores.history import History
from kyopro.runs.scores.kept import KeptRun
from kyopro.runs.scores.wording import variables_advice


def restore(solution: Solution, history: History, run: KeptRun) -> list[str]:
    """Return what was done, in words. Other files may serve other solutions too, so they are only named."""
    kept = run.source_path
    if not kept.is_file():
        raise KyoproError(f"the source of {run.title} is no longer there", kept)
    # The solution may have been renamed since the run, or rewritten in another language.
    target, text = solution.source.with_suffix(kept.suffix), kept.read_bytes()
    said = [f"{target.name} is now as it was in {run.title}"]
    if target.is_file() and (present := target.read_bytes()) != text:
        said.append(f"the text that it had before is in {solution.shown(_copy_of(present, target.name, history))}")
    write_atomically(target, text)
    for path in sorted(kept.parent.rglob("*")):
        own = solution.source.parent / path.relative_to(kept.parent)
        if path != kept and path.is_file() and own.is_file() and own.read_bytes() != path.read_bytes():
            said.append(f"{solution.shown(own)} has changed too, and is left alone; the run had {solution.shown(path)}")
    if run.facts.variables:
        said.append(variables_advice(run.facts.variables))
    return said


def _copy_of(text: bytes, name: str, history: History) -> Path:
    """A file that holds the text: the source of a kept run, or else a new file."""
    for run in reversed(history.runs):
        if run.source_path.is_file() and run.source_path.read_bytes() == text:
            return run.source_path
    folder = tempfile.mkdtemp(prefix=time.strftime("replaced-%m%d-%H%M-"), dir=history.folder)
    write_atomically(path := Path(folder, name), text)
    return path
