"""What a Python file already has, and where entries go in it."""

import builtins
from collections.abc import Iterable, Iterator
from symtable import symtable

from kyopro.languages.python.source import LogicalLine, PythonSource
from kyopro.library.document import Document
from kyopro.library.entry import Entry
from kyopro.library.pasted_text import Copy
from kyopro.library.python_code import last_code_line, top_level_spans

_BUILTINS = frozenset(dir(builtins))
_OF_NUMPY = "abs all any bool divmod max min pow round sum"
_HIDDEN_BY_STAR = {"math": "pow", "operator": "abs pow", "numpy": _OF_NUMPY, "pylab": _OF_NUMPY}


class PythonInsertion:
    """The counterpart of CppInsertion. Its only includes are `from __future__` lines."""

    gap = ("", "")
    empty_statement = "pass"
    kinds_that_clash = ("type", "function")

    def __init__(self, document: Document) -> None:
        self.source = document.python

    def declaration_line(self, name: str) -> int | None:
        return next((statement.first_line for statement in self.source.global_bindings(name)), None)

    def includes_file_of(self, entry: Entry) -> bool:
        return any(it.module == entry.stem for it in self.source.star_imports)

    def live_tokens(self) -> Iterator[str]:
        return (token for line in self.source.lexed for token in line.tokens)

    def needs_file_scope(self, entry: Entry) -> bool:
        return entry.is_ours

    def kept_from(self, lines: range) -> list[str]:
        """The imports in an outdated copy whose names the rest of the file mentions."""
        source = self.source
        kept: list[str] = []
        for statement in source.top_level:
            if statement.is_import and statement.first_line in lines:
                names = [name for it in statement.imports for name in it.bound_names]
                others = (text for number, text in enumerate(source.lines) if number not in lines)
                if any(it.is_star for it in statement.imports) or any(n in text for text in others for n in names):
                    kept += map(str.rstrip, source.lines[statement.first_line : statement.last_line + 1])
        return kept

    def lacking_includes(self, wanted: Iterable[str]) -> list[str]:
        return [text for text in dict.fromkeys(wanted) if text not in map(str.strip, self.source.lines)]

    @property
    def include_line(self) -> int:
        """Includes go below the opening comments and the docstring."""
        first = next((n for n, line in enumerate(self.source.lexed) if line.tokens), len(self.source.lines) - 1)
        statement = self.source.statement_at(first)
        if _is_docstring(statement):
            return statement.last_line + 1
        return first if not statement.tokens or statement.is_import else self._above_comments(first)

    def entry_line(self, copies: list[Copy], had: list[Entry], limit: int) -> int:
        """Entries go after the imports at the top, and after the entries that they need."""
        end = self.include_line
        for number in range(end, min(limit, len(self.source.lines))):
            if self.source.lexed[number].is_top_level:
                statement = self.source.statement_at(number)
                if not statement.is_import:
                    break
                end = statement.last_line + 1
        return max(end, self.end_of(had))

    def end_of_needs(self, copies: list[Copy], had: list[Entry]) -> int:
        return self.end_of(had)

    def end_of(self, entries: list[Entry]) -> int:
        lines = [self.declaration_line(name) for entry in entries for name in entry.declared]
        last = max((line for line in lines if line is not None), default=None)
        if last is None:
            return 0
        below = range(last + 1, len(self.source.lines))
        end = next((span.start for span in top_level_spans(self.source, below)), below.stop)
        return last_code_line(self.source, range(last, end)) + 1

    def is_file_scope(self, line: int) -> bool:
        return self.source.lexed[line].is_top_level

    def may_define_below(self, line: int) -> bool:
        return True

    def fitted(self, copy: Copy, line: int) -> list[str]:
        """Our entry's lines, with `builtins.sum` for `sum` where the file has a `sum` of its own."""
        hidden = self._hidden_builtins(copy.entry) if copy.entry.is_ours else set()
        if not hidden:
            return copy.lines
        source = PythonSource(copy.lines)
        lines = list(copy.lines)
        for number, index in sorted((it for name in hidden for it in source.mentions(name)), reverse=True):
            tokens, column = source.lexed[number].tokens, source.lexed[number].columns[index]
            if tokens[index + 1 : index + 2] != ("=",) and tokens[index - 1 : index] != ("def",):
                lines[number] = f"{lines[number][:column]}builtins.{lines[number][column:]}"
        first = source.top_level[0].first_line
        gap = () if source.top_level[0].is_import else self.gap
        return [*lines[:first], "import builtins", *gap, *lines[first:]]

    def _hidden_builtins(self, entry: Entry) -> set[str]:
        starred = {name for it in self.source.star_imports for name in _HIDDEN_BY_STAR.get(it.module, "").split()}
        used = entry.python.words & _BUILTINS & (self.source.words | starred)
        names = {name for name in used if name in starred or self.declaration_line(name) is not None}
        return names & _globals_of(entry) if names else set()

    def doubts_about(self, copy: Copy) -> list[str]:
        """Warnings about names that the entry takes from elsewhere, and to which the file gives another meaning."""
        # The copy has no imports of other entries, whose names the file is meant to define.
        entry, statements = copy.entry, PythonSource([f"{line}\n" for line in copy.lines] or [""]).top_level
        imports = {name: it for statement in statements for it in statement.imports for name in it.bound_names}
        names = {*imports, *(() if entry.is_ours else self._hidden_builtins(entry))}
        doubts = []
        for name in sorted(names & self.source.words):
            for statement in self.source.global_bindings(name):
                if name not in imports or not any(it.gives_same(name, imports[name]) for it in statement.imports):
                    where = f"line {statement.first_line + 1}"
                    doubts.append(f"{entry.name} uses {name}, to which {where} gives another meaning; rename yours")
                    break
        return doubts

    def _above_comments(self, line: int) -> int:
        start = line
        while start and self.source.lexed[start - 1].quiet:
            start -= 1
        # The first lines may be a shebang or an encoding.
        return start or line


def _is_docstring(statement: LogicalLine) -> bool:
    return len(statement.tokens) == 1 and statement.tokens[0].lstrip("rRuU")[:1] in ("'", '"')


def _globals_of(entry: Entry) -> set[str]:
    """The names that the entry only reads, as opposed to its own variables and parameters."""
    try:
        tables = [symtable("".join(entry.lines), entry.file, "exec")]
    except (SyntaxError, ValueError):
        return set()
    read, own = set(), set()
    for table in tables:
        tables += table.get_children()
        for symbol in table.get_symbols():
            if symbol.is_assigned() or symbol.is_parameter():
                if table.get_type() != "class":
                    own.add(symbol.get_name())
            elif symbol.is_referenced():
                read.add(symbol.get_name())
    return read - own
