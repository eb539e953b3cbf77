"""Where a Python solution reads its input."""

import ast
from collections.abc import Iterator, Sequence

from kyopro.base.text.lines import split_lines
from kyopro.formats.model import Read

_WHOLE_INPUT = frozenset(("read", "readlines", "iter", "open"))
_DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)
_MAX_CALL_DEPTH = 8


def _words(node: ast.AST) -> set[str]:
    found = (it for it in ast.walk(node) if isinstance(it, ast.Name | ast.Attribute))
    return {it.id if isinstance(it, ast.Name) else it.attr for it in found}


def _bodies(statement: ast.stmt) -> list[list[ast.stmt]]:
    return [body for name in ("body", "orelse") if (body := getattr(statement, name, None))]


class PythonReading:
    def __init__(self, text: str) -> None:
        self.lines = list(split_lines(text))
        self.tree = ast.parse(text)
        nodes = list(ast.walk(self.tree))
        self.functions = {node.name: node for node in nodes if isinstance(node, ast.FunctionDef)}
        self.sources = {"input", "stdin"}
        """The names that give input: functions, their aliases, and what holds the whole of it."""
        self.printers = {"print", "stdout"}
        named: list[tuple[str, ast.AST]] = list(self.functions.items())
        named += [(name, node.value) for node in nodes if isinstance(node, ast.Assign) and (name := _tool_name(node))]
        self.sources |= (
            {"open"} if any(ast.unparse(it) == "open(0)" for it in nodes if isinstance(it, ast.Call)) else set()
        )
        words = [(name, _words(node)) for name, node in named]
        for _ in range(_MAX_CALL_DEPTH):
            self.sources |= {name for name, used in words if used & self.sources}
            self.printers |= {name for name, used in words if used & self.printers}

    def _reads(self, statement: ast.stmt) -> bool:
        return not isinstance(statement, _DEFINITIONS) and bool(_words(statement) & self.sources)

    def _solvers(self, statement: ast.stmt, entered: set[str]) -> list[ast.FunctionDef]:
        """The functions that it names and that read, other than tools such as `def ints()`."""
        names = sorted((_words(statement) & self.sources & self.functions.keys()) - entered)
        found = (self.functions[name] for name in names if not _bodies(statement))
        return [it for it in found if it.name in self.printers or len(it.body) > 2]

    def reads(self) -> list[Read]:
        return list(self._reads_in(self.tree.body, set()))

    def _reads_in(self, body: Sequence[ast.stmt], entered: set[str]) -> Iterator[Read]:
        for statement in filter(self._reads, body):
            if solvers := self._solvers(statement, entered):
                yield from self._reads_in(solvers[0].body, entered | {solvers[0].name})
            elif isinstance(statement, ast.Assign) and _tool_name(statement) not in self.sources:
                target = statement.targets[0]
                yield from map(_read_of, target.elts if isinstance(target, ast.Tuple | ast.List) else [target])
            elif isinstance(statement, ast.For) and _words(statement.iter) & self.sources:
                yield Read("")
            for inner in _bodies(statement):
                yield from self._reads_in(inner, entered)

    def cut(self, note: str) -> str | None:
        cuts = sorted(set(self._cuts(self.tree.body, note, set(), False)), reverse=True)
        lines = list(self.lines)
        line_end = "\r\n" if lines[0].endswith("\r\n") else "\n"
        for start, end, added in cuts:
            lines[start - 1] = lines[start - 1].rstrip("\r\n") + line_end
            lines[start:end] = [added + line_end] if added else []
        return "".join(lines) if cuts else None

    def _cuts(
        self, body: Sequence[ast.stmt], note: str, entered: set[str], is_gathering: bool
    ) -> Iterator[tuple[int, int, str]]:
        """The lines to remove after the last read, counted from 0, and the comment to put there."""
        reading = list(filter(self._reads, body))
        if not reading:
            return
        last = reading[-1]
        for solver in self._solvers(last, entered):
            # What is returned may be unpacked by the caller, unless it is the answer.
            if solver.name in self.printers or "print" in _words(last) or is_gathering:
                yield from self._cuts(solver.body, note, entered | {solver.name}, False)
                return
        inner = []
        # A loop over tests or queries answers as it reads; a loop that only stores what it reads stays whole.
        gathers = any(map(_prints_list, body[body.index(last) + 1 :][:1]))
        if gathers or _words(last) & self.printers:
            inner = [cut for part in _bodies(last) for cut in self._cuts(part, note, entered, gathers)]
        yield from inner
        indent = self.lines[body[0].lineno - 1].encode()[: body[0].col_offset].decode()
        start, end = last.end_lineno or 0, body[-1].end_lineno or 0
        if not indent.strip():
            # A function below the reading may be called from above it.
            called = {word for it in body if it.lineno <= start for word in _words(it)}
            kept = [it.end_lineno or 0 for it in body if isinstance(it, ast.FunctionDef) and it.name in called]
            yield max([start, *kept]), end, "" if inner else f"{indent}# {note}"


def _prints_list(statement: ast.stmt) -> bool:
    """As in `print("\\n".join(answers))` and `print(*answers)`."""
    has_star = any(isinstance(node, ast.Starred) for node in ast.walk(statement))
    words = _words(statement)
    return isinstance(statement, ast.Expr) and bool(words & {"print", "write"}) and (has_star or "join" in words)


def _tool_name(assignment: ast.Assign) -> str:
    """The name, if it is given a way to read (`input = sys.stdin.readline`) or all the words, rather than a value."""
    target, value = assignment.targets[0], assignment.value
    is_tool = isinstance(value, ast.Lambda | ast.Attribute | ast.Name) or _words(value) & _WHOLE_INPUT
    return target.id if isinstance(target, ast.Name) and is_tool else ""


def _read_of(target: ast.expr) -> Read:
    is_indexed = False
    while isinstance(target, ast.Subscript | ast.Starred):
        target, is_indexed = target.value, True
    return Read(target.id if isinstance(target, ast.Name) else "", is_indexed)
