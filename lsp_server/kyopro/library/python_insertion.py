"""What a Python file already has, and where entries go in it."""

from collections.abc import Iterable

from kyopro.library.entry import Entry
from kyopro.library.pasted_text import Copy
from kyopro.python.source import LogicalLine, PythonSource


class PythonInsertion:
    """The counterpart of CppInsertion. Its only includes are `from __future__` lines."""

    def __init__(self, source: PythonSource) -> None:
        self.source = source

    def declaration_line(self, name: str) -> int | None:
        for statement in self.source.statements_with(name):
            if self.source.lexed[statement.first_line].is_top_level and (
                name in statement.defined_names or any(name in it.bound_names for it in statement.imports)
            ):
                return statement.first_line
        return None

    def includes_file_of(self, entry: Entry) -> bool:
        return any(it.module == entry.stem for it in self.source.star_imports)

    def lacking_includes(self, wanted: Iterable[str]) -> list[str]:
        return [text for text in dict.fromkeys(wanted) if text not in map(str.strip, self.source.lines)]

    @property
    def include_line(self) -> int:
        """Below the opening comments and the docstring."""
        first = next((n for n, line in enumerate(self.source.lexed) if line.tokens), len(self.source.lines) - 1)
        statement = self.source.statement_at(first)
        if _is_docstring(statement):
            return statement.last_line + 1
        return first if not statement.tokens or statement.is_import else self._above_comments(first)

    def entry_line(self, copies: list[Copy], had: list[Entry], limit: int) -> int:
        """After the imports at the top."""
        end = self.include_line
        for number in range(end, min(limit, len(self.source.lines))):
            if self.source.lexed[number].is_top_level:
                statement = self.source.statement_at(number)
                if not statement.is_import:
                    break
                end = statement.last_line + 1
        return max(end, self.end_of(had))

    def end_of(self, entries: list[Entry]) -> int:
        lines = [self.declaration_line(name.text) for entry in entries for name in entry.names]
        last = max((line for line in lines if line is not None), default=None)
        if last is None:
            return 0
        lexed = self.source.lexed
        end = next((n for n in range(last + 1, len(lexed)) if lexed[n].is_top_level), len(lexed))
        while not lexed[end - 1].tokens and not lexed[end - 1].entry.quote:
            end -= 1
        return end

    def is_file_scope(self, line: int) -> bool:
        return self.source.lexed[line].is_top_level

    def shielded(self, copy: Copy) -> list[str]:
        return copy.lines

    def _above_comments(self, line: int) -> int:
        start = line
        while start and self.source.lexed[start - 1].quiet:
            start -= 1
        # The first lines may be a shebang or an encoding.
        return start or line


def _is_docstring(statement: LogicalLine) -> bool:
    return len(statement.tokens) == 1 and statement.tokens[0].lstrip("rRuU")[:1] in ("'", '"')
