"""Finding `df` in a Python file and replacing it with the statements that read."""

from collections.abc import Iterable, Iterator, Sequence
from keyword import iskeyword

from kyopro.base.text.brackets import outer_indices
from kyopro.base.text.df_grammar import GrammarError, parse_fields
from kyopro.base.text.edits import Diagnostic, Edit, Position
from kyopro.base.text.lines import leading_space
from kyopro.editing.shorthand.df_sizes import check_order
from kyopro.editing.shorthand.expansion import Expansion, MalformedError, malformed
from kyopro.editing.shorthand.python.input import line_reader
from kyopro.editing.shorthand.python.reads import PythonReads
from kyopro.formats.df_fields import blocks_of
from kyopro.formats.model import Expression
from kyopro.languages.python.lexer import PythonLine
from kyopro.library.document import Document

_HEADERS = ("if", "elif", "else", "for", "while", "with", "try", "except", "finally", "def", "case")


def df_expansions(document: Document, lines: Iterable[int], cursor_line: int | None) -> Iterator[Expansion]:
    source = document.python
    numbers = [it for it in lines if "df" in source.lexed[it].tokens and source.lexed[it].starts_statement]
    # Any other mention of `df` shows that it is a name of the user's.
    if not numbers or not all(_has_shape(source.lexed[n].tokens, i) for n, i in source.mentions("df")):
        return
    for number in numbers:
        line = source.lexed[number]
        for spans in _runs(line.tokens):
            start, end = Position(number, line.columns[spans[0].start]), Position(number, _end(line, spans[-1][-1]))
            try:
                expansion = _expansion(document, spans, start, end, number == cursor_line)
            except (MalformedError, GrammarError) as error:
                # `df(a)[0] = 1` may call a function that a star import brings.
                if not (line.tokens[spans[0][1]] == "(" and source.imports_unknown_names):
                    yield malformed(start, end, MalformedError(str(error)), Edit(start, start, "pass  # "))
                continue
            yield expansion
            if len(expansion.edits) > 1:
                break  # The line was split, so its other runs wait for the next round.


def _is_name(token: str) -> bool:
    return token.isidentifier() and not iskeyword(token)


def _has_shape(tokens: Sequence[str], place: int) -> bool:
    starts_statement = not place or tokens[place - 1] in (":", ";")
    following = "".join(tokens[place + 1 : place + 2])
    return tokens[place] == "df" and starts_statement and (_is_name(following) or following == "(")


def _runs(tokens: Sequence[str]) -> list[list[range]]:
    """The tokens of each `df`. Adjacent ones, as in `df n; df m`, form one run and are expanded together."""
    runs: list[list[range]] = []
    for place in range(len(tokens)):
        done = runs[-1][-1].stop if runs else -2
        if place > done and _has_shape(tokens, place):
            if place != done + 1:
                runs.append([])
            runs[-1].append(range(place, tokens.index(";", place) if ";" in tokens[place:] else len(tokens)))
    return runs


def _end(line: PythonLine, place: int) -> int:
    return line.columns[place] + len(line.tokens[place])


def _expansion(document: Document, spans: list[range], start: Position, end: Position, has_cursor: bool) -> Expansion:
    source, number = document.python, start.line
    line, text = source.lexed[number], source.lines[number]

    def is_known(name: str) -> bool:
        # A function runs after the top-level lines below it.
        lines = (
            at for at in source.lines_with(name) if at < number or (line.columns[0] and source.lexed[at].is_top_level)
        )
        return name in line.tokens[: spans[0].start] or any(at != number for at in lines)

    def size(tokens: range) -> Expression:
        return Expression(text[line.columns[tokens[0]] : _end(line, tokens[-1])])

    blocks = [block for span in spans for block in blocks_of(parse_fields(line.tokens, span, _is_name), size)]
    check_order(blocks, is_known)
    reader = line_reader(source, number)
    is_last = line.tokens.count("df") == len(spans)
    # Python has no block scope, so a loop's variable must not be one of the program's.
    reads = PythonReads(document, number, reader, lambda name: is_known(name) or name in line.tokens)
    statements = [it for block in blocks for it in reads.block(block, is_last and block is blocks[-1])]
    warnings = (Diagnostic(start, end, reader.warning, False),) if reader.warning else ()
    if spans[0].start and not any(statement.endswith(":") for statement in statements):
        return Expansion(start, end, (Edit(start, end, "; ".join(statements)),), warnings, support=reads.support)
    # A loop cannot share its line, so each `;` or `:` beside it becomes a line break.
    has_header = line.tokens[0] in _HEADERS
    joint = document.line_end + leading_space(text) + (document.indent_unit if has_header else "")
    signs = {spans[0].start - 1, spans[-1].stop, _header_colon(line.tokens) if has_header else -1}
    breaks = [
        Edit(
            Position(number, _end(line, at if line.tokens[at] == ":" else at - 1)),
            Position(number, line.columns[at + 1]),
            joint,
        )
        for at in sorted(signs)
        if 0 < at < len(line.tokens) - 1
    ]
    if has_cursor and statements[-1][0].isspace() and not text[end.column :].strip():
        # Editors keep the indentation on Enter, which would put the user's next line inside the loop.
        statements.append("")
    return Expansion(start, end, (Edit(start, end, joint.join(statements)), *breaks), warnings, support=reads.support)


def _header_colon(tokens: Sequence[str]) -> int:
    return next((at for at in outer_indices(tokens, range(len(tokens))) if tokens[at] == ":"), len(tokens))
