"""Saving a problem that Competitive Companion sent: its source, samples and limits."""

from __future__ import annotations

import json
import os
import re
import sys
import unicodedata
from itertools import count
from pathlib import Path
from typing import Any

from kyopro.errors import KyoproError
from kyopro.judge.case_text import cleaned
from kyopro.judge.cases import Case, add_case, case_folder, create_case, samples_in
from kyopro.judge.problem import FILE_NAME, FORMAT_VERSION, Problem, from_companion, read_json
from kyopro.library.templates import ProblemFacts, new_solution
from kyopro.settings import Settings
from kyopro.text.files import create_file, write_atomically
from kyopro.text.languages import language_of
from kyopro.toolchain.cache import key_of

_MAX_STEM_BYTES = 80
_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|(?:com|lpt)\d", re.IGNORECASE)


def safe_stem(title: str) -> str:
    """A file name that every system and shell takes as it is: letters and digits of any script, and underscores."""
    title = unicodedata.normalize("NFKC", title).replace("'", "").replace("’", "")
    words = "".join(it if unicodedata.category(it)[0] in "LNM" else " " for it in title).split()
    stem = "_".join(words).encode()[:_MAX_STEM_BYTES].decode("utf-8", "ignore").rstrip("_")
    if not any(map(str.isalnum, stem)):
        return "problem"
    # A `random.py` would be imported in place of the standard module by every solution beside it.
    return f"{stem}_problem" if _WINDOWS_DEVICES.fullmatch(stem) or stem in sys.stdlib_module_names else stem


def save_problem(message: dict[str, Any], folder: Path, settings: Settings) -> Path:
    """Returns the source. Received again, a problem keeps its source and whatever the user changed."""
    problem, samples = from_companion(message, None), samples_in(message, None)
    source, table = _place_for(problem, Path(os.path.abspath(folder)), settings.listen_extension)
    cases = case_folder(source)
    received = table.get("received")
    received = received if isinstance(received, dict) else {}
    for number, (given, expected) in enumerate(samples, 1):
        _save_sample(source, f"sample-{number}", cleaned(given), cleaned(expected), received)
    facts = {key: value for key, value in problem._asdict().items() if value}
    text = json.dumps({"version": FORMAT_VERSION, **facts, **table, "received": received}, indent=2, ensure_ascii=False)
    try:
        cases.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise KyoproError(f"cannot write: {error.strerror}", cases) from None
    write_atomically(cases / FILE_NAME, f"{text}\n".encode("utf-8", "backslashreplace"))
    if not os.path.lexists(source):
        create_file(
            source,
            new_solution(settings, language_of(source), ProblemFacts(problem.name, problem.url)).text.encode(
                "utf-8", "surrogateescape"
            ),
        )
    return source


def _place_for(problem: Problem, folder: Path, extension: str) -> tuple[Path, dict[str, Any]]:
    """The source's path, and its problem.json so far. Two problems with one title get a name each."""
    stem = safe_stem(problem.name)
    for number in count(1):
        source = folder / f"{stem}{f'_{number}' if number > 1 else ''}.{extension}"
        path = case_folder(source) / FILE_NAME
        table = read_json(path) if path.exists() else {}
        if table.get("url", problem.url) == problem.url and (problem.url or table.get("name") in (None, problem.name)):
            return source, table
    raise AssertionError


def _save_sample(source: Path, name: str, given: bytes, expected: bytes, received: dict[str, Any]) -> None:
    """`received` has each sample's fingerprint as it came, which tells an edited one from an untouched one."""
    folder, fingerprint = case_folder(source), key_of(given, expected)
    case = Case(name, folder / f"{name}.in", folder / f"{name}.out")
    if not create_case(folder, name, given, expected) and received.get(name) != fingerprint:
        present = _fingerprint(case)
        if present and present == received.get(name):  # The judge has corrected it.
            case.input_path.unlink()
            (folder / f"{name}.out").unlink()
            create_case(folder, name, given, expected)
        elif present != fingerprint:
            add_case(source, given, expected, name)
    received[name] = fingerprint


def _fingerprint(case: Case) -> str | None:
    try:
        return key_of(case.read_input(), case.read_expected())
    except KyoproError:
        return None
