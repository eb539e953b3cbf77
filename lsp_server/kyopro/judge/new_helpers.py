"""Writing a first generator, brute force, checker or interactor for a solution."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from kyopro.errors import KyoproError
from kyopro.inputs.generator import generator_text
from kyopro.inputs.reading_code import reading_code
from kyopro.judge.cases import case_folder, sample_texts
from kyopro.judge.helpers import HelperKind, find_helper
from kyopro.settings import Settings
from kyopro.text.files import create_file, read_source
from kyopro.text.languages import language_of

_SKELETONS = Path(__file__).with_name("skeletons")


class NewHelper(NamedTuple):
    path: Path
    remark: str
    """What the user must do or know next."""
    is_ready: bool = False
    """Whether it can serve as it is."""


def new_helper(source: Path, kind: HelperKind, settings: Settings) -> NewHelper:
    """One that the problem's folder already has stays as it is."""
    solution, language = read_source(source, settings.encoding).text, language_of(source)
    present = find_helper(source, kind, settings)
    if present and present.parent == case_folder(source):
        return NewHelper(present, "it was there already, and is unchanged", is_ready=True)
    suffix, is_ready = ".cpp" if language in ("cpp", "c") else ".py", False
    if kind == "gen":
        text, is_skeleton = generator_text(*sample_texts(source, settings.encoding), solution, language)
        suffix, is_ready = ".py", not is_skeleton
        remark = "it is a guess from the samples: check its bounds against the statement"
        remark = remark if is_ready else "no format fits the samples, so it is only a skeleton: fill it in"
    elif kind == "brute" and language != "text" and (reading := reading_code(solution, language)):
        text, suffix = reading, source.suffix
        remark = "it reads the input as the solution does: add the slow, sure way to the answer"
    else:
        text, remark = (_SKELETONS / f"{kind}{suffix}").read_text("utf-8"), "it is a skeleton: fit it to the problem"
    path = case_folder(source) / f"{kind}{suffix}"
    if not create_file(path, text.encode("utf-8", "surrogateescape")):
        raise KyoproError("cannot write: the name is taken", path)
    return NewHelper(path, f"{remark}; it is now used in place of {present.name}" if present else remark, is_ready)
