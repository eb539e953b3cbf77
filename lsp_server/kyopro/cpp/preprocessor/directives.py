"""Preprocessor lines, with their continuations joined."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from kyopro.cpp.lexer import LexedLine

CONDITION_STARTS = ("if", "ifdef", "ifndef")
CONDITION_BRANCHES = ("else", "elif", "elifdef", "elifndef")


class Include(NamedTuple):
    name: str
    is_quoted: bool


class Directive(NamedTuple):
    name: str
    arguments: tuple[str, ...]
    first_line: int
    last_line: int
    has_parameters: bool
    """For `#define`: a bracket touches the macro's name."""
    depth: int
    """How many conditions are open around it. An `#if` and its `#endif` are outside their own."""
    is_dead: bool
    """It is inside `#if 0`."""

    @property
    def include(self) -> Include | None:
        spelled = self.arguments[0] if self.name == "include" and self.arguments else ""
        if len(spelled) > 2 and spelled[0] + spelled[-1] in ('""', "<>"):
            return Include(spelled[1:-1], spelled[0] == '"')
        return None


def is_never_true(name: str, arguments: Sequence[str]) -> bool:
    return name in ("if", "elif") and tuple(arguments) in (("0",), ("false",), ("(", "0", ")"))


def read_directives(lexed: Sequence[LexedLine], lines_with_hash: Iterable[int] | None = None) -> list[Directive]:
    candidates = range(len(lexed)) if lines_with_hash is None else lines_with_hash
    directives = []
    dead: list[bool] = []
    for first in [
        number for number in candidates if lexed[number].in_directive and not lexed[number].entry.in_directive
    ]:
        last = first
        while lexed[last].exit.in_directive and last + 1 < len(lexed):
            last += 1
        tokens = [token for line in lexed[first : last + 1] for token in line.tokens]
        columns = [column for line in lexed[first : last + 1] for column in line.columns]
        name, arguments = "".join(tokens[1:2]), tuple(tokens[2:])
        has_parameters = tokens[3:4] == ["("] and columns[3] == columns[2] + len(tokens[2])
        goes_on = name in CONDITION_BRANCHES and bool(dead)
        if goes_on or (name == "endif" and dead):
            dead.pop()
        is_dead = bool(dead) and dead[-1]
        directives.append(Directive(name, arguments, first, last, has_parameters, len(dead), is_dead))
        if goes_on or name in CONDITION_STARTS:
            dead.append(is_dead or is_never_true(name, arguments))
    return directives
