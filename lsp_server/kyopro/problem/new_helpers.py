"""Writing the first version of a helper, or of the constraints file."""

from __future__ import annotations

import re
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from kyopro.base.errors import KyoproError
from kyopro.base.text.files import create_file, read_source, write_atomically
from kyopro.base.text.lines import line_end_of
from kyopro.formats.checksums import is_unedited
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
    """A helper that the problem's folder already has stays as it is, unless it is an unedited generator."""
    text = read_source(solution.source, solution.settings.encoding).text
    present = solution.helpers.get(kind)
    if kind == "gen" and (renewed := renew_generator(solution)):
        return renewed
    if present and present.parent == solution.home and present.is_file():
        return NewHelper(present, "it was there already, and is unchanged", is_ready=True)
    if kind == "gen":
        helper, text = _generator(solution)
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


def renew_generator(solution: Solution) -> NewHelper | None:
    """Makes the generator follow the constraints. The result is None unless kyopro wrote it and nobody edited it."""
    path = solution.home / "gen.py"
    if solution.helpers.get("gen") != path or not is_unedited(old := read_source(path).text):
        return None
    helper, text = _generator(solution)
    if text != old.replace("\r\n", "\n"):
        write_atomically(path, text.encode())
    return helper


def _generator(solution: Solution) -> tuple[NewHelper, str]:
    constraints, file = solution.constraints, solution.shown(solution.constraints_path)
    solution.constraints_file.record_guesses(constraints)
    if not constraints.format:
        remark = f"no format fits the samples, so it is only a skeleton: describe the input in {file}, or fill it in"
    elif constraints.is_certain:
        remark = f"it follows {file}"
    else:
        remark = f"it follows {file}, which is partly a guess: check that file against the statement"
    helper = NewHelper(solution.home / "gen.py", remark, is_ready=constraints.format is not None)
    return helper, generator_text(constraints).text


def new_constraints(solution: Solution) -> NewHelper:
    """Writes the constraints file from the samples, unless the user or a statement has filled it."""
    read_source(solution.source)  # A mistyped name must not leave a folder behind.
    constraints = solution.constraints
    solution.constraints_file.record_guesses(constraints)
    if not constraints.format:
        remark = "no format fits the samples: describe the input in this file"
    elif constraints.is_certain:
        remark = "it has no mistake and no guess"
    else:
        remark = "check its guesses and unread sentences against the statement"
    return NewHelper(solution.constraints_path, remark)


def confirm_guess(solution: Solution, rule: str) -> str:
    """Make a guessed rule a fact, and return a line that says so."""
    solution.constraints_file.confirm(rule)
    return f"`{rule}` is now a fact, and every generated input keeps it"


def _brute_force(solution: Solution, text: str) -> tuple[NewHelper, str]:
    """The brute force starts as a copy of the solution, which has the code that reads the input."""
    note = f"This is a copy of the solution ({_checksum(text)}). Keep the input code, and solve it by brute force."
    end = line_end_of(text)
    remark = "it is a copy of the solution: keep the input code, and replace the rest with a slow, sure way"
    helper = NewHelper(solution.home / f"brute{solution.source.suffix}", remark)
    return helper, f"{text.rstrip()}{end}{end}{solution.language.comment} {note}{end}"


def _checksum(text: str) -> str:
    return f"{crc32(''.join(text.split()).encode('utf-8', 'replace')):08x}"


def _skeleton(solution: Solution, kind: HelperKind) -> tuple[NewHelper, str]:
    folders = filter(None, (solution.language.skeletons, PYTHON.skeletons))
    skeleton = next(path for folder in folders for path in folder.glob(f"{kind}.*"))
    helper = NewHelper(solution.home / skeleton.name, "it is a skeleton: fit it to the problem")
    return helper, skeleton.read_text("utf-8")


def lacks_brute(solution: Solution) -> bool:
    """Whether a stress test should wait for a brute force. A user who wrote a generator may look only for crashes."""
    helpers = solution.helpers
    if brute := helpers.get("brute"):
        return is_bare_brute(solution, brute)
    if solution.is_interactive or "checker" in helpers:
        return False
    return "gen" not in helpers or is_unedited(read_source(helpers["gen"], solution.settings.encoding).text)


def is_bare_brute(solution: Solution, brute: Path) -> bool:
    """Whether the brute force is still a copy of the solution, even of an earlier one, and so proves nothing."""
    text = read_source(brute, solution.settings.encoding).text
    note = _COPY_NOTE.search(text)
    return bool(note and note[1] == _checksum(text.replace(note[0], "")))
