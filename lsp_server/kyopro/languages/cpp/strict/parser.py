"""Splits a text into namespaces, `#if` blocks, directives and declarations.

The scanner's outline guesses where unfinished statements end. Pruning may not guess, so this counts brackets only, and
where it is unsure it makes one larger piece, which is then kept.
"""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from typing import Literal

from kyopro.base.text.brackets import DEPTH_CHANGES, OPENERS
from kyopro.languages.cpp.lexer import LexedLine
from kyopro.languages.cpp.preprocessor.conditions import CONDITION_BRANCHES, CONDITION_STARTS, IfState
from kyopro.languages.cpp.preprocessor.directives import Directive, read_directives
from kyopro.languages.cpp.strict.declarators import opens_function_body
from kyopro.languages.cpp.tokens import after_optional, is_name

# Each directive is one token, which no real token can equal.
IF, ELIF, ELSE, ENDIF, OTHER = "#if", "#elif", "#else", "#endif", "#other"
MARKS = frozenset((IF, ELIF, ELSE, ENDIF, OTHER))
_MARK_OF = (
    dict.fromkeys(CONDITION_STARTS, IF) | dict.fromkeys(CONDITION_BRANCHES, ELIF) | {"else": ELSE, "endif": ENDIF}
)
_STRUCTURAL = MARKS | {*DEPTH_CHANGES, ";"}
_ENDS_A_LIST = frozenset(("}", ELIF, ELSE, ENDIF, ""))
_GOES_ON_AFTER_BRACE = frozenset((";", ",", "{", "...", "catch", ">", ">>", "(", ".", "&&", "||"))
_ACCESS = ("public", "protected", "private")
_MAX_DEPTH = 100
_MAX_BRANCHES = 17


class TangledError(Exception):
    """The brackets do not pair up the same way in every branch of the conditions."""

    def __init__(self, token: int) -> None:
        self.token = token


class Node:
    """A part of the text, from the token at `start` up to the one at `end`."""

    __slots__ = ("children", "end", "kind", "name", "start")

    def __init__(
        self,
        kind: Literal["namespace", "condition", "directive", "declaration"],
        start: int,
        end: int,
        children: Sequence[Node] = (),
        name: tuple[str, ...] = (),
    ) -> None:
        self.kind = kind
        self.start = start
        self.end = end
        self.children = children
        """For a class that is kept, the member functions that it can do without."""
        self.name = name
        """A namespace's path from the enclosing one."""


class StrictParser:
    def __init__(self, lexed: Sequence[LexedLine]) -> None:
        self.lexed = lexed
        self.tokens: list[str] = []
        self.directives: dict[int, Directive] = {}
        """The directives, by the index of their token."""
        self._line_starts: list[int] = []
        starting = {it.first_line: it for it in read_directives(lexed)}
        is_dead = False
        for number, line in enumerate(lexed):
            self._line_starts.append(len(self.tokens))
            if directive := starting.get(number):
                is_dead = directive.below.is_dead
                if not directive.is_dead:
                    self.directives[len(self.tokens)] = directive
                    self.tokens.append(_MARK_OF.get(directive.name, OTHER))
            elif not line.in_directive and not is_dead:
                self.tokens += line.tokens
        self.tokens.append("")

    def line_of(self, token: int) -> int:
        return bisect_right(self._line_starts, token) - 1

    def column_of(self, token: int) -> int:
        line = self.line_of(token)
        return self.lexed[line].columns[token - self._line_starts[line]]

    def parse(self) -> list[Node]:
        nodes, end = self._list(0, 0)
        if self.tokens[end]:
            raise TangledError(end)
        return nodes

    def members(self, node: Node) -> list[Node]:
        """The declarations in the body of a class, apart from those under a condition."""
        tokens = self.tokens
        opening = next((index for index in range(node.start, node.end) if tokens[index] == "{"), node.end)
        if opening == node.end or not MARKS.isdisjoint(tokens[node.start : opening]):
            return []
        try:
            members, end = self._list(opening + 1, 0)
        except TangledError:
            return []
        return [member for member in members if member.kind == "declaration"] if end == node.end - 2 else []

    def variants(self, node: Node) -> Iterator[list[str] | None]:
        """A declaration's tokens with each branch of its conditions in turn. None stands for too many combinations."""
        tokens = self.tokens[node.start : node.end]
        if MARKS.isdisjoint(tokens):
            yield tokens
            return
        for choice in range(min(tokens.count(ELIF) + 2, _MAX_BRANCHES)):
            chosen: list[str] = []
            state, depth, outer_conditions = IfState(), 0, 0
            for token in tokens:
                if token in MARKS:
                    ended = state.ended_by(token[1:])
                    state = state.assuming(token[1:], choice == (ended.number + 1 if ended else 0))
                    if token == IF and not depth:
                        outer_conditions += 1
                elif not state.is_dead:
                    chosen.append(token)
                    depth += DEPTH_CHANGES.get(token, 0)
            yield chosen if outer_conditions <= 1 and choice + 1 < _MAX_BRANCHES else None

    def _list(self, index: int, depth: int) -> tuple[list[Node], int]:
        if depth > _MAX_DEPTH:
            raise TangledError(index)
        nodes = []
        while (token := self.tokens[index]) not in _ENDS_A_LIST:
            node = None
            if token in _ACCESS and self.tokens[index + 1] == ":":
                index += 2
                continue
            if token == OTHER:
                node = Node("directive", index, index + 1)
            elif token == IF:
                node = self._condition(index, depth)
            elif token in ("namespace", "inline"):
                node = self._namespace(index, depth)
            nodes.append(node or Node("declaration", index, self._declaration_end(index)))
            index = nodes[-1].end
        return nodes, index

    def _condition(self, start: int, depth: int) -> Node | None:
        """The `#if` block at `start`, or None if a declaration starts inside the block and ends outside it."""
        children: list[Node] = []
        index = start
        try:
            while self.tokens[index] in (IF, ELIF, ELSE):
                nodes, index = self._list(index + 1, depth + 1)
                children += nodes
        except TangledError:
            return None
        return Node("condition", start, index + 1, children) if self.tokens[index] == ENDIF else None

    def _namespace(self, start: int, depth: int) -> Node | None:
        tokens = self.tokens
        index = first = after_optional(tokens, start, "inline") + 1
        while is_name(tokens[min(index, len(tokens) - 1)]) or tokens[index : index + 1] == ["::"]:
            index += 1
        if tokens[first - 1] != "namespace" or tokens[index] != "{":
            return None
        children, end = self._list(index + 1, depth + 1)
        if tokens[end] != "}":
            raise TangledError(start)
        return Node("namespace", start, after_optional(tokens, end + 1, ";"), children, tuple(tokens[first:index:2]))

    def _declaration_end(self, start: int) -> int:
        tokens = self.tokens
        depth, brace, state = 0, start, IfState()
        for index in range(start, len(tokens) - 1):
            token = tokens[index]
            if token not in _STRUCTURAL:
                continue
            if token in MARKS:
                state, depth = self._after_mark(index, state, depth)
                continue
            if token in OPENERS and not depth:
                brace = index
            depth += DEPTH_CHANGES.get(token, 0)
            if depth < 0:
                if state.depth or token != "}":
                    raise TangledError(index)
                return index
            is_outside = not depth and not state.depth
            if is_outside and (token == ";" or (token == "}" and self._is_last_brace(start, brace, index))):
                return index + 1
        if depth or state.depth:
            raise TangledError(start)
        return len(tokens) - 1

    def _after_mark(self, index: int, state: IfState, depth: int) -> tuple[IfState, int]:
        """The conditions and the bracket depth below a directive. All branches must end at the same depth."""
        directive = self.directives[index]
        ended, below = state.ended_by(directive.name), state.after(directive.name, directive.arguments, (depth, set()))
        if not ended:
            if self.tokens[index] not in (IF, OTHER):
                raise TangledError(index)
            return below, depth
        opening_depth, ends = ended.saved
        if not ended.is_dead:
            ends.add(depth)
        if directive.name != "endif":
            return below, opening_depth
        if not ended.is_settled:
            ends.add(opening_depth)
        if len(ends) != 1:
            raise TangledError(index)
        return below, ends.pop()

    def _is_last_brace(self, start: int, opening: int, closing: int) -> bool:
        if self.tokens[closing + 1] in _GOES_ON_AFTER_BRACE or opening - start > 2000:
            return False
        head = next(self.variants(Node("declaration", start, opening)))
        return head is not None and opens_function_body(head)
