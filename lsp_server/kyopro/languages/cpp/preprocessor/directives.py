"""Preprocessor lines, with their continuations joined."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from kyopro.languages.cpp.lexer import LexedLine
from kyopro.languages.cpp.preprocessor.conditions import IfState


class Include(NamedTuple):
    name: str
    is_quoted: bool


def include_spelled(spelled: str) -> Include | None:
    if len(spelled) > 2 and spelled[0] + spelled[-1] in ('""', "<>"):
        return Include(spelled[1:-1], spelled[0] == '"')
    return None


def asked_headers(tokens: tuple[str, ...]) -> Iterator[tuple[Include, int, int]]:
    """Each header that `__has_include` asks about, last first, with the first and last token of the question."""
    for index in reversed(range(len(tokens))):
        if tokens[index : index + 2] == ("__has_include", "(") and ")" in tokens[index:]:
            end = tokens.index(")", index)
            if include := include_spelled("".join(tokens[index + 2 : end])):
                yield include, index, end


class Directive(NamedTuple):
    name: str
    arguments: tuple[str, ...]
    first_line: int
    last_line: int
    has_parameters: bool
    """Whether a bracket touches the macro's name in a `#define`."""
    depth: int
    """The number of conditions around the directive. An `#if` and its `#endif` are outside their own block."""
    is_dead: bool
    """Whether the compiler never reads the directive, as inside `#if 0`."""
    below: IfState
    """The `#if` state of the lines that follow. The `saved` of each branch is the line of its block's `#if`."""
    block_start: int
    """For an `#else`, `#elif` or `#endif`, the line of its `#if`. For other directives, their own first line."""

    @property
    def include(self) -> Include | None:
        return include_spelled(self.arguments[0]) if self.name == "include" and self.arguments else None

    @property
    def named_headers(self) -> list[Include]:
        """The header that the directive includes, or the headers that it asks `__has_include` about."""
        return [self.include] if self.include else [header for header, _, _ in asked_headers(self.arguments)]

    @property
    def is_pragma_once(self) -> bool:
        return self.name == "pragma" and self.arguments == ("once",)


def directive_name(line: LexedLine) -> str:
    """The name of the directive that starts on this line, or an empty string."""
    return "".join(line.tokens[1:2]) if line.in_directive and not line.entry.in_directive else ""


def read_directives(lexed: Sequence[LexedLine], lines_with_hash: Iterable[int] | None = None) -> list[Directive]:
    directives = []
    state = IfState()
    for first in range(len(lexed)) if lines_with_hash is None else lines_with_hash:
        last, line = first, lexed[first]
        if not line.in_directive or line.entry.in_directive:
            continue
        while lexed[last].exit.in_directive and last + 1 < len(lexed):
            last += 1
        tokens, columns = line.tokens, line.columns
        if last > first:
            tokens = tuple(token for line in lexed[first : last + 1] for token in line.tokens)
            columns = tuple(column for line in lexed[first : last + 1] for column in line.columns)
        name, arguments = "".join(tokens[1:2]), tokens[2:]
        has_parameters = tokens[3:4] == ("(",) and columns[3] == columns[2] + len(tokens[2])
        ended, outer, state = state.ended_by(name), state.around(name), state.after(name, arguments, first)
        start = ended.saved if ended else first
        directives.append(
            Directive(name, arguments, first, last, has_parameters, outer.depth, outer.is_dead, state, start)
        )
    return directives
