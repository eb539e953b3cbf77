"""Which entries the user has pasted. It only orders lists, so failing to read or write it is never an error."""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from kyopro.base.folders import state_dir
from kyopro.base.settings import Settings
from kyopro.base.text.files import file_stamp
from kyopro.library.entry import Entry
from kyopro.library.origin import url_advice


def _log() -> Path:
    """One entry name a line. Appending needs no lock. The number is the format's version."""
    return state_dir() / "pastes-1.txt"


def note_pasted(entries: Iterable[Entry], settings: Settings) -> str | None:
    """Counts the pastes. Returns the advice about `source_url`, the first time that it applies."""
    entries = list(entries)
    with suppress(OSError):
        if entries:
            state_dir().mkdir(parents=True, exist_ok=True)
            with open(_log(), "a", encoding="utf-8", errors="replace") as log:
                log.write("".join(f"{entry.name}\n" for entry in entries))
        if any(entry.is_ours for entry in entries) and (advice := url_advice(settings)):
            (state_dir() / "source-url-advised").touch(exist_ok=False)
            return advice
    return None


def paste_counts() -> Counter[str]:
    return _counts(_log(), file_stamp(_log()))


@lru_cache(maxsize=1)
def _counts(log: Path, _stamp: object) -> Counter[str]:
    try:
        return Counter(log.read_text("utf-8", "replace").splitlines())
    except OSError:
        return Counter()
