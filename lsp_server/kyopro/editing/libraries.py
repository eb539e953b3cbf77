"""The library as an editor needs it: indexed by symbol, and kept up to date in small steps between keystrokes."""

import time
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from kyopro.base.errors import KyoproError
from kyopro.base.settings import Settings, load_settings
from kyopro.base.text.files import file_stamp
from kyopro.languages.language import Language
from kyopro.library.catalogue import Catalogue, list_user_files
from kyopro.library.entry import Entry
from kyopro.library.history import paste_counts
from kyopro.library.ranking import is_rare, rank

# A library this small is checked for changes on every request; a larger one only while the editor is idle.
_SMALL_LIBRARY = 100
_REQUEST_SECONDS = 0.25
_SWEEP_PAUSE_SECONDS = 1.0
_SETTINGS_SECONDS = 0.5
_MAX_INDEXED_BYTES = 100_000
_MAX_SYMBOLS = 20
_MAX_BROWSED = 200


class Match(NamedTuple):
    key: str
    """The symbol or another name of its entry, in lower case."""
    symbol: str
    entry: Entry


class Library:
    def __init__(self, settings: Settings, language: Language) -> None:
        self.catalogue = Catalogue(settings, language)
        self.owners: dict[str, Entry] = {}
        """The entry of each symbol."""
        self._matches: list[Match] = []
        self._browsed: tuple[Counter[str], list[Match]] | None = None
        self._stamps: dict[str, tuple[int, int, int] | None] | None = None
        self._sweep: Iterator[None] | None = None
        self._swept_at = 0.0
        self._index([entry for entry in self.catalogue.visible if entry.is_bundled])

    def matching(self, prefix: str) -> Iterator[Match]:
        wanted = prefix.lower()
        for index in range(bisect_left(self._matches, wanted, key=lambda match: match.key), len(self._matches)):
            if not self._matches[index].key.startswith(wanted):
                return
            yield self._matches[index]

    def best_matches(self, prefix: str) -> list[Match]:
        """With no prefix the user is browsing, and gets the main symbol of each entry that is not rare."""
        counts = paste_counts()
        if prefix:
            return self._ranked(prefix, counts)[:_MAX_SYMBOLS]
        if not self._browsed or self._browsed[0] != counts:
            found = (it for it in self._ranked("", counts) if not is_rare(it.entry, counts) and not it.entry.is_plain)
            main = [it for it in found if it.symbol == next(iter(it.entry.symbols))]
            self._browsed = counts, main[:_MAX_BROWSED]
        return self._browsed[1]

    def _ranked(self, prefix: str, counts: Counter[str]) -> list[Match]:
        def order(match: Match) -> tuple[object, ...]:
            key, symbol, entry = match
            # `mod` more likely means ModInt than an entry that has mod_inverse among its other names.
            by_name = key != symbol.lower(), not entry.stem.startswith(prefix)
            return key != prefix.lower(), is_rare(entry, counts), by_name, rank(entry, counts)

        # A letter or two would match some other name of most entries.
        found = (it for it in self.matching(prefix) if len(prefix) > 2 or it.key in (prefix, it.symbol.lower()))
        best: dict[str, Match] = {}
        for match in sorted(found, key=order):
            best.setdefault(match.symbol, match)
        return list(best.values())

    def refresh_if_small(self) -> None:
        if sum(not entry.is_bundled for entry in self.catalogue.entries[: _SMALL_LIBRARY + 1]) <= _SMALL_LIBRARY:
            self._swept_at = 0.0
            self.work(_REQUEST_SECONDS)

    def work(self, seconds: float) -> bool:
        """Looks for changes and indexes them for about this long. Returns whether there is more to do."""
        start = time.monotonic()
        if not self._sweep and start - self._swept_at >= _SWEEP_PAUSE_SECONDS:
            self._sweep = self._swept()
        for _ in self._sweep or ():
            if time.monotonic() - start >= seconds:
                return True
        if self._sweep:
            self._sweep, self._swept_at = None, time.monotonic()
        return False

    def _swept(self) -> Iterator[None]:
        settings, language = self.catalogue.settings, self.catalogue.language
        stamps = {}
        for _, path in list_user_files(settings, language):
            stamps[path] = file_stamp(path)
            yield
        if stamps == self._stamps:
            return
        if self._stamps is not None:
            changed = {path for path, stamp in stamps.items() if stamp != self._stamps.get(path)}
            known = {entry.file: entry for entry in self.catalogue.entries if entry.file not in changed}
            self.catalogue = Catalogue(settings, language, known)
        self._stamps = stamps
        readable = []
        for entry in self.catalogue.visible:
            stamp = stamps.get(entry.file)
            with suppress(KyoproError):
                if not (stamp and stamp[1] > _MAX_INDEXED_BYTES) and entry.header and entry.symbols:
                    readable.append(entry)
            entry.forget_text()
            yield
        self._index(readable)
        yield
        self.best_matches("")  # Ranking all entries takes too long for a keystroke.

    def _index(self, entries: list[Entry]) -> None:
        entries = [*entries, *self.catalogue.plain_forms.values()]
        self.owners = {symbol: entry for entry in reversed(entries) for symbol in entry.symbols}
        matches = [Match(symbol.lower(), symbol, entry) for symbol, entry in self.owners.items()]
        for entry in entries:
            symbols = [symbol for symbol in entry.symbols if self.owners[symbol] is entry]
            if symbols and (entry.is_ours or entry.header.other_names):
                names = (entry.stem, *entry.header.other_names)
                matches += [Match(name.lower(), symbols[0], entry) for name in names if name.isidentifier()]
        self._browsed = None
        self._matches = sorted(matches, key=lambda match: match.key)


class Libraries:
    """The library of each folder and language. Folders with the same settings share one."""

    def __init__(self, warn: Callable[[str], None]) -> None:
        self.options: Mapping[str, object] = {}
        self._show_warning = warn
        self._warned: set[str] = set()
        self._settings: dict[Path | None, tuple[float, Settings]] = {}
        self._libraries: list[Library] = []

    def configure(self, options: Mapping[str, object]) -> None:
        self.options = options
        self._settings.clear()

    def warn_once(self, warning: str) -> None:
        if warning not in self._warned:
            self._warned.add(warning)
            self._show_warning(warning)

    def settings_for(self, folder: Path | None, fresh: bool = False) -> Settings:
        now = time.monotonic()
        if fresh or folder not in self._settings or now - self._settings[folder][0] > _SETTINGS_SECONDS:
            loaded = load_settings(folder, self.options)
            self._settings[folder] = now, loaded.settings
            for warning in loaded.warnings:
                self.warn_once(warning)
        return self._settings[folder][1]

    def library_for(self, path: Path | None, language: Language) -> Library:
        settings = self.settings_for(path and path.parent)
        for library in self._libraries:
            if library.catalogue.language == language and library.catalogue.settings == settings:
                return library
        self._libraries = [Library(settings, language), *self._libraries[:7]]
        return self._libraries[0]

    def fresh_catalogue(self, path: Path | None, language: Language) -> Catalogue:
        """A catalogue that is listed anew, since a command must see the files as they are at this moment."""
        return Catalogue(self.settings_for(path and path.parent, fresh=True), language)

    def work(self, seconds: float) -> bool:
        return any(library.work(seconds) for library in self._libraries)
