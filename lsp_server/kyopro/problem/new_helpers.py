"""Writing a first generator, brute force, checker or interactor for a solution."""

from __future__ import annotations

import re
from pathlib import Path
from typing import NamedTuple

from kyopro.base.errors import KyoproError
from kyopro.base.text.edits import Position
from kyopro.base.text.files import create_file, read_source
from kyopro.base.text.lines import split_lines
from kyopro.formats.from_samples import constraints_from_samples
from kyopro.formats.generator.writing import generator_text
from kyopro.formats.reading_code import NOTE, reading_code
from kyopro.languages.known import PYTHON
from kyopro.problem.helpers import HelperKind
from kyopro.problem.solution import Solution

_NOTE_LINE = re.compile(rf"^([ \t]*)(?://|#) {re.escape(NOTE)}(\r?\n)", re.MULTILINE)


class NewHelper(NamedTuple):
    path: Path
    remark: str
    """What the user must do or know next."""
    is_ready: bool = False
    """Whether the helper can serve as it is."""
    cursor: Position | None = None
    """Where the user is to write."""


def new_helper(solution: Solution, kind: HelperKind) -> NewHelper:
    """A helper that the problem's folder already has stays as it is."""
    text = read_source(solution.source, solution.settings.encoding).text
    present = solution.helpers.get(kind)
    if present and present.parent == solution.home and present.is_file():
        return NewHelper(present, "it was there already, and is unchanged", is_ready=True)
    if kind == "gen":
        helper, text = _generator(solution, text)
    elif kind == "brute" and (reading := reading_code(text, solution.language.name)):
        helper, text = _brute_force(solution, reading)
    else:
        helper, text = _skeleton(solution, kind)
    if not create_file(helper.path, text.encode("utf-8", "surrogateescape")):
        raise KyoproError("cannot write: the name is taken", helper.path)
    if present and present.name in (Path(solution.problem.checker).name, Path(solution.problem.interactor).name):
        return helper._replace(remark=f"{helper.remark}; problem.json still names {present.name}, which is used")
    if present:
        return helper._replace(remark=f"{helper.remark}; it is now used in place of {present.name}")
    return helper


def _generator(solution: Solution, source_text: str) -> tuple[NewHelper, str]:
    constraints = constraints_from_samples(*solution.sample_texts, source_text)
    text, is_skeleton = generator_text(constraints).text, constraints.format is None
    remark = "it is a guess from the samples: check its bounds against the statement"
    if is_skeleton:
        remark = "no format fits the samples, so it is only a skeleton: fill it in"
    return NewHelper(solution.home / "gen.py", remark, is_ready=not is_skeleton), text


def _brute_force(solution: Solution, reading: str) -> tuple[NewHelper, str]:
    # The blank line is for the answer: on a new line below a comment, some editors go on with the comment.
    text = _NOTE_LINE.sub(r"\g<0>\1\2", reading)
    notes = ((number, _NOTE_LINE.match(line)) for number, line in enumerate(split_lines(text)))
    cursor = next((Position(number + 1, len(note[1])) for number, note in notes if note), None)
    remark = "it reads the input as the solution does: add the slow, sure way to the answer"
    return NewHelper(solution.home / f"brute{solution.source.suffix}", remark, cursor=cursor), text


def _skeleton(solution: Solution, kind: HelperKind) -> tuple[NewHelper, str]:
    folders = filter(None, (solution.language.skeletons, PYTHON.skeletons))
    skeleton = next(path for folder in folders for path in folder.glob(f"{kind}.*"))
    helper = NewHelper(solution.home / skeleton.name, "it is a skeleton: fit it to the problem")
    return helper, skeleton.read_text("utf-8")


def is_bare_brute(solution: Solution, brute: Path) -> bool:
    """Whether the brute force is still as it was written. Then it prints nothing, or just what the solution does."""
    text, source_text = (read_source(it, solution.settings.encoding).text for it in (brute, solution.source))
    reading = NOTE in text and reading_code(source_text, solution.language.name)
    return bool(reading and reading.split() == text.split())
