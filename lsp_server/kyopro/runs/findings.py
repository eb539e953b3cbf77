"""Reading a crash: what went wrong, and at which of the user's own lines."""

from __future__ import annotations

from pathlib import Path

from kyopro.base.errors import KyoproError
from kyopro.base.settings import Settings
from kyopro.base.text.files import read_source
from kyopro.base.text.lines import split_lines
from kyopro.languages.known import language_of
from kyopro.runs.reports import Finding


def finding_in(stderr: str, source: Path, settings: Settings, crashed: bool = True) -> Finding | None:
    crash = language_of(source).read_crash(stderr.replace("\r\n", "\n"), source, not crashed)
    if not crash:
        return None
    pasted = _pasted_lines(source, settings) if crash.lines else []
    own = next((line for line in crash.lines if not any(line in entry for entry in pasted)), None)
    return Finding("", own, crash.message[:300], stderr)


def _pasted_lines(source: Path, settings: Settings) -> list[range]:
    from kyopro.library.catalogue import Catalogue
    from kyopro.library.document import Document
    from kyopro.library.pasted_ranges import pasted_ranges

    try:
        lines = split_lines(read_source(source, settings.encoding).text)
        document = Document(lines, Catalogue(settings, language_of(source)), source)
        return [range(it.first_line + 1, it.last_line + 2) for it in pasted_ranges(document)]
    except KyoproError:
        return []
