"""Reading a list that may be empty in Python. Some inputs give it a blank line, and others give it no line at all.

Python cannot look at the next line without taking it. So where a read may follow, an empty list takes no line, and a
small function makes the next read skip a blank one.
"""

from typing import NamedTuple

from kyopro.base.text.edits import Edit
from kyopro.base.text.lines import in_unit, leading_space
from kyopro.editing.shorthand.python.input import NO_ITEMS, LineReader, is_in_no_items
from kyopro.languages.python.source import PythonSource
from kyopro.library.document import Document
from kyopro.library.pasting import lines_inserted
from kyopro.library.python_code import top_level_spans

_DEFINITION = f"""\
def {NO_ITEMS}():
    # An empty list may or may not have a blank line, so the next read skips one.
    {{scope}} {{reader}}
    def read_once(read={{reader}}):
        {{scope}} {{reader}}
        {{reader}} = read
        text = read()
        return text if text.strip() else read()
    {{reader}} = read_once
    return []"""
_READING_WORDS = ("df", "input", "stdin")


class EmptyLists(NamedTuple):
    """How one `df` reads a list whose size may be 0."""

    call: str
    """The call that reads the list's line."""
    if_empty: str = ""
    """The code that stands for an empty list. If there is none, `call` is made anyway and must cope with no line."""
    support: tuple[Edit, ...] = ()


def empty_lists(document: Document, line: int, reader: LineReader, is_last: bool) -> EmptyLists:
    """How to read a list on this line. `is_last` says that nothing else on the line reads after it."""
    source, name = document.python, reader.call.removesuffix("()")
    bindings = [
        it for it in source.statements_with(name) if it.binds(name) and not is_in_no_items(source, it.first_line)
    ]
    local = [it for it in bindings if _shares_function(source, it.first_line, line)]
    may_read_on = not is_last or _may_read_after(source, line, name)
    if may_read_on and name.isidentifier() and _is_only_reader(source, name):
        text = _DEFINITION.format(scope="nonlocal" if local else "global", reader=name)
        indent = leading_space(source.lines[local[-1].first_line]) if local else ""
        place = local[-1].last_line + 1 if local else _top_of_first_df(source)
        lines = [indent + it for it in in_unit(text.split("\n"), document.indent_unit)]
        is_defined = any(source.lines[it].rstrip() == lines[0] and it <= place for it in source.lines_with(NO_ITEMS))
        return EmptyLists(reader.call, f"{NO_ITEMS}()", () if is_defined else (lines_inserted(document, place, lines),))
    if bindings or name != "input":
        return EmptyLists(reader.call)
    # Unlike the built-in `input`, `readline` gives an empty line at the end of the input.
    is_imported = any(it.tokens == ("import", "sys") and it.first_line < line for it in source.top_level)
    support = () if is_imported else (lines_inserted(document, _top_of_first_df(source), ["import sys"]),)
    return EmptyLists("sys.stdin.readline()", "", support)


def _functions_around(source: PythonSource, line: int) -> list[int]:
    return [it for it in source.headers_around(line) if source.lexed[it].tokens[0] == "def"]


def _shares_function(source: PythonSource, binding: int, line: int) -> bool:
    around = _functions_around(source, binding)
    return binding < line and bool(around) and around[0] in _functions_around(source, line)


def _may_read_after(source: PythonSource, line: int, reader: str) -> bool:
    """Whether the line may run again, or a read stands below it or in another function."""
    heads = [source.lexed[it].tokens[:2] for it in (line, *source.headers_around(line))]
    if any(head[0] in ("for", "while", "def") and head != ("def", "main") for head in heads):
        return True
    reads = {it for word in (*_READING_WORDS, reader) for it in source.lines_with(word)} - {line}
    run_once: list[list[int]] = [[], _functions_around(source, line)]
    return any(
        it > line or "lambda" in source.lexed[it].tokens or _functions_around(source, it) not in run_once
        for it in reads
    )


def _is_only_reader(source: PythonSource, name: str) -> bool:
    """Whether every `readline` of the file goes through this name, so that no other read can meet the blank line."""
    return all(
        name in source.lexed[it].tokens or source.lexed[it - 1].tokens[:2] == ("def", name)
        for it in source.lines_with("readline")
    )


def _top_of_first_df(source: PythonSource) -> int:
    """The first line of the top-level statement that holds the file's first `df`."""
    line = next(source.mentions("df"))[0]
    return next((it.start for it in top_level_spans(source, range(len(source.lines))) if line in it), 0)
