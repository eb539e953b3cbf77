"""Lines as editors count them: only LF, CRLF and CR end one."""

import re
from collections.abc import Sequence
from functools import lru_cache

_LINE_END = re.compile(r"\r\n|\r|\n")
_ACCESS_LABEL = re.compile(r"(?:public|protected|private)\s*:\s*(?://|/\*|$)")
_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")


def split_lines(text: str) -> list[str]:
    """The lines with their ends. The last has no end, so it is empty after a final newline."""
    lines: list[str] = _LINE.findall(text)
    if not lines or lines[-1][-1] in "\r\n":
        lines.append("")
    return lines


def line_end_of(text: str) -> str:
    """The first line end in the text, or LF."""
    found = _LINE_END.search(text)
    return found.group() if found else "\n"


def with_line_ends(text: str, line_end: str) -> str:
    return _LINE_END.sub(line_end, text)


def content(line: str) -> str:
    return line.rstrip("\r\n")


def leading_space(line: str) -> str:
    return line[: len(line) - len(line.lstrip(" \t"))]


def indent_unit(lines: Sequence[str], default: str) -> str:
    """The text's own step of indentation: the commonest increase below a line that opens a block."""
    return _commonest_step(tuple(lines[:400])) or default


# The cache serves every keystroke below the first lines of a long file.
@lru_cache(maxsize=16)
def _commonest_step(lines: tuple[str, ...]) -> str:
    # `public:` may stand anywhere between its class and the members, so a step across one is only a last resort.
    steps: list[str] = []
    across_labels: list[str] = []
    outer, found = None, steps
    for line in lines:
        code = line.strip()
        if ":" in code and _ACCESS_LABEL.match(code):
            found = across_labels
        elif code:
            if outer is not None and (indent := leading_space(line)) != outer and indent.startswith(outer):
                found.append(indent[len(outer) :])
            outer, found = leading_space(line) if code[-1] in "{:" else None, steps
    steps = steps or across_labels
    return max(dict.fromkeys(steps), key=steps.count, default="")


def in_unit(lines: Sequence[str], unit: str) -> list[str]:
    """The lines with another step of indentation.

    This would change a literal that runs over several lines, so use it only on kyopro's own texts, which have none.
    """
    return list(_in_unit(tuple(lines), unit))


# Some editors get the same few pastes with every completion list.
@lru_cache(maxsize=64)
def _in_unit(lines: tuple[str, ...], unit: str) -> tuple[str, ...]:
    own = indent_unit(lines, unit)
    if own == unit:
        return lines
    levels = (len(leading_space(line)) // len(own) for line in lines)
    return tuple(unit * level + line[len(own) * level :] for level, line in zip(levels, lines, strict=True))
