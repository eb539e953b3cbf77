"""A Python text as pasting sees it."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from kyopro.languages.python.source import PythonSource
from kyopro.library.code import Code, Definition, ExportedName, Feature, arguments_at, calls

_CLAUSES = ("elif", "else", "except", "finally")


class PythonCode(Code):
    source: PythonSource

    def __init__(self, source: PythonSource) -> None:
        self.source = source

    def check_limits(self) -> None:
        """The Python scanner only counts brackets, so it takes any depth."""

    def exported_names(self) -> list[ExportedName]:
        kinds = {"def": "function", "class": "type"}
        return [
            ExportedName(name, kinds.get(self.source.lexed[line].tokens[0], "variable"), line)
            for name, line in self.source.top_level_names.items()
        ]

    def definitions(self, lines: range) -> Iterator[Definition]:
        lexed = self.source.lexed
        for span in top_level_spans(self.source, lines):
            first = next((it for it in span if lexed[it].is_top_level and lexed[it].tokens[0] != "@"), span.start)
            head = self.source.statement_at(first)
            yield Definition(last_code_line(self.source, span), head.tokens, head.defined_names, not head.is_import)

    def pieces(self, lines: range) -> Iterator[tuple[int, str]]:
        for span in top_level_spans(self.source, lines):
            if text := _shape("\n".join(map(str.rstrip, self.source.lines[span.start : span.stop]))):
                yield last_code_line(self.source, span), text

    def offered(self) -> set[Feature]:
        return {*(Feature(name, False) for name in self.source.top_level_names), *_members_and_calls(self.source)}

    def escaped(self, text: str, prefix: str) -> str:
        text = re.sub(r"[\"'\\]", " " if "r" in prefix else r"\\\g<0>", text)
        if "f" in prefix or "t" in prefix:
            text = re.sub("[{}]", r"\g<0>\g<0>", text)
        return text.encode("ascii", "replace").decode() if "b" in prefix else text

    def tokens_on(self, lines: Iterable[int]) -> Iterator[str]:
        for token in super().tokens_on(lines):
            is_f_string = re.match(r"(?i)r?fr?['\"]", token)
            yield from re.findall(r"\w+|\S", token) if is_f_string else [token]


def top_level_spans(source: PythonSource, lines: range) -> Iterator[range]:
    """The lines of each top-level statement, from its decorators to the line before the next statement."""
    first, follows_decorator = None, False
    for number in (it for it in lines if source.lexed[it].is_top_level):
        word = source.lexed[number].tokens[0]
        if not follows_decorator and word not in _CLAUSES:
            if first is not None:
                yield range(first, number)
            first = number
        follows_decorator = word == "@"
    if first is not None:
        yield range(first, lines.stop)


def last_code_line(source: PythonSource, lines: range) -> int:
    return next(n for n in reversed(lines) if source.lexed[n].tokens or source.lexed[n].entry.quote)


def _members_and_calls(source: PythonSource) -> Iterator[Feature]:
    owner, member_column = "", 0
    for number, line in enumerate(source.lexed):
        if not line.starts_statement:
            continue
        statement = source.statement_at(number)
        tokens = statement.tokens
        if line.is_top_level:
            owner, member_column = "".join(tokens[1:2]) if tokens[0] == "class" else "", 0
        member_column = member_column or line.columns[0]
        is_member = bool(owner) and line.columns[0] == member_column > 0
        if is_member:
            yield from (Feature(name, True) for name in statement.defined_names)
        if tokens[0] == "def" and len(tokens) > 2 and (is_member or line.is_top_level):
            parameters = [it for it in arguments_at(tokens, 2, angles=False) or [] if it[0] not in ("self", "cls")]
            is_constructor = tokens[1] == "__init__"
            yield from calls(owner if is_constructor else tokens[1], is_member and not is_constructor, parameters)
        yield from (Feature(tokens[i], True) for i in range(2, len(tokens)) if tokens[i - 2 : i] == ("self", "."))


@lru_cache(maxsize=512)
def _shape(statement: str) -> str:
    """The syntax tree as text, since formatters also change brackets, commas and quotes. Imports count as nothing."""
    import ast
    import warnings

    # Unlike ast.dump, this gives the same text in every version of Python.
    def shape(node: object) -> str:
        if isinstance(node, ast.Import | ast.ImportFrom) and not node.col_offset:
            return ""
        if isinstance(node, ast.Constant):
            return "".join(repr(node.value).replace("\\n", "").replace("\\t", "").split())
        if isinstance(node, ast.AST):
            fields = ((name, value) for name, value in ast.iter_fields(node) if value and name != "ctx")
            return f"{type(node).__name__}({','.join(f'{name}={shape(value)}' for name, value in fields)})"
        return ",".join(map(shape, node)) if isinstance(node, list) else str(node)

    try:
        with warnings.catch_warnings(action="ignore"):
            # A paste writes `builtins.sum` where the file has a `sum` of its own.
            return shape(ast.parse(statement.replace("builtins.", "")).body)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return statement
