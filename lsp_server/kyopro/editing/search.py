"""Finding entries and snippets together, for `paste-lib --list` and the editors' pickers."""

from kyopro.editing.snippets import Snippet, load_snippets
from kyopro.library.catalogue import Catalogue
from kyopro.library.entry import Entry
from kyopro.library.ranking import MatchKind, match_kind, matching_entries


def search_library(catalogue: Catalogue, query: str) -> list[Entry | Snippet]:
    """The entries and snippets that match, best first. An empty query lists the entries alone."""
    found: list[tuple[MatchKind, Entry | Snippet]] = [*matching_entries(catalogue, query)]
    snippets = load_snippets(catalogue.settings, catalogue.language)[0] if query.strip() else {}
    for snippet in snippets.values():
        if kind := match_kind(query, snippet.prefix, [snippet.name], (), [snippet.description]):
            found.append((kind, snippet))
    return [item for _, item in sorted(found, key=lambda pair: pair[0])]
