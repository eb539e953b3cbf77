"""Finding entries by a word, best first."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from enum import IntEnum, auto

from kyopro.library.catalogue import Catalogue, header_or_empty
from kyopro.library.entry import Entry
from kyopro.library.history import paste_counts
from kyopro.library.names import normalized, words_of

_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+|[^\x00-\x7f]+")


class MatchKind(IntEnum):
    """How a query matches, best first."""

    NAME = auto()
    OTHER_NAME = auto()
    SYMBOL = auto()
    WORD_OF_NAME = auto()
    WORD_OF_OTHER_NAME = auto()
    START_OF_NAME = auto()
    START_OF_OTHER_NAME = auto()
    SUMMARY = auto()
    CONTRACT = auto()
    LETTERS = auto()


def rank(entry: Entry, counts: Counter[str]) -> tuple[int, bool, bool, bool, bool, str]:
    """A sort key: entries pasted often come first, then the user's own, our everyday ones, and last the classics."""
    is_classic = entry.is_bundled and entry.topic == "classics"
    return -counts[entry.name], is_classic, is_rare(entry, counts), entry.is_bundled, entry.is_plain, entry.name


def is_rare(entry: Entry, counts: Counter[str]) -> bool:
    """An entry is rare if its header says so and the user has never pasted it."""
    return (entry.header if entry.is_bundled else entry.header_if_read).is_rare and not counts[entry.name]


def matching_entries(catalogue: Catalogue, query: str) -> list[tuple[MatchKind, Entry]]:
    counts = paste_counts()
    found: list[tuple[MatchKind, Entry]] = []
    meant = catalogue.find(query) if normalized(query) else None
    for entry in catalogue.visible:
        kind: MatchKind | None = MatchKind.NAME
        if normalized(query) and entry is not meant:
            header = header_or_empty(entry)
            symbols = entry.symbols if entry.is_ours else ()
            texts = (f"{entry.topic} {header.summary}", header.contract)
            kind = match_kind(query, entry.name, entry.other_names, symbols, texts)
        if kind:
            found.append((kind, entry))
    # A plain form matches wherever its full entry does.
    kinds = {entry.name: kind for kind, entry in found}
    for stem, form in catalogue.plain_forms.items():
        if kind := kinds.get(stem) or match_kind(query, form.name, (), form.symbols, ()):
            found.append((kind, form))
    return sorted(found, key=lambda pair: (pair[0], pair[1] is not meant, rank(pair[1], counts)))


def match_kind(
    query: str, name: str, others: Sequence[str], symbols: Iterable[str], texts: Sequence[str]
) -> MatchKind | None:
    """How well the query matches an entry. `texts` are the entry's summary and contract."""
    wanted, words = normalized(query), _words(query)
    known_as = [*others, *symbols]
    # The query may have a name's words in the other order, as `tablekmp` has those of `kmp_table`.
    is_turned = any(wanted == "".join(reversed(words_of(it))) for it in (name, *known_as) if "_" in it)
    # Most entries lack some word of the query, which is quick to see.
    everything = normalized(" ".join((name, *known_as, *texts)))
    if not is_turned and not all(word in everything for word in words):
        return None
    kinds = {
        MatchKind.NAME: wanted == normalized(name),
        MatchKind.OTHER_NAME: wanted in map(normalized, others),
        MatchKind.SYMBOL: is_turned or wanted in map(normalized, known_as),
        MatchKind.WORD_OF_NAME: _has_words(name, wanted, is_whole=True),
        MatchKind.WORD_OF_OTHER_NAME: any(_has_words(it, wanted, is_whole=True) for it in known_as),
        MatchKind.START_OF_NAME: _has_words(name, wanted),
        # Japanese has no spaces to show where a word starts.
        MatchKind.START_OF_OTHER_NAME: any(
            _has_words(it, wanted) or (not wanted.isascii() and wanted in normalized(it)) for it in known_as
        ),
        MatchKind.SUMMARY: bool(words) and all(_has_words(" ".join((name, *others, *texts[:1])), it) for it in words),
        MatchKind.CONTRACT: any(_has_words(text, wanted) for text in texts),
        MatchKind.LETTERS: any(query.lower() in it.lower() or wanted in normalized(it) for it in (name, *others))
        or any(query.lower() in it.lower() for it in texts),
    }
    return next((kind for kind, holds in kinds.items() if holds), None)


def _words(text: str) -> list[str]:
    return list(map(normalized, _WORD.findall(text)))


def _has_words(text: str, wanted: str, is_whole: bool = False) -> bool:
    """Whether some of the text's words in a row spell `wanted`. Unless `is_whole`, the last may go on."""
    letters = " ?".join(map(re.escape, wanted))
    return bool(re.search(f" {letters} " if is_whole else f" {letters}", f" {' '.join(_words(text))} "))
