"""Writing a first generator, brute force, checker or interactor for a solution."""

from __future__ import annotations

import re
from pathlib import Path
from typing import NamedTuple

from kyopro.base.errors import KyoproError
from kyopro.base.settings import Settings
from kyopro.base.text.edits import Position
from kyopro.base.text.files import create_file, read_source
from kyopro.base.text.lines import split_lines
from kyopro.formats.from_samples import constraints_from_samples
from kyopro.formats.generator.writing import generator_text
from kyopro.formats.reading_code import NOTE, reading_code
from kyopro.languages.known import PYTHON, language_of
from kyopro.problem.cases import case_folder, sample_texts
from kyopro.problem.helpers import HelperKind, find_helper

_NOTE_LINE = re.compile(rf"^([ \t]*)(?://|#) {re.escape(NOTE)}(\r?\n)", re.MULTILINE)


class NewHelper(NamedTuple):
    path: Path
    remark: str
    """What the user must do or know next."""
    is_ready: bool = False
    """Whether it can serve as it is."""
    cursor: Position | None = None
    """Where the user is to write."""


def new_helper(source: Path, kind: HelperKind, settings: Settings) -> NewHelper:
    """One that the problem's folder already has stays as it is."""
    solution, language = read_source(source, settings.encoding).text, language_of(source)
    present = find_helper(source, kind, settings)
    if present and present.parent == case_folder(source):
        return NewHelper(present, "it was there already, and is unchanged", is_ready=True)
    suffix, is_ready, cursor = "", False, None
    if kind == "gen":
        constraints = constraints_from_samples(*sample_texts(source, settings.encoding), solution)
        text, suffix, is_ready = generator_text(constraints).text, ".py", constraints.format is not None
        remark = "it is a guess from the samples: check its bounds against the statement"
        remark = remark if is_ready else "no format fits the samples, so it is only a skeleton: fill it in"
    elif kind == "brute" and (reading := reading_code(solution, language.name)):
        # The blank line is for the answer: on a new line below a comment, some editors go on with the comment.
        text, suffix = _NOTE_LINE.sub(r"\g<0>\1\2", reading), source.suffix
        notes = ((number, _NOTE_LINE.match(line)) for number, line in enumerate(split_lines(text)))
        cursor = next((Position(number + 1, len(note[1])) for number, note in notes if note), None)
        remark = "it reads the input as the solution does: add the slow, sure way to the answer"
    else:
        folder = language.skeletons or PYTHON.skeletons
        assert folder
        skeleton = next(folder.glob(f"{kind}.*"))
        suffix = skeleton.suffix
        text, remark = skeleton.read_text("utf-8"), "it is a skeleton: fit it to the problem"
    path = case_folder(source) / f"{kind}{suffix}"
    if not create_file(path, text.encode("utf-8", "surrogateescape")):
        raise KyoproError("cannot write: the name is taken", path)
    remark += f"; it is now used in place of {present.name}" if present else ""
    return NewHelper(path, remark, is_ready, cursor)


def is_bare_brute(source: Path, brute: Path, settings: Settings) -> bool:
    """Whether it is still as it was written. Then it prints nothing, or just what the solution does."""
    text = read_source(brute, settings.encoding).text
    reading = NOTE in text and reading_code(read_source(source, settings.encoding).text, language_of(source).name)
    return bool(reading and reading.split() == text.split())
