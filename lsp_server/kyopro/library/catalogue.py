"""The entries in the user's folders and in ours, by name."""

import os
from collections.abc import Iterator, Mapping
from functools import cached_property
from pathlib import Path

from kyopro.base.errors import KyoproError
from kyopro.base.folders import data_dir
from kyopro.base.settings import Settings
from kyopro.base.text.terminal import visible
from kyopro.languages.known import DEFAULT
from kyopro.languages.language import Language, SearchPath
from kyopro.library.entry import PLAIN, TEMPLATE, Entry
from kyopro.library.folders import search_path, user_dirs
from kyopro.library.header import EntryHeader
from kyopro.library.names import normalized

_NOT_LIBRARY = ("__pycache__", "node_modules")


def bundled_entry_name(path: Path) -> str | None:
    real = Path(os.path.realpath(path))
    return real.stem if real.is_relative_to(os.path.realpath(data_dir() / "algorithms")) else None


class Catalogue:
    """A listing of the folders at one moment. A name is only ever looked up in it, never made into a path."""

    def __init__(self, settings: Settings, language: Language, known: Mapping[str, Entry] | None = None) -> None:
        """`known` holds entries by file that have been read already and are unchanged."""
        self.settings = settings
        self.language = language
        theirs = (
            Entry(name, file, language, False, settings.encoding) for name, file in list_user_files(settings, language)
        )
        self.entries = [(known or {}).get(entry.file, entry) for entry in (*theirs, *_bundled_entries(language))]
        self._headers_read = 0
        self._search_paths: dict[Path | None, SearchPath] = {}

    @cached_property
    def _by_normalized_name(self) -> dict[str, Entry]:
        """The entries by their own names. `find` adds their other names as it reads their headers."""
        return {normalized(name): entry for name, entry in reversed(self._by_name.items())}

    @cached_property
    def _by_name(self) -> dict[str, Entry]:
        """The entries by name. A user's entry shadows ours; among theirs, a whole name wins over a file's stem."""
        theirs = [entry for entry in reversed(self.entries) if not entry.is_bundled]
        ours = [entry for entry in self.entries if entry.is_bundled]
        return (
            {name: entry for entry in ours for name in (entry.name, f"{entry.topic}/{entry.name}")}
            | {entry.stem: entry for entry in sorted(theirs, key=lambda entry: entry.topic == "macro")}
            | {entry.name: entry for entry in theirs}
        )

    def search_path_of(self, source: Path | None) -> SearchPath:
        """A source's search path. The answer is kept, since every keystroke asks for it."""
        if source not in self._search_paths:
            self._search_paths[source] = search_path(source, self.language, self.settings)
        return self._search_paths[source]

    @cached_property
    def visible(self) -> list[Entry]:
        """The entries that no other entry of the same name hides."""
        return [entry for entry in self.entries if self._by_name[entry.name] is entry]

    @cached_property
    def plain_forms(self) -> dict[str, Entry]:
        """The plain forms, by the names of their full entries. Any name of a full entry reaches its form too."""
        folder = data_dir() / "algorithms" / "plain" / self.language.name
        files = _walk(str(folder), "", self.language.entry_suffixes, [])
        return {stem: Entry(PLAIN + stem, path, self.language, True) for stem, path in files}

    def our_entry(self, name: str) -> Entry | None:
        """The entry that an origin line names, even if one of the user's shadows it."""
        if name.startswith(PLAIN):
            return self.plain_forms.get(name.removeprefix(PLAIN))
        return next((entry for entry in self._by_stem.get(name, ()) if entry.is_ours), None)

    def find(self, name: str, by_other_names: bool = True) -> Entry | None:
        if name in self._by_name or not by_other_names:
            return self._by_name.get(name)
        if name.startswith(PLAIN):
            stem = name.removeprefix(PLAIN)
            full = None if stem in self.plain_forms else self.find(stem)
            return self.plain_forms.get(full.stem if full else stem)
        wanted = normalized(name)
        # Headers are read only as far as the first match, and only once.
        while wanted not in self._by_normalized_name and self._headers_read < len(self.entries):
            entry = self.entries[self._headers_read]
            header_or_empty(entry)
            for other in entry.other_names:
                self._by_normalized_name.setdefault(normalized(other), entry)
            self._headers_read += 1
        found = self._by_normalized_name.get(wanted)
        return found and self._by_name[found.name]

    def require(self, name: str) -> Entry:
        entry = self.find(name)
        if not entry:
            raise KyoproError(self.unknown_name_message(name))
        return entry

    def unknown_name_message(self, name: str, nearest: list[str] | None = None) -> str:
        if name.startswith(PLAIN) and self.plain_forms:
            stems = ", ".join(self.plain_forms)
            return f"{name.removeprefix(PLAIN)} has no plain form; these entries have one: {stems}"
        names = visible(", ".join(self.nearest(name) if nearest is None else nearest))
        scope = "" if self.language is DEFAULT else f" for {self.language.name}"
        return f"no entry {name}{scope}; " + (f"did you mean {names}?" if names else "see paste-lib --list")

    def nearest(self, name: str) -> list[str]:
        from difflib import get_close_matches

        if name.startswith(PLAIN):
            return [PLAIN + stem for stem in get_close_matches(name.removeprefix(PLAIN), self.plain_forms, 3)]
        ours = [entry for entry in self.visible if entry.is_ours]
        targets = {normalized(other): entry.name for entry in ours for other in (*entry.symbols, *entry.other_names)}
        own = {normalized(spelling): entry.name for entry in self.visible for spelling in (entry.stem, entry.name)}
        wanted = normalized(name)
        swapped = [key for key in own | targets if sorted(key) == sorted(wanted)]
        close = get_close_matches(wanted, own, 3) + get_close_matches(wanted, targets, 3, 0.75)
        return list(dict.fromkeys((targets | own)[key] for key in swapped + close))[:3]

    @cached_property
    def _by_stem(self) -> dict[str, list[Entry]]:
        found: dict[str, list[Entry]] = {}
        for entry in self.entries:
            found.setdefault(entry.stem, []).append(entry)
        return found

    def at_path(self, path: Path) -> Entry | None:
        """The entry that an include leads to, or None for a file outside the library folders."""
        real = os.path.realpath(path)
        entry = next((it for it in self._by_stem.get(Path(real).stem, ()) if os.path.realpath(it.path) == real), None)
        roots = [] if entry else [os.path.realpath(folder) for folder in user_dirs(self.settings)]
        if root := next(filter(Path(real).is_relative_to, roots), None):
            # The header has no extension, or a file of the same name hides it.
            entry = Entry(Path(real).relative_to(root).as_posix(), real, self.language, False, self.settings.encoding)
        return entry


def header_or_empty(entry: Entry) -> EntryHeader:
    """One unreadable file must not hide the rest of a library; pasting it reports the fault."""
    try:
        return entry.header
    except KyoproError:
        return EntryHeader()


def _bundled_entries(language: Language) -> Iterator[Entry]:
    folder = data_dir() / "algorithms" / language.name
    for name, path in _walk(str(folder), "", language.entry_suffixes, []):
        yield Entry(name.rpartition("/")[2], path, language, True)
    if language.skeletons:
        yield Entry(TEMPLATE, str(language.skeletons / f"{TEMPLATE}{language.suffixes[0]}"), language, True)


def list_user_files(settings: Settings, language: Language) -> Iterator[tuple[str, str]]:
    """The name and path of each of the user's entries."""
    folders = user_dirs(settings)
    roots = [os.path.realpath(folder) for folder in folders]
    for folder in folders:
        yield from _walk(str(folder), "", language.entry_suffixes, roots)


def _walk(folder: str, prefix: str, extensions: tuple[str, ...], roots: list[str]) -> Iterator[tuple[str, str]]:
    """Yields names and paths. With `roots`, a link counts only if it leads to a file inside one of them."""
    try:
        with os.scandir(folder) as listing:
            items = [item for item in listing if not item.name.startswith(".") and item.name not in _NOT_LIBRARY]
    except OSError:
        return
    files = []
    for item in items:
        stem, extension = os.path.splitext(item.name)
        if extension.lower() in extensions and item.is_file():
            escapes = roots and item.is_symlink() and not any(map(Path(item.path).resolve().is_relative_to, roots))
            if not escapes:
                files.append((prefix + stem, extensions.index(extension.lower()), item.path))
    yield from ((name, path) for name, _, path in sorted(files))
    for item in sorted((item for item in items if item.is_dir(follow_symlinks=False)), key=lambda item: item.name):
        yield from _walk(item.path, f"{prefix}{item.name}/", extensions, roots)
