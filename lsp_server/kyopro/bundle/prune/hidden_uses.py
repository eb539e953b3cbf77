"""Finds the names and braces that a bundle uses although they are not among its plain tokens."""

import re
from collections.abc import Iterator, Sequence, Set
from typing import NamedTuple

from kyopro.bundle.lines import BundleLine
from kyopro.bundle.prune.implicit_calls import ATCODER_MEMBERS
from kyopro.languages.cpp.preprocessor.macros import Macros
from kyopro.languages.cpp.preprocessor.system_headers import is_atcoder_header, is_system_header
from kyopro.languages.cpp.strict.parser import OTHER, StrictParser, TangledError
from kyopro.languages.cpp.tokens import is_quoted

_READ_STRINGS = frozenset(("asm", "__asm", "__asm__", "alias", "ifunc", "push_macro", "pop_macro", "_Pragma"))


class RemainingIncludes(NamedTuple):
    """What the includes that stay in the bundle may need."""

    last: int
    """The index of the last include's token, or -1."""
    last_unknown: int
    """The index of the last include of a header that is not the system's, or -1."""
    called_members: frozenset[str]
    """The member functions that these headers are known to call."""
    may_call_members: bool
    """Whether a template in some header may call any member of the classes that it is given."""


def remaining_includes(parser: StrictParser) -> RemainingIncludes:
    includes = {index: it for index, it in parser.directives.items() if it.name.startswith(("include", "import"))}
    names = {index: it.include.name if it.include else "" for index, it in includes.items()}
    unknown = {index: name for index, name in names.items() if not is_system_header(name)}
    is_atcoder = [is_atcoder_header(name) for name in unknown.values()]
    called = ATCODER_MEMBERS if any(is_atcoder) else frozenset()
    return RemainingIncludes(max(names, default=-1), max(unknown, default=-1), called, not all(is_atcoder))


def refuse_hidden_braces(parser: StrictParser, macros: Macros) -> None:
    """Raises TangledError if a macro or a digraph hides a brace from the parser."""
    tokens = parser.tokens
    if hiding := macros.leading_to(macros.unbalanced()).intersection(tokens):
        raise TangledError(next(index for index, token in enumerate(tokens) if token in hiding))
    for index in [index for index, token in enumerate(tokens) if token == "%"]:
        if tokens[index - 1] == "<" or tokens[index + 1] == ":":
            raise TangledError(index)


def words_of_conditions(parser: StrictParser) -> Iterator[str]:
    for index, directive in parser.directives.items():
        if parser.tokens[index] != OTHER:
            yield from directive.arguments


def spliced_words(lines: Sequence[BundleLine]) -> Iterator[str]:
    """The names that a backslash splits over lines."""
    word = ""
    for line in lines:
        lexed = line.lexed
        if lexed.entry.spliced and lexed.tokens:
            yield (word := word + lexed.tokens[0])
        if lexed.exit.spliced and lexed.tokens and not (lexed.entry.spliced and len(lexed.tokens) == 1):
            word = lexed.tokens[-1]


def names_in_strings(words: Set[str]) -> set[str]:
    """The names in the string literals among the words, where something such as `asm` may read them as code."""
    if words.isdisjoint(_READ_STRINGS):
        return set()
    strings = " ".join(filter(is_quoted, words)).replace("\\n", " ").replace("\\t", " ")
    return set(re.findall(r"\w+", strings))


def literal_suffixes(words: Set[str]) -> set[str]:
    """The words that directly follow a literal. In `"%"FORMAT`, such a word is a macro."""
    return {word.rpartition('"')[2] for word in words if '"' in word}
