"""What a C++ file already has, and where entries go in it."""

from collections.abc import Iterator, Set
from functools import cached_property
from itertools import pairwise

from kyopro.languages.cpp import nesting
from kyopro.languages.cpp.name_lookup import file_scope_line, used_namespace_line
from kyopro.languages.cpp.preprocessor.guards import has_code
from kyopro.languages.cpp.preprocessor.macros import Macros
from kyopro.languages.cpp.tokens import is_name
from kyopro.library.cpp_includes import CppIncludes
from kyopro.library.document import Document
from kyopro.library.entry import Entry
from kyopro.library.origin import entry_named_by
from kyopro.library.pasted_text import Copy


class CppInsertion(CppIncludes):
    gap = ("",)
    """The blank lines between two entries."""
    empty_statement = ""
    """What takes the place of an indented marker whose entry goes elsewhere."""
    kinds_that_clash = ("type",)
    """The kinds of name that a user's entry must not repeat. Repeating an alias or overloading a function is fine."""

    def __init__(self, document: Document) -> None:
        super().__init__(document.cpp)
        self.document = document

    def declaration_line(self, name: str) -> int | None:
        """The line that declares the name at file scope. It is 0 if one of the file's headers does."""
        source = self.source
        lines = [it.first_line for it in source.directives if it.name == "define" and it.arguments[:1] == (name,)]
        if lines and name in source.macros and source.macros.get(name, source.moment_at(len(source.lines))):
            return lines[-1]
        line = file_scope_line(source, name)
        if line is not None:
            return line
        in_headers = (it for symbols in source.header_symbols(name) for it in symbols.at_file_scope)
        return 0 if any(it.declared.name == name for it in in_headers) else used_namespace_line(source, name)

    def includes_file_of(self, entry: Entry) -> bool:
        return any(header.path and header.path.samefile(entry.path) for header in self.source.surroundings.headers)

    def live_tokens(self) -> Iterator[str]:
        """The file's tokens, without those that `#if 0` switches off."""
        for number, line in enumerate(self.source.lexed):
            if not self.source.step_at(number).entry.is_dead:
                yield from line.tokens

    def needs_file_scope(self, entry: Entry) -> bool:
        kinds = entry.declared.values()
        return entry.is_ours or "function" in kinds or "namespace" in kinds or "template" in entry.cpp.words

    def kept_from(self, lines: range) -> list[str]:
        """The lines that stay when an outdated copy is replaced.

        C++ keeps none, since its includes stand at the top of the file.
        """
        return []

    @cached_property
    def _preamble_end(self) -> int:
        """The line after the directives and aliases at the top of the file."""
        end = 0
        for number, line in enumerate(self.source.lexed):
            if line.tokens and not line.in_directive and self._is_boundary(number, conditions=True):
                is_alias = line.tokens[0] in ("using", "typedef") or (
                    line.tokens[0] == "template" and "using" in line.tokens
                )
                if not is_alias and not self.source.step_at(number).entry.conditions.depth:
                    break
            if (line.tokens or line.in_directive) and self._is_boundary(number + 1):
                end = number + 1
        return end

    def entry_line(self, copies: list[Copy], had: list[Entry], limit: int) -> int:
        """The line for the copies: below what they need, and above both `limit` and their first use."""
        source = self.source
        own = {name for copy in copies for name in copy.entry.declared}
        words = {word for copy in copies for word in copy.entry.cpp_words} - own
        needed = {word for word in words if word in source.macros} | self._names_behind_macros(words)
        if not all(copy.entry.is_ours for copy in copies):
            # A user's entry may rely on anything that their template declares.
            needed |= {word for word in words & source.words if is_name(word)}
        lines = [line for name in needed if (line := self.declaration_line(name)) is not None]
        # The first use of the copies' names, or `main`, is a limit too.
        above = enumerate(source.lexed[: max([self._preamble_end, *lines]) + 1])
        uses = (
            number for number, line in above if not line.in_directive and not (own | {"main"}).isdisjoint(line.tokens)
        )
        limit = min(limit, next(uses, limit))
        ends = [self._boundary_at_or_after(line + 1) for line in lines if line < limit]
        # Macros go beside the file's own. An entry that also has code may need a `using namespace` below those.
        are_macros = all(copy.entry.topic == "macro" and not has_code(copy.entry.cpp.lexed) for copy in copies)
        if are_macros:
            defines = [it.last_line + 1 for it in source.directives if it.name == "define"]
            ends += [self._boundary_at_or_after(line) for line in defines if line <= self._preamble_end][-1:]
        if not ends or not are_macros:
            ends.append(self._preamble_end)
        line = max(ends) if max(ends) <= limit else self._boundary_at_or_before(limit)
        line = max(line, self.end_of(had), self.include_line)
        return self._below_globals(line, limit, own) if copies[-1].entry.is_plain else line

    def _below_globals(self, line: int, limit: int, own: Set[str]) -> int:
        """A plain form goes below the one-line constants and helpers that follow, since a change to it may use them."""
        for number in range(line, min(limit, len(self.source.lines))):
            tokens = self.source.lexed[number].tokens
            is_function = "{" in tokens and "(" in tokens and tokens[0] not in ("template", "#")
            is_use = "main" in tokens or not own.isdisjoint(tokens)
            is_entry = tokens[:1] == ("[",) or entry_named_by(self.source.lines[number])
            if is_function or is_use or is_entry or not self._is_boundary(number + 1):
                break
            if tokens:
                line = number + 1
        return line

    def _names_behind_macros(self, words: Set[str]) -> set[str]:
        """The names that redefined keywords stand for, such as `ll` after `#define int ll`."""
        macros = self.source.macros
        keywords = {word for word in macros.names & words if not is_name(word)}
        return set(filter(is_name, macros.with_expansions(keywords)))

    def end_of_needs(self, copies: list[Copy], had: list[Entry]) -> int:
        """The first line at which the copies can stand."""
        names = self._names_behind_macros({word for copy in copies for word in copy.entry.cpp_words})
        lines = [line for name in names if (line := self.declaration_line(name))]
        return max([self.end_of(had), *(self._boundary_at_or_after(line + 1) for line in lines)])

    def doubts_about(self, copy: Copy) -> list[str]:
        return []

    def end_of(self, entries: list[Entry]) -> int:
        """The line after these entries, which are in the file."""
        lines = [self.declaration_line(name) for entry in entries for name in entry.declared]
        end = max((self._boundary_at_or_after(line + 1) for line in lines if line), default=0)
        # An entry may end with operators, which have no name to find them by.
        while end and end < len(self.source.lines) - 1 and "operator" in self.source.lexed[end].tokens:
            end = self._boundary_at_or_after(end + 1)
        return end

    def is_file_scope(self, line: int) -> bool:
        return self._is_boundary(line, conditions=True)

    def may_define_below(self, line: int) -> bool:
        """Whether templates and functions can be defined just below this line."""
        return all(it.kind in (nesting.FILE, nesting.NAMESPACE) for it in self.source.step_at(line).exit.frames)

    def fitted(self, copy: Copy, line: int) -> list[str]:
        """The copy's lines, changed so that they compile at this line of the file."""
        lines = self._without_harmful_macros(copy)
        if copy.entry.is_plain:
            from kyopro.library.plain_forms import in_style_of

            lines = in_style_of(self.document, line, lines)
        if not any(it.name == "include" and it.arguments == ("__FILE__",) for it in self.source.directives):
            return lines
        # A file that includes itself, to keep main above its template, is read twice.
        guard = "PASTED_" + "".join(letter if letter.isalnum() else "_" for letter in copy.entry.name.upper())
        # An older copy that this one replaces stands inside a guard of that name already.
        while guard in self.source.words:
            guard += "_NEW"
        return [f"#ifndef {guard}", f"#define {guard}", *lines, "#endif"]

    def _without_harmful_macros(self, copy: Copy) -> list[str]:
        """Our entry's lines, with the file's macros that would break them switched off around them."""
        harmful = _harmful_macros(self.source.macros, copy.entry) if copy.entry.is_ours else []
        if not harmful:
            return copy.lines
        before = [line for word in harmful for line in (f'#pragma push_macro("{word}")', f"#undef {word}")]
        return [copy.lines[0], *before, *copy.lines[1:], *(f'#pragma pop_macro("{word}")' for word in harmful)]


def _harmful_macros(macros: Macros, entry: Entry) -> list[str]:
    """The file's macros that would break the entry.

    A macro that only renames a word is harmless, unless the word is the standard library's or two words become one.
    """
    defined = [word for word in macros.names & entry.cpp_words if word != "int" and word in entry.cpp.words]
    if not defined:
        return []
    pairs = set(pairwise(token for line in entry.cpp.lexed for token in line.tokens))
    spellings = set(entry.cpp.words)
    harmful = []
    # Members come first and keep their new spelling, since the user's code reaches them through the macro.
    for word in sorted(defined, key=lambda word: ((".", word) not in pairs, word)):
        macro = macros.definitions(word)[-1]
        if macro.parameters is not None:
            is_harmful = (word, "(") in pairs
        elif not is_name(word):
            # Entries work with a wider `int` or `double`, but `long long double` and `long double(x)` are errors.
            is_harmful = word == "double" and (("long", word) in pairs or (word, "(") in pairs)
        else:
            body = macros.expand([word])
            is_harmful = len(body) != 1 or not is_name(body[0]) or body[0] in spellings or ("::", word) in pairs
            spellings.update(body)
        if is_harmful:
            harmful.append(word)
    return harmful
