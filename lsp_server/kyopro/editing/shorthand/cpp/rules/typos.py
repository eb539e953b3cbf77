"""Common misspellings of keywords, such as `retrun`."""

from kyopro.editing.shorthand.cpp.occurrence import Occurrence, Rule
from kyopro.editing.shorthand.expansion import Expansion
from kyopro.languages.cpp.shorthand_syntax import TYPOS


def _expand(here: Occurrence) -> Expansion | None:
    is_declared = here.word in here.source.macros or here.source.symbols.anywhere(here.word)
    is_used_as_value = here.token(here.end) in ("=", ".", "->", "::", ":", ",", "+=", "-=")
    if not here.starts_statement or not here.is_in_function or is_declared or is_used_as_value:
        return None
    return here.becomes(TYPOS[here.word])


RULE = Rule(tuple(TYPOS), lambda _tokens, _index: True, _expand)
