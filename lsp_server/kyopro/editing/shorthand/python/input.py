"""How a Python file reads its input. Two readers that each keep a buffer take lines from each other."""

from collections.abc import Iterator
from typing import NamedTuple

from kyopro.languages.python.source import PythonSource

NO_ITEMS = "no_items"
"""The function that `df` writes for empty lists. It rebinds the reader, but does not change how the file reads."""
_BYTES = (" stdin . buffer ", " BytesIO ", ' "rb" ', " 'rb' ")
_OWN_BUFFER = (*_BYTES, " open ( 0 ", " StringIO ")
_BELOW_STDIN = (" open ( 0 ", " os . read ( ")
_WHOLE = (" . read ( ) ", " . readlines ( ) ")


class LineReader(NamedTuple):
    call: str
    gives_bytes: bool = False
    warning: str = ""


def line_reader(source: PythonSource, line: int) -> LineReader:
    """The call by which a `df` on this line reads a line."""
    bindings = dict(_bindings(source, line))
    own = bindings.get("input", "")
    own += "".join(text for name, text in bindings.items() if f" {name} " in own)
    is_called = any(source.lexed[n].tokens[i + 1 : i + 2] == ("(",) for n, i in source.mentions("input"))
    if not is_called and not any(sign in own for sign in _OWN_BUFFER):
        for name, text in bindings.items():
            if text.endswith(" . readline ") and "lambda" not in text and any(sign in text for sign in _OWN_BUFFER):
                return LineReader(f"{name}()", _gives_bytes(text))
        for text in _texts_with(source, "buffer"):
            if " stdin . buffer " in text:
                call = "sys.stdin.buffer.readline()" if " sys . stdin " in text else "stdin.buffer.readline()"
                return LineReader(call, True, _warning(source, line))
    if own.endswith(" . read "):
        return LineReader(
            "input()", _gives_bytes(own), "in this file input() reads the whole input, but df needs a line"
        )
    return LineReader("input()", _gives_bytes(own), "" if own else _warning(source, line))


def is_in_no_items(source: PythonSource, line: int) -> bool:
    return any(source.lexed[it].tokens[:2] == ("def", NO_ITEMS) for it in source.headers_around(line))


def _gives_bytes(text: str) -> bool:
    return any(sign in text for sign in _BYTES) and " decode " not in text


def _texts_with(source: PythonSource, word: str, before: int | None = None) -> Iterator[str]:
    """The lines that mention the word, each written with a space before and after every token."""
    lines = (line for line in source.lines_with(word) if before is None or line < before)
    return (f" {' '.join(source.lexed[line].tokens)} " for line in lines)


def _bindings(source: PythonSource, line: int) -> Iterator[tuple[str, str]]:
    """The names visible from this line that may be readers, each with the tokens of its value."""
    column = source.lexed[line].columns[0]
    for number in sorted({it for word in ("input", "readline") for it in source.lines_with(word)}):
        tokens, own_column = source.lexed[number].tokens, source.lexed[number].columns[0]
        if not (own_column <= column if number < line else own_column == 0 < column) or is_in_no_items(source, number):
            continue
        if tokens[:2] == ("def", "input"):
            yield "input", f" {' '.join(token for it in source.lexed[number : number + 2] for token in it.tokens)} "
        for statement in " ".join(tokens).split(" ; "):
            targets, _, value = statement.partition(" = ")
            names = targets.split(" , ")
            values = value.split(" , ") if len(names) > 1 else [value]
            if value and len(names) == len(values):
                yield from ((name, f" {it} ") for name, it in zip(names, values, strict=True) if name.isidentifier())


def _warning(source: PythonSource, line: int) -> str:
    below = (text for word in ("open", "os") for text in _texts_with(source, word))
    above = (text for text in _texts_with(source, "stdin", line) if " lambda " not in text and " return " not in text)
    if any(sign in text for text in below for sign in _BELOW_STDIN) or any(
        it in text for text in above for it in _WHOLE
    ):
        return "this file reads its input in another way too, which may take the lines that df needs"
    return ""
