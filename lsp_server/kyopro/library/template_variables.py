"""A template's cursor mark and variables."""

import re
import time
from typing import NamedTuple

from kyopro.base.text.edits import Edit, Position, apply_edits, position_after
from kyopro.base.text.lines import split_lines
from kyopro.languages.language import Language
from kyopro.library.scanning import code_of

# This matches our variables, with or without braces, and those of CPH and CompetiTest, so that their templates work.
_VARIABLE = re.compile(
    r"\$(?:\{(0|PROBLEM_NAME|PROBLEM_URL|DATE)\}|(0|PROBLEM_NAME|PROBLEM_URL|DATE|CURSOR_PLACEHOLDER)\b"
    r"|(name|url|date)\$|\((PROBLEM|URL|DATE)\))"
)


class ProblemFacts(NamedTuple):
    name: str = ""
    url: str = ""


class NewSolution(NamedTuple):
    text: str
    cursor: Position | None


def filled(template: str, language: Language, problem: ProblemFacts) -> NewSolution:
    """The template with its variables filled in. The cursor is at the first mark, if there is one."""
    if "$" not in template:
        return NewSolution(template, None)
    lines = split_lines(template)
    code = code_of(language, lines)
    values = {"NAME": problem.name, "PROBLEM": problem.name, "URL": problem.url, "DATE": time.strftime("%Y-%m-%d")}
    edits, marks = [], []
    literal = ""  # The start of a literal that goes on from an earlier line.
    for number, text in enumerate(lines):
        line = code.source.lexed[number]
        for found in _VARIABLE.finditer(text):
            name, start = found[found.lastindex or 0].upper().removeprefix("PROBLEM_"), found.start()
            span = next((it for it in line.quiet if it.start < start < it.end), None)
            if name in values:
                value = "".join(it if it.isprintable() else " " for it in values[name])
                if not span:
                    value = re.sub(r"\W", "_", value)
                elif span.is_comment:
                    value = _in_comment(value)
                else:
                    opening = text[span.start :] if span.start >= 0 else literal
                    value = code.escaped(value, re.split("[\"']", opening)[0].lower())
            elif name == "0" and (span or re.fullmatch(r"\w", text[start - 1 : start])):
                continue  # A `$0` in a literal or a comment is no mark, as in asm("mov $0, %eax").
            else:
                value = ""
                marks.append(Position(number, found.end()))
            edits.append(Edit(Position(number, start), Position(number, found.end()), value))
        literal = line.tokens[-1] if line.tokens else literal
    return NewSolution(apply_edits(lines, edits), position_after(marks[0], edits) if marks else None)


def _in_comment(text: str) -> str:
    """The text, changed so that it cannot end its comment, continue it, or name a Python file's encoding."""
    text = re.sub(r"(?<=\*)(?=/|$)|(?<=/)(?=\*)|^(?=/)|(?<=coding)(?=[:=])|(?<=\?\?)(?=/)", " ", text)
    return text.rstrip("\\ ") if text.rstrip().endswith("\\") else text
