"""A template's cursor mark and variables."""

import re
import time
from typing import NamedTuple

from kyopro.base.text.edits import Edit, Position, apply_edits, position_after
from kyopro.base.text.lines import split_lines
from kyopro.languages.cpp.preprocessor.files import SourceFile
from kyopro.languages.language import Language, Syntax
from kyopro.languages.python.source import PythonSource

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
    source = PythonSource(lines) if language.syntax is Syntax.PYTHON else SourceFile(lines)
    values = {"NAME": problem.name, "PROBLEM": problem.name, "URL": problem.url, "DATE": time.strftime("%Y-%m-%d")}
    edits, marks = [], []
    literal = ""
    for number, text in enumerate(lines):
        line = source.lexed[number]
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
                    value = _in_literal(value, text[span.start :] if span.start >= 0 else literal, language)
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


def _in_literal(text: str, literal: str, language: Language) -> str:
    prefix = re.split("[\"']", literal)[0].lower()
    if language.syntax is Syntax.PYTHON:
        text = re.sub(r"[\"'\\]", " " if "r" in prefix else r"\\\g<0>", text)
    elif "r" in prefix:
        text = text.replace('"', "'") + (" " if text.endswith(")") else "")
    else:
        text = re.sub(r"[\"\\]|(?<=\?)\?", r"\\\g<0>", text)
    if "f" in prefix or "t" in prefix:
        text = re.sub("[{}]", r"\g<0>\g<0>", text)
    return text.encode("ascii", "replace").decode() if "b" in prefix else text
