"""Reading and writing the constraints file. docs/constraints.md describes its notation."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from kyopro.base.errors import KyoproError
from kyopro.base.text.lines import split_lines
from kyopro.formats.constraints import Constraints, Fact, Source
from kyopro.formats.expressions import NAME, constant, read_expression
from kyopro.formats.format_notation import fields_text, read_fields
from kyopro.formats.model import Block, Expression, InputFormat, Line, Query, Repeat, walk
from kyopro.formats.rule_notation import QUOTED, check_numeric, read_rule, rule_text

VERSION = 1
_MAX_LINE = 2000
_MARK_COLUMN = 40
_HEAD = """\
# The constraints of this problem. An edit takes effect on the next run.
# Check each guess against the statement: correct or delete the line, and remove its mark.
"""


def read_constraints(text: str, path: Path | None = None) -> Constraints:
    """Raises KyoproError for the first line that is wrong. `path` is only named in that error."""
    constraints = Constraints()
    # The rules come last, since they need the whole format.
    lines = sorted(_lines(text), key=lambda line: not re.match(r"(version|tests|input)\s", line[1]))
    for number, line, source in lines:
        try:
            constraints = with_line(constraints, line, source)
        except KyoproError as error:
            raise KyoproError(error.message, path, number) from None
    if constraints.format and not constraints.format.value.blocks:
        number = next(number for number, line, _ in lines if line.startswith("tests"))
        raise KyoproError("`tests` must be followed by `input` lines that describe one test", path, number)
    return constraints


def _lines(text: str) -> Iterator[tuple[int, str, Source]]:
    for number, line in enumerate(split_lines(text.removeprefix("\ufeff")), 1):
        line, comment = line.strip(), ""
        if not line.startswith("unread:"):
            start = next((it.start() for it in re.finditer(f'{QUOTED}|".*|#', line) if it[0] == "#"), len(line))
            line, comment = line[:start].strip(), line[start + 1 :].strip()
        if line:
            yield number, line, next((it for it in Source if it.value and comment.startswith(it.value)), Source.USER)


def with_line(constraints: Constraints, line: str, source: Source) -> Constraints:
    """Adds one line of the notation, given without a comment. Raises KyoproError if the line is wrong."""
    format_ = constraints.format.value if constraints.format else InputFormat(())
    if line.startswith("unread:"):
        return replace(constraints, unread=(*constraints.unread, line.removeprefix("unread:").strip()))
    if len(line) > _MAX_LINE:
        raise KyoproError(f"the line is longer than {_MAX_LINE} characters")
    match line.split():
        case ["version", version]:
            if version != str(VERSION):
                raise KyoproError(f"this kyopro reads version {VERSION} of the notation, not version {version}")
            return constraints
        case ["tests", name] if re.fullmatch(NAME, name):
            if constraints.format:
                raise KyoproError("`tests` must come once, before the `input` lines")
            return replace(constraints, format=Fact(InputFormat((), name), source))
        case ["input", _, *_]:
            format_ = replace(format_, blocks=format_.blocks + read_fields(line.strip().removeprefix("input")))
            _check_names(format_.blocks, set(), {format_.test_count}, format_)
            sources = [source, constraints.format.source if constraints.format else source]
            return replace(constraints, format=Fact(format_, max(sources, key=list(Source).index)))
        case ["tolerance", number]:
            if not re.fullmatch(r"0(\.[0-9]+)?|[0-9](\.[0-9]+)?[eE]-[0-9]{1,2}", number := number.replace("10^", "1e")):
                raise KyoproError("expected a tolerance below 1, as in `tolerance 1e-6`")
            return replace(constraints, tolerance=Fact(float(number), source))
        case ["modulus", *parts] if parts:
            modulus = constant(read_expression("".join(parts)))
            if not isinstance(modulus, int) or not 0 < modulus < 2**64:
                raise KyoproError("expected a positive integer, as in `modulus 998244353`")
            return replace(constraints, modulus=Fact(modulus, source))
        case ["several", "answers"]:
            return replace(constraints, several_answers=Fact(True, source))
        case ["any", "case"]:
            return replace(constraints, ignore_case=Fact(True, source))
    return replace(constraints, rules=(*constraints.rules, Fact(read_rule(line, format_), source)))


def _check_names(blocks: tuple[Block, ...], known: set[str], taken: set[str], format_: InputFormat) -> None:
    """Checks that no name is used twice, and that each size is made of `known` names: single values read before it."""

    def check_size(size: Expression) -> None:
        if unknown := [name for name in size.names if name not in known]:
            raise KyoproError(f"the size `{unknown[0]}` must be a single value that is read earlier")
        if re.search(r"sum|total|index|\.", size.form) or any(format_.values[it].suffix == "f" for it in size.names):
            raise KyoproError(f"`{size}` cannot be a size")
        check_numeric(size, format_)

    for block in blocks:
        if isinstance(block, Line):
            for value in block.values:
                if value.name in taken:
                    raise KyoproError(f"two values have the name `{value.name}`")
                taken.add(value.name)
                if value.count:
                    check_size(value.count)
                else:
                    known.add(value.name)
        elif isinstance(block, Repeat):
            check_size(block.count)
            _check_names(block.body, set(known), taken, format_)
        elif isinstance(block, Query):
            # The types of a query may share names, if they agree on what each name is.
            for _, line in block.kinds:
                _check_names((Line((block.tag, *line.values)),), set(known), set(taken), format_)
            for value, _ in walk([block]):
                if value != format_.values[value.name]:
                    raise KyoproError(f"`{value.name}` differs from one type of query to another")
                taken.add(value.name)


def constraints_text(constraints: Constraints) -> str:
    """The text of a whole file."""
    return f"{_HEAD}version {VERSION}\n\n{facts_text(constraints)}".rstrip() + "\n"


def facts_text(constraints: Constraints) -> str:
    format_lines = []
    if constraints.format:
        format_, source = constraints.format.value, constraints.format.source
        if format_.has_tests:
            format_lines.append(_marked(f"tests {format_.test_count}", source))
        format_lines += [_marked(f"input {fields_text(block)}", source) for block in format_.blocks]
    answers = {
        "tolerance {}": constraints.tolerance,
        "modulus {}": constraints.modulus,
        "several answers": constraints.several_answers,
        "any case": constraints.ignore_case,
    }
    paragraphs = [
        format_lines,
        [_marked(rule_text(rule.value), rule.source) for rule in constraints.rules],
        [_marked(form.format(fact.value), fact.source) for form, fact in answers.items() if fact and fact.value],
        [f"unread: {' '.join(sentence.split())}" for sentence in constraints.unread],
    ]
    return "\n\n".join("\n".join(lines) for lines in paragraphs if lines) + "\n"


def _marked(line: str, source: Source) -> str:
    return f"{line:{_MARK_COLUMN - 2}}  # {source.value}" if source.value else line
