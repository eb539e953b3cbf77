"""The plain functions of a file: those at file scope whose head is one line, and whose last line is only the brace."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence

from kyopro.base.text.scanning import shared_ends, shared_head, shared_tail
from kyopro.languages.cpp import nesting
from kyopro.languages.cpp.lexer import LexedLine
from kyopro.languages.cpp.nesting import Step


class Functions:
    def __init__(self, lexed: Sequence[LexedLine], steps: Sequence[Step], previous: Functions | None = None) -> None:
        """`previous` is from an earlier version of the text. With it, only the lines around the edit are read."""
        self._lexed, self._steps = lexed, steps
        self.names: list[str] = []
        self.starts: list[int] = []
        self.stops: list[int] = []
        self.other_lines: list[int] = []
        """The lines outside the functions that have tokens."""
        if previous:
            self._update(previous)
        else:
            self._read(0, len(lexed))

    def around(self, line: int) -> range | None:
        index = bisect_right(self.stops, line)
        is_inside = index < len(self.starts) and self.starts[index] <= line
        return range(self.starts[index], self.stops[index]) if is_inside else None

    def named(self, names: frozenset[str]) -> list[range]:
        return [range(self.starts[index], self.stops[index]) for index, it in enumerate(self.names) if it in names]

    def _update(self, old: Functions) -> None:
        head, tail = shared_ends(old._lexed, self._lexed)
        head, tail = shared_head(old._steps, self._steps, head), shared_tail(old._steps, self._steps, tail)
        length, shift = len(old._lexed), len(self._lexed) - len(old._lexed)
        first, last = bisect_right(old.stops, head), bisect_left(old.starts, length - tail)
        start = old.stops[first - 1] if first else 0
        stop = old.starts[last] if last < len(old.starts) else length

        def moved(numbers: list[int]) -> list[int]:
            return [number + shift for number in numbers] if shift else numbers

        self.names, self.starts, self.stops = old.names[:first], old.starts[:first], old.stops[:first]
        self.other_lines = old.other_lines[: bisect_left(old.other_lines, start)]
        self._read(start, stop + shift)
        self.names += old.names[last:]
        self.starts += moved(old.starts[last:])
        self.stops += moved(old.stops[last:])
        self.other_lines += moved(old.other_lines[bisect_left(old.other_lines, stop) :])

    def _read(self, start: int, stop: int) -> None:
        for name, lines in self._found_in(range(start, stop)):
            self.other_lines += [number for number in range(start, lines.start) if self._lexed[number].tokens]
            self.names.append(name)
            self.starts.append(lines.start)
            self.stops.append(lines.stop)
            start = lines.stop
        self.other_lines += [number for number in range(start, stop) if self._lexed[number].tokens]

    def _found_in(self, lines: range) -> Iterator[tuple[str, range]]:
        start, name = None, ""
        for number in lines:
            step = self._steps[number]
            marks = step.marks
            if not marks or marks[-1].depth > 2 or marks[-1].kind == nesting.STATEMENT:
                continue
            tokens = self._lexed[number].tokens
            if start is not None and tokens == ("}",) and step.exit.is_at_file_scope:
                yield name, range(start, number + 1)
            start = None
            opens = len(marks) == 2 and (marks[0].kind, marks[1].kind) == (nesting.STATEMENT, nesting.BLOCK)
            if opens and "(" in tokens and step.entry.is_at_file_scope and step.exit.frames[-1].ends_statement:
                start, name = number, tokens[tokens.index("(") - 1]
