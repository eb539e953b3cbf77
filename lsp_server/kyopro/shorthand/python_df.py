"""`df` in Python: each run of plain names reads one line, and each `name[...]` its own lines."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from keyword import iskeyword
from typing import NamedTuple

from kyopro.library.document import Document
from kyopro.python.lexer import PythonLine
from kyopro.python.source import PythonSource
from kyopro.shorthand.expansion import Expansion, MalformedError, malformed
from kyopro.text.df_grammar import GrammarError, parse_fields
from kyopro.text.edits import Edit, Position
from kyopro.text.lines import leading_space

_CONVERTERS = {"": "int", "d": "int", "l": "int", "f": "float", "s": "", "c": ""}


class _Variable(NamedTuple):
    name: str
    extents: list[str]
    suffix: str


def python_expansions(document: Document, lines: Iterable[int]) -> Iterator[Expansion]:
    source = document.python
    read = None
    for number in lines:
        line, text = source.lexed[number], source.lines[number]
        if "df" not in line.tokens or not line.starts_statement:
            continue
        for place in (place for place in range(len(line.tokens)) if _has_shape(line.tokens, place)):
            if read is None:
                if any(not _has_shape(source.lexed[n].tokens, i) for n, i in source.mentions("df")):
                    return
                read = "input().decode()" if _input_gives_bytes(source) else "input()"
            stop = next((at for at in range(place, len(line.tokens)) if line.tokens[at] == ";"), len(line.tokens))
            start, end = Position(number, line.columns[place]), Position(number, _end(line, stop - 1))
            try:
                statements = list(_statements(list(_variables(line, text, range(place, stop))), read))
            except MalformedError as error:
                yield malformed(start, end, error, "#")
            else:
                joint = "; " if place else document.line_end + leading_space(text)
                yield Expansion(start, end, (Edit(start, end, joint.join(statements)),))


def _input_gives_bytes(source: PythonSource) -> bool:
    """As after `input = sys.stdin.buffer.readline`."""
    bindings = (source.lexed[line].tokens for line in source.lines_with("input"))
    return any(
        tokens[:2] == ("input", "=") and {"buffer", "BytesIO"} & set(tokens) and "decode" not in tokens
        for tokens in bindings
    )


def _has_shape(tokens: Sequence[str], place: int) -> bool:
    following = "".join(tokens[place + 1 : place + 2])
    starts_statement = not place or tokens[place - 1] in (":", ";")
    return tokens[place] == "df" and starts_statement and following.isidentifier() and not iskeyword(following)


def _end(line: PythonLine, place: int) -> int:
    return line.columns[place] + len(line.tokens[place])


def _variables(line: PythonLine, text: str, span: range) -> Iterator[_Variable]:
    try:
        fields = parse_fields(line.tokens, span, lambda token: token.isidentifier() and not iskeyword(token))
    except GrammarError as error:
        raise MalformedError(str(error)) from None
    for field in fields:
        if field.suffix not in _CONVERTERS or field.members or field.less_one:
            raise MalformedError("df reads a name or name[size], whose suffix is f, s, c or l")
        sizes = [text[line.columns[size[0]] : _end(line, size[-1])] for size in field.sizes]
        yield _Variable(field.name, sizes, field.suffix)


def _statements(variables: list[_Variable], read: str) -> Iterator[str]:
    """`read` is the call that gives a line as a string."""
    for is_table, run in groupby(variables, key=lambda variable: bool(variable.extents)):
        group = list(run)
        yield from (_table(it, read) for it in group) if is_table else _scalars(group, read)


def _scalars(variables: list[_Variable], read: str) -> list[str]:
    names = ", ".join(variable.name for variable in variables)
    converters = [_CONVERTERS[variable.suffix] for variable in variables]
    if len(variables) == 1:
        return [f"{names} = {converters[0]}(input())" if converters[0] else f"{names} = {read}.strip()"]
    if len(set(converters)) == 1 and converters[0]:
        return [f"{names} = map({converters[0]}, input().split())"]
    conversions = [
        f"{it.name} = {convert}({it.name})" for it, convert in zip(variables, converters, strict=True) if convert
    ]
    return [f"{names} = {read}.split()", *conversions]


def _table(variable: _Variable, read: str) -> str:
    converter = _CONVERTERS[variable.suffix]
    value = f"list(map({converter}, input().split()))" if converter else f"{read}.split()"
    if variable.suffix == "c":
        value = f'list("".join({read}.split()))'
    for size in reversed(variable.extents[:-1]):
        value = f"[{value} for _ in range({size})]"
    return f"{variable.name} = {value}"
