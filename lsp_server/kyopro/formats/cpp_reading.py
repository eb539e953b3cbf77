"""Where a C or C++ solution reads its input."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from kyopro.base.text.edits import Edit, Position, apply_edits
from kyopro.base.text.lines import leading_space
from kyopro.formats.model import Read
from kyopro.languages.cpp import nesting
from kyopro.languages.cpp.outline import Scope, Statement
from kyopro.languages.cpp.source import CppSource
from kyopro.languages.cpp.tokens import after_group, is_name, split_at

_READS = frozenset(("scanf", "scanf_s", "getline", "getchar", "getchar_unlocked", "fgets", "gets", "fread", "fscanf"))
_PRINTS = frozenset(("printf", "puts", "putchar", "fwrite", "fprintf", "print", "println"))
_MAX_CALL_DEPTH = 8


class _Function(NamedTuple):
    head: Sequence[str]
    body: Scope


class CppReading:
    def __init__(self, text: str) -> None:
        self.source = CppSource.of(text)
        self.outline = self.source.outline
        self.functions: dict[str, list[_Function]] = {}
        for statement in self.outline.statements.values():
            body = statement.bodies[0] if statement.bodies else None
            if body and body.kind == nesting.BLOCK and statement.scope.kind not in (nesting.BLOCK, nesting.HEADER):
                head = self.outline.tokens[statement.start : body.start]
                if "(" in head[1:]:
                    self.functions.setdefault(head[head.index("(", 1) - 1], []).append(_Function(head, body))
        self.streams = {"cin", *self._variables_of("ifstream", "FastInput")}
        self.outputs = {"cout", *self._variables_of("ofstream", "FastOutput")}
        self.readers: set[str] = set()
        self.printers: set[str] = set()
        bodies = {
            name: [t for it in found for t in self._tokens(it.body)]
            for name, found in self.functions.items()
            if is_name(name)
        }
        for _ in range(_MAX_CALL_DEPTH):
            self.readers = {name for name, tokens in bodies.items() if self._reads(tokens)}
            self.printers = {name for name, tokens in bodies.items() if self._prints(tokens)}

    def _variables_of(self, *types: str) -> Iterator[str]:
        declared = (symbol.declared for named in self.source.symbols.by_name.values() for symbol in named)
        return (it.name for it in declared if it.kind == "variable" and it.type and it.type.name in types)

    def _tokens(self, part: Scope | Statement) -> Sequence[str]:
        return self._expanded(self.outline.tokens[part.start : part.end], part.start)

    def _expanded(self, tokens: Sequence[str], index: int) -> Sequence[str]:
        return self.source.macros.expand(tokens, self.source.moment_at(self.outline.token_lines[index]))

    def _reads(self, tokens: Sequence[str]) -> bool:
        return any(
            (token in self.streams and (after == ">>" or (after == "." and token != "cin")))
            or (after in ("(", "<") and (token in _READS or token in self.readers))
            for token, after in pairwise(tokens)
        )

    def _prints(self, tokens: Sequence[str]) -> bool:
        return any(
            (token in self.outputs and after == "<<") or (after == "(" and (token in _PRINTS or token in self.printers))
            for token, after in pairwise(tokens)
        )

    def reads(self) -> list[Read]:
        return [read for main in self.functions.get("main", [])[-1:] for read in self._reads_in(main.body, {"main"})]

    def _reads_in(self, scope: Scope, entered: set[str]) -> Iterator[Read]:
        for statement in scope.statements:
            tokens = self._expanded(self.outline.own_tokens(statement), statement.start)
            for part in split_at(tokens, ";"):
                for target in self._targets(part):
                    if read := self._read_of(target, scope):
                        yield read
                for name in self.readers.intersection(part) - entered:
                    if not self._is_reading_tool(self.functions[name][-1]):
                        yield from self._reads_in(self.functions[name][-1].body, entered | {name})
            for body in statement.bodies:
                yield from self._reads_in(body, entered)

    def _targets(self, tokens: Sequence[str]) -> Iterator[Sequence[str]]:
        for place, token in enumerate(tokens[:-1]):
            arguments = split_at(tokens[place + 2 : after_group(tokens, place + 1) - 1])
            if token in self.streams and tokens[place + 1] == ">>":
                yield from split_at(split_at(tokens[place + 2 :])[0], ">>")
            elif token in ("scanf", "getline"):
                yield from arguments[1 : 2 if token == "getline" else None]
            elif (token in self.streams and tokens[place + 1 : place + 3] == (".", "read")) or (
                token in self.readers and tokens[place - 1] != "." and self._is_reading_tool(self.functions[token][-1])
            ):
                start = place - 2
                while start > 0 and not (is_name(tokens[start]) and tokens[start - 1] != "["):
                    start -= 1
                yield from [tokens[start : place - 1]] if place > 1 and tokens[place - 1] == "=" else arguments

    def _read_of(self, target: Sequence[str], scope: Scope) -> Read | None:
        names = [token for token in target if is_name(token)]
        if not names:
            return None
        if "." in target[:-1] and (member := target[list(target).index(".") + 1]) not in ("first", "second"):
            return Read(member, "[" in target)
        for around in scope.outwards():
            head = self.outline.own_tokens(around.owner) if around.owner and around.kind == nesting.HEADER else []
            # In `for (auto& x : a)`, the name is the array's.
            if head[-4:-2] == [names[0], ":"]:
                return Read(head[-2], True)
        return Read(names[0], "[" in target)

    def _is_reading_tool(self, function: _Function) -> bool:
        """Such as `int read()` or `void read(T& x)`, rather than `solve()`."""
        tokens = self._tokens(function.body)
        is_short = "void" not in function.head and len(function.body.statements) <= 3
        has_raw_reads = not {"getchar", "getchar_unlocked", "fread"}.isdisjoint(tokens)
        takes_places = not {"&", "&&", "template"}.isdisjoint(function.head)
        return not self._prints(tokens) and (is_short or has_raw_reads or takes_places)

    def cut(self, note: str) -> str | None:
        if "main" not in self.readers:
            return None
        edits = set(self._cuts(self.functions["main"][-1].body, note, "", {"main"}))
        text = apply_edits(self.source.lines, sorted(edits))
        # A jump could have lost its label.
        return None if "goto" in CppSource.of(text).words else text

    def _cuts(self, scope: Scope, note: str, ending: str, entered: set[str]) -> Iterator[Edit]:
        """Removes what follows the last read. `ending` is the return statement that a function then lacks."""
        reading = [it for it in scope.statements if self._reads(self._tokens(it))]
        if not reading:
            return
        last = reading[-1]
        own = self._expanded(self.outline.own_tokens(last), last.start)
        for name in sorted(self.readers.intersection(own) - entered):
            function = self.functions[name][-1]
            is_void = "void" in function.head[: list(function.head).index(name)]
            if (
                (name in self.printers or not is_void)
                and not self._is_reading_tool(function)
                and "auto" not in function.head
            ):
                result = (
                    ""
                    if is_void
                    else "return 0;"
                    if "int" in function.head or "long" in function.head
                    else "return {};"
                )
                yield from self._cuts(function.body, note, result, entered | {name})
                return
        # A loop over tests or queries answers as it reads; a loop that only stores what it reads stays whole.
        is_branch = (
            scope.owner is not None and scope.owner.scope.kind == nesting.HEADER and own[:1] in (("if",), ("else",))
        )
        inner = []
        for statement in reading if is_branch else [last]:
            tokens = self._tokens(statement)
            answers = (
                self._prints(tokens)
                or (scope.kind == nesting.HEADER and tokens[0] == "{")
                or (is_branch and tokens[0] in ("if", "else"))
            )
            if (answers or self._calls_solver(tokens)) and tokens[0] != "switch":
                inner += [edit for body in statement.bodies for edit in self._cuts(body, note, "", entered)]
                if not inner and statement.bodies and self._reads(own) and statement is last:
                    inner += self._emptied(statement, note)
        yield from inner
        if scope.kind == nesting.BLOCK:
            yield from self._rest_removed(scope, last, [] if inner else [f"// {note}"], ending)

    def _calls_solver(self, tokens: Sequence[str]) -> bool:
        return any(not self._is_reading_tool(self.functions[it][-1]) for it in self.readers.intersection(tokens))

    def _emptied(self, loop: Statement, note: str) -> Iterator[Edit]:
        """For `while (cin >> n) {...}`, whose head does all the reading."""
        blocks = [body for it in loop.bodies[0].statements for body in it.bodies if body.start == it.start]
        for block in blocks[:1]:
            yield from self._rest_removed(block, None, [f"// {note}"], "")

    def _rest_removed(self, scope: Scope, last: Statement | None, added: list[str], ending: str) -> Iterator[Edit]:
        outline, lines = self.outline, self.source.lines
        later = [it for it in scope.statements if not last or it.start > last.start]
        kept = next((it.start for it in later if outline.token(it.start) != "catch"), scope.end)
        if outline.token(scope.end) != "}" or not (added or ending or kept < scope.end):
            return
        start, end = outline.end_of(kept - 1), outline.start_of(scope.end)
        outer = leading_space(lines[end.line])
        first = outline.start_of(scope.statements[0].start) if scope.statements else end
        indent = leading_space(lines[first.line]) if first.line > outline.token_lines[scope.start] else outer + "  "
        line_end = "\r\n" if lines[0].endswith("\r\n") else "\n"
        if not lines[start.line][start.column :].split("//")[0].strip():
            start = Position(start.line, len(lines[start.line].rstrip("\r\n")))
        # An `#endif` or a `#define` among the removed lines is still needed.
        directives = [
            lines[n].rstrip("\r\n") for n in range(start.line + 1, end.line) if self.source.lexed[n].in_directive
        ]
        written = [*directives, *(indent + line for line in (*added, ending) if line), outer]
        yield Edit(start, end, "".join(line_end + line for line in written))
