"""Writing a first generator, brute force, checker or interactor for a solution."""

from __future__ import annotations

import re
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from kyopro.base.errors import KyoproError
from kyopro.base.text.files import create_file, read_source
from kyopro.base.text.lines import line_end_of
from kyopro.formats.from_samples import constraints_from_samples
from kyopro.formats.generator.writing import generator_text
from kyopro.languages.known import PYTHON
from kyopro.problem.helpers import HelperKind
from kyopro.problem.solution import Solution

_COPY_NOTE = re.compile(r"^.* This is a copy of the solution \((\w+)\).*", re.MULTILINE)


class NewHelper(NamedTuple):
    path: Path
    remark: str
    """What the user must do or know next."""
    is_ready: bool = False
    """Whether the helper can serve as it is."""


def new_helper(solution: Solution, kind: HelperKind) -> NewHelper:
    """A helper that the problem's folder already has stays as it is."""
    text = read_source(solution.source, solution.settings.encoding).text
    present = solution.helpers.get(kind)
    if present and present.parent == solution.home and present.is_file():
        return NewHelper(present, "it was there already, and is unchanged", is_ready=True)
    if kind == "gen":
        helper, text = _generator(solution, text)
    elif kind == "brute" and solution.language.suffixes:
        helper, text = _brute_force(solution, text)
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


def _brute_force(solution: Solution, text: str) -> tuple[NewHelper, str]:
    """The brute force starts as a copy of the solution, which has the code that reads the input."""
    note = f"This is a copy of the solution ({_checksum(text)}). Keep the reading, and solve it in the plainest way."
    end = line_end_of(text)
    remark = "it is a copy of the solution: keep the reading, and replace the rest with the slow, sure way"
    helper = NewHelper(solution.home / f"brute{solution.source.suffix}", remark)
    return helper, f"{text.rstrip()}{end}{end}{solution.language.comment} {note}{end}"


def _checksum(text: str) -> str:
    return f"{crc32(''.join(text.split()).encode('utf-8', 'replace')):08x}"


def _skeleton(solution: Solution, kind: HelperKind) -> tuple[NewHelper, str]:
    folders = filter(None, (solution.language.skeletons, PYTHON.skeletons))
    skeleton = next(path for folder in folders for path in folder.glob(f"{kind}.*"))
    helper = NewHelper(solution.home / skeleton.name, "it is a skeleton: fit it to the problem")
    return helper, skeleton.read_text("utf-8")


def is_bare_brute(solution: Solution, brute: Path) -> bool:
    """Whether the brute force is still a copy of the solution, even of an earlier one, and so proves nothing."""
    text = read_source(brute, solution.settings.encoding).text
    note = _COPY_NOTE.search(text)
    return bool(note and note[1] == _checksum(text.replace(note[0], "")))
