"""Saving a problem that Competitive Companion sent: its source, samples and limits."""

from __future__ import annotations

import os
from itertools import count
from pathlib import Path
from typing import Any

from kyopro.base.errors import KyoproError
from kyopro.base.settings import Settings
from kyopro.base.text.edits import Position
from kyopro.base.text.files import create_file
from kyopro.build.cache import key_of
from kyopro.languages.known import language_of
from kyopro.library.template_variables import ProblemFacts
from kyopro.library.templates import new_solution
from kyopro.problem.case_text import cleaned
from kyopro.problem.cases import Case, add_case, case_folder, create_case, find_problem
from kyopro.problem.details import FILE_NAME, Problem, from_companion, read_json, samples_in, write_table
from kyopro.problem.receiving.contests import CONTEST_KEY
from kyopro.problem.receiving.paths import fields_of, source_path


def save_problem(message: dict[str, Any], folder: Path, settings: Settings) -> tuple[Path, Position | None]:
    """Return the source, and its cursor if it is new.

    A problem that is received again keeps whatever the user changed.
    """
    problem, samples, group = from_companion(message, None), samples_in(message, None), str(message.get("group") or "")
    wanted = source_path(settings.listen_path, fields_of(problem.name, group, problem.url), settings.listen_extension)
    source, table = _place_for(problem, Path(os.path.abspath(folder), wanted))
    received = table.get("received")
    received = received if isinstance(received, dict) else {}
    for number, (given, expected) in enumerate(samples, 1):
        _save_sample(source, f"sample-{number}", cleaned(given), cleaned(expected), received)
    facts = {key: value for key, value in {**problem._asdict(), CONTEST_KEY: group}.items() if value}
    write_table(case_folder(source), {**facts, **table, "received": received})
    if os.path.lexists(source):
        return source, None
    text, cursor = new_solution(settings, language_of(source), ProblemFacts(problem.name, problem.url))
    create_file(source, text.encode("utf-8", "surrogateescape"))
    return source, cursor


def _place_for(problem: Problem, wanted: Path) -> tuple[Path, dict[str, Any]]:
    """The source's path, and its problem.json so far. Two problems with one title get a name each."""
    for number in count(1):
        source = wanted.with_stem(f"{wanted.stem}_{number}") if number > 1 else wanted
        path = case_folder(source) / FILE_NAME
        table = read_json(path) if path.exists() else {}
        try:
            # Another tool may have received the problem that has this name.
            known = find_problem(source)._asdict()
        except KyoproError:
            known = table
        url, name = known.get("url"), known.get("name")
        if url == problem.url != "" or (not url and (problem.url or name in (None, "", problem.name))):
            return source, table
    raise AssertionError


def _save_sample(source: Path, name: str, given: bytes, expected: bytes, received: dict[str, Any]) -> None:
    """`received` has each sample's fingerprint as it came, which tells an edited one from an untouched one."""
    folder, fingerprint = case_folder(source), key_of(given, expected)
    case = Case(name, folder / f"{name}.in", folder / f"{name}.out")
    if not create_case(folder, name, given, expected) and received.get(name) != fingerprint:
        present = _fingerprint(case)
        if present and present == received.get(name):  # The judge has corrected the sample.
            case.input_path.unlink()
            (folder / f"{name}.out").unlink()
            create_case(folder, name, given, expected)
        elif present != fingerprint:
            add_case(source, given, expected, name)
    received[name] = fingerprint


def _fingerprint(case: Case) -> str | None:
    try:
        return case.fingerprint()
    except KyoproError:
        return None
