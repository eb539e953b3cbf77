"""Reading a crash: what went wrong, and at which of the user's own lines."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import Path

from kyopro.base.errors import KyoproError
from kyopro.base.settings import Settings
from kyopro.base.text.files import read_source
from kyopro.base.text.languages import language_of
from kyopro.base.text.lines import split_lines
from kyopro.runs.reports import Finding

# The most telling first: an abort that follows a failed check says nothing new.
_CAUSES = [
    re.compile(pattern, re.MULTILINE)
    for pattern in (
        r": runtime error: (.+)",
        r"^Error: ((?:.+\n){0,3}?.*\.)$",
        r"(Assertion (?:failed: )?.+?)(?:, (?:function|file) .*)?$",
        r"terminate called (after throwing an instance of .+(?:\n +what\(\): .+)?)",
        r"ERROR: AddressSanitizer: (?!ABRT)([\w-]+)",
        r"(?s:\A.*)^Traceback \(most recent call last\):\n(?: .*\n)+(\S.*)",
    )
]
_PLAIN_WORDS = {
    "heap-buffer-overflow": "an access outside a vector or other allocated memory",
    "stack-buffer-overflow": "an access outside a local array",
    "global-buffer-overflow": "an access outside a global array",
    "heap-use-after-free": "a use of freed memory, as by a reference into a vector that has grown",
    "stack-overflow": "the stack overflowed, as in endless recursion",
    "SEGV": "a bad memory access",
    "FPE": "an integer division by zero",
}


def finding_in(stderr: str, source: Path, settings: Settings, crashed: bool = True) -> Finding | None:
    """None where the text reports no fault. A program may run on after the first of `_CAUSES` only."""
    stderr = stderr.replace("\r\n", "\n")
    cause = next(filter(None, (pattern.search(stderr) for pattern in (_CAUSES if crashed else _CAUSES[:1]))), None)
    if not cause:
        return None
    message = " ".join(cause[1].split()).removesuffix(".").replace("after throwing an instance of", "uncaught")
    lines = list(_frames(stderr, source.name))
    pasted = _pasted_lines(source, settings) if lines else []
    own = next((line for line in lines if not any(line in entry for entry in pasted)), None)
    return Finding("", own, _PLAIN_WORDS.get(message, message)[:300], stderr)


def _frames(stderr: str, file_name: str) -> Iterator[int]:
    """The source's lines in a traceback, a sanitizer's report or a failed assertion, innermost first."""
    name = re.escape(file_name)
    yield from map(int, reversed(re.findall(rf'^ +File "(?:[^"\n]*[/\\])?{name}", line (\d+)', stderr, re.MULTILINE)))
    forms = (
        rf"^ *#\d+ .*[/\\ (]{name}:(\d+)",
        rf"(?:^|[/\\ ]){name}:(\d+)(?::\d+)?: (?:runtime error|.*Assertion)",
        rf"[Ff]ile:? (?:.*[/\\])?{name}, [Ll]ine (\d+)",
    )
    for found in re.finditer("|".join(forms), stderr, re.MULTILINE):
        yield int(found[found.lastindex or 0])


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
