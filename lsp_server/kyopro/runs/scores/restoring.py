"""Putting the source of a kept run back in the solution's place."""

from __future__ import annotations

import tempfile
import time
from pathlib import Path

from kyopro.base.errors import KyoproError
from kyopro.base.text.files import write_atomically
from kyopro.problem.solution import Solution
from kyopro.runs.scores.kept import KeptRun
from kyopro.runs.scores.wording import variables_advice


def restore(solution: Solution, run: KeptRun) -> list[str]:
    """Return what was done, in words. Other files may serve other solutions too, so they are only named."""
    folder = run.folder / "source"
    kept = folder / run.facts.source
    if not kept.is_file():
        raise KyoproError(f"the source of {run.title} is no longer there", kept)
    # The solution may have been renamed since the run, or rewritten in another language.
    target, text = solution.source.with_suffix(kept.suffix), kept.read_bytes()
    said = [f"{target.name} is now as it was in {run.title}"]
    if target.is_file() and (present := target.read_bytes()) != text:
        backups = tempfile.mkdtemp(prefix=time.strftime("replaced-%m%d-%H%M-"), dir=run.folder.parent)
        write_atomically(backup := Path(backups, target.name), present)
        said.append(f"the text that it had before is in {solution.shown(backup)}")
    write_atomically(target, text)
    for path in sorted(folder.rglob("*")):
        own = solution.source.parent / path.relative_to(folder)
        if path != kept and path.is_file() and own.is_file() and own.read_bytes() != path.read_bytes():
            said.append(f"{solution.shown(own)} has changed too, and is left alone; the run had {solution.shown(path)}")
    if run.facts.variables:
        said.append(variables_advice(run.facts.variables))
    return said
