"""The files in which CPH, cph-ng and CompetiTest keep all of a solution's cases."""

from __future__ import annotations

import os
import re
from pathlib import Path
from typing import Any, NamedTuple

from kyopro.base.errors import KyoproError
from kyopro.problem.details import Problem, from_companion, read_json, samples_in

Text = bytes | Path
"""A case's text, or the file that holds it."""


class CaseFile(NamedTuple):
    tool: str
    path: Path
    problem: Problem
    cases: dict[int, tuple[Text, Text]]


def single_files(source: Path) -> list[CaseFile]:
    found = [_cph(source)]
    for path, read in ((_cph_ng_path(source), _cph_ng), (source.with_suffix(".testcases"), _competitest)):
        if path and path.is_file():
            try:
                found.append(read(path))
            except (OSError, EOFError, ValueError, LookupError, TypeError, AttributeError):
                raise KyoproError("cannot read the cases in this file; it may be damaged", path) from None
    return [it for it in found if it]


def _cph(source: Path) -> CaseFile | None:
    """CPH's file is named after a hash of the source's path, so after a move the newest file is the best guess."""
    pattern = re.compile(rf"\.{re.escape(source.name)}_[^.]+\.prob")
    files = [path for path in (source.parent / ".cph").glob("*.prob") if pattern.fullmatch(path.name)]
    if not files:
        return None
    from hashlib import md5

    own_hash = md5(os.fsencode(os.path.abspath(source)), usedforsecurity=False).hexdigest()
    path = max(files, key=lambda path: (own_hash in path.name, path.stat().st_mtime))
    table = read_json(path)
    return CaseFile("cph", path, from_companion(table, path), dict(enumerate(samples_in(table, path), 1)))


def _cph_ng_path(source: Path) -> Path | None:
    """`.cph-ng` stands at the root of the workspace, and mirrors its folders."""
    source = Path(os.path.abspath(source))
    paths = (root / ".cph-ng" / f"{source.relative_to(root)}.bin" for root in source.parents)
    return next(filter(os.path.isfile, paths), None)


def _cph_ng(path: Path) -> CaseFile:
    import gzip
    import json
    import zlib

    def text(given: dict[str, Any]) -> Text:
        return Path(path.parent, given["path"]) if given.get("path") else str.encode(given["data"], "utf-8", "replace")

    try:
        table = json.loads(gzip.decompress(path.read_bytes()))
    except zlib.error as error:
        raise ValueError from error
    # The versions of cph-ng have had three names for the cases, first in a list and then by id.
    cases = table.get("testcases") or table.get("tcs") or table.get("testCases") or []
    if isinstance(cases, dict):
        cases = [cases[key] for key in table.get("testcaseOrder") or table.get("tcOrder") or cases]
    limits = table.get("overrides") or {}
    table |= {"timeLimit": limits.get("timeLimitMs"), "memoryLimit": limits.get("memoryLimitMb")} if limits else {}
    texts = {n: (text(it["stdin"]), text(it["answer"])) for n, it in enumerate(cases, 1) if not it.get("isDisabled")}
    checker, interactor = (
        str(Path(path.parent, it["path"])) if it else "" for it in (table.get("checker"), table.get("interactor"))
    )
    return CaseFile("cph-ng", path, from_companion(table, path)._replace(checker=checker, interactor=interactor), texts)


def _competitest(path: Path) -> CaseFile:
    import msgpack

    cases = msgpack.unpackb(path.read_bytes(), raw=True, strict_map_key=False)
    # Lua writes a table that is numbered from 1 as a list.
    numbered = sorted(cases.items()) if isinstance(cases, dict) else enumerate(cases, 1)
    tables = {int(number): dict(case) for number, case in numbered if case is not None}
    # Adding to bytes raises TypeError for a value that is not a text, which reports the file as damaged.
    texts: dict[int, tuple[Text, Text]] = {
        number: (b"" + it.get(b"input", b""), b"" + it.get(b"output", b"")) for number, it in tables.items()
    }
    return CaseFile("competitest", path, Problem(), texts)
