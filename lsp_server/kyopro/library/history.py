"""Which entries the user has pasted. The record only orders lists, so a failure to use it is no error."""

import time
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from kyopro.base.folders import state_dir
from kyopro.base.settings import Settings
from kyopro.base.text.files import file_stamp
from kyopro.library.entry import Entry
from kyopro.library.origin import is_other_judge, url_advice

_ADVICE_PAUSE_SECONDS = 20 * 3600


def _log() -> Path:
    """The file holds one entry name a line, so appending needs no lock. The number is the format's version."""
    return state_dir() / "pastes-1.txt"


def note_pasted(
    entries: Sequence[Entry], settings: Settings, problem_url: Callable[[], str] | None = None
) -> str | None:
    """Counts the pastes, and returns the advice about `source_url` where it is due.

    An AtCoder problem gets the advice with every paste, another judge's never, and an unknown one once a day.
    """
    with suppress(OSError):
        if entries:
            state_dir().mkdir(parents=True, exist_ok=True)
            with open(_log(), "a", encoding="utf-8", errors="replace") as log:
                log.write("".join(f"{entry.name}\n" for entry in entries))
    advice = url_advice(settings) if any(entry.is_ours for entry in entries) else None
    if advice and problem_url and (url := problem_url()):
        return None if is_other_judge(url) else advice
    return advice if advice and _starts_new_day() else None


def _starts_new_day() -> bool:
    mark = state_dir() / "source-url-advised"
    with suppress(OSError):
        if mark.exists() and time.time() - mark.stat().st_mtime < _ADVICE_PAUSE_SECONDS:
            return False
        mark.touch()
    return True


def paste_counts() -> Counter[str]:
    return _counts(_log(), file_stamp(_log()))


@lru_cache(maxsize=1)
def _counts(log: Path, _stamp: object) -> Counter[str]:
    try:
        return Counter(log.read_text("utf-8", "replace").splitlines())
    except OSError:
        return Counter()
