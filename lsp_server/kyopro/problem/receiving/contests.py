"""Finding the other received problems of a source's contest."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from kyopro.base.errors import KyoproError
from kyopro.problem.cases import case_folder, natural_order
from kyopro.problem.details import FILE_NAME, read_json

CONTEST_KEY = "contest"
_NOT_SOURCES = ("", ".exe", ".o", ".obj", ".pdb", ".class", ".jar", ".in", ".out", ".ans", ".txt", ".md", ".pdf")


def is_source(path: Path) -> bool:
    """Whether the file may be a solution.

    The settings can add any language, so only what contestants keep beside a solution is ruled out.
    """
    return path.suffix.lower() not in (*_NOT_SOURCES, ".json", ".testcases", ".bak")


def contest_of(source: Path) -> list[tuple[str, Path]]:
    """Each problem's name and source, in the contest's order. The list is empty for a problem that was not received."""
    try:
        own = read_json(case_folder(source) / FILE_NAME)
    except KyoproError:
        return []
    if "received" not in own:
        return []
    found = list(_problems_in(source.parent, own.get(CONTEST_KEY), source.suffix))
    if len(found) == 1 and own.get(CONTEST_KEY):
        # A path pattern may give each problem a folder.
        with suppress(OSError):
            folders = list(source.parent.parent.iterdir())
            found = [it for folder in folders for it in _problems_in(folder, own[CONTEST_KEY], source.suffix)]
    return sorted(found, key=lambda problem: natural_order(problem[0]))


def _problems_in(folder: Path, contest: object, suffix: str) -> Iterator[tuple[str, Path]]:
    with suppress(OSError):
        facts = list(case_folder(folder / "any").parent.glob(f"*/{FILE_NAME}"))
        files = [path for path in sorted(folder.iterdir()) if is_source(path)] if facts else []
        # Where a problem was solved in two languages, the source with the wanted suffix wins.
        sources = {path.stem: path for path in sorted(files, key=lambda path: path.suffix == suffix)}
        for path in facts:
            with suppress(KyoproError):
                table = read_json(path)
                if "received" in table and table.get(CONTEST_KEY) == contest and path.parent.name in sources:
                    yield str(table.get("name") or path.parent.name), sources[path.parent.name]
