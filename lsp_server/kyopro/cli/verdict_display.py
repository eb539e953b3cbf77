"""Showing verdicts in a terminal."""

from __future__ import annotations

import os
import sys
import unicodedata
from pathlib import Path
from shutil import get_terminal_size
from typing import TextIO

from kyopro.errors import KyoproError
from kyopro.judge.reports import CaseResult, CompilerOutput, Event, Report, Start, Token
from kyopro.text.files import read_source
from kyopro.text.lines import split_lines

_STYLES = {"AC": "1;32", "RAN": "1;36", "WA": "1;31", "RE": "1;35", "label": "2", "wrong": "1;31", "right": "1;32"}
_MOST_LINES = 16
_WIDTH = 100
_INDENT = " " * 7


def is_terminal(stream: TextIO) -> bool:
    return stream.isatty() and os.environ.get("TERM") != "dumb"


def styled(text: str, style: str) -> str:
    understands_colour = sys.platform != "win32" or "WT_SESSION" in os.environ or "TERM_PROGRAM" in os.environ
    if is_terminal(sys.stdout) and understands_colour and not os.environ.get("NO_COLOR"):
        return f"\x1b[{_STYLES.get(style, '1;33')}m{text}\x1b[0m"
    return text


def visible(text: str) -> str:
    """A program's output must not steer the terminal, and a stray control character may be the very fault."""
    return "".join(it if it.isprintable() or it == "\n" else " " if it == "\t" else ascii(it)[1:-1] for it in text)


def show_status(text: str) -> None:
    """A line that the next one replaces, on a terminal only."""
    if is_terminal(sys.stderr):
        print(f"\r\x1b[K{text}", end="", file=sys.stderr, flush=True)


def show_compiler_text(text: str) -> None:
    show_status("")
    lines = text.replace(os.getcwd() + os.sep, "").splitlines()
    if len(lines) > 60:
        lines[60:] = [f"… ({len(lines) - 60} more lines)"]
    if lines:
        print("\n".join(lines), file=sys.stderr, flush=True)


def show_case(case: CaseResult, source: Path | None, name_width: int = 0) -> None:
    verdict = case.verdict
    name = visible(case.name).ljust(name_width)
    print(f"{styled(verdict.ljust(4), verdict)} {name}  {case.cpu_ms:5} ms  {case.memory_mb:6.1f} MB")
    if case.message:
        _show_lines(_ends(case.message.splitlines(), 3, _MOST_LINES - 3), "     ", 400)
    if case.line and source:
        print(f"     at {source}:{case.line}: {visible(_source_line(source, case.line))}")
    if verdict != "AC":
        difference = case.difference
        show_block("input", case.input)
        if verdict == "WA" and case.expected is not None and not case.transcript:
            show_block("expected", case.expected, difference.expected if difference else None, "right")
        show_block("output", case.actual, difference.actual if difference else None, "wrong")
        said = [f"{'>' if it['from'] == 'solution' else '<'} {it['text']}" for it in case.transcript]
        if said:
            print(styled("     transcript (> solution, < interactor)", "label"))
            _show_lines(_ends(said, 20, 20))
    if case.stderr:
        print(styled("     stderr", "label"))
        _show_lines(_ends(case.stderr.splitlines(), _MOST_LINES, 8), width=200)
    for kind, text in (("note", case.note), ("hint", case.hint)):
        if text:
            print(f"     {styled(kind, kind)}: {text}")
    sys.stdout.flush()


def _source_line(source: Path, line: int) -> str:
    try:
        return split_lines(read_source(source).text)[line - 1].strip()
    except (KyoproError, IndexError):
        return ""


def _ends(lines: list[str], first: int, last: int) -> list[str]:
    hidden = len(lines) - first - last
    return lines if hidden <= 1 else [*lines[:first], f"… ({hidden} more lines)", *lines[len(lines) - last :]]


def _show_lines(lines: list[str], indent: str = _INDENT, width: int = _WIDTH) -> None:
    for line in lines:
        print(indent + visible(line if len(line) <= width else f"{line[:width]}…"))


def show_block(label: str, text: str, token: Token | None = None, style: str = "") -> None:
    """The text's start, or the lines around the token with a mark under it."""
    if not text:
        return
    print(styled(f"     {label}", "label"))
    lines = _lines_of(text)
    row, column = (token.line - 1, token.column - 1) if token else (0, 0)
    word = (token.text or "") if token else ""
    if (
        token
        and token.before is not None
        and (row >= _MOST_LINES - 3 or column > _WIDTH or text.endswith(" more bytes)\n"))
    ):
        # The text may have been shortened, so the token's own surroundings are shown.
        earlier = token.before.split("\n")
        above = earlier[max(len(earlier) - 4, 1) : -1]
        _show_lines([*([f"… ({row - len(above):,} lines)"] if row > len(above) else []), *above])
        line, *below = _lines_of(token.onward or "")
        _show_marked(earlier[-1], line[: len(word)], line[len(word) :], style)
        _show_lines([*below[:3], "…"] if len(below) > 3 else below)
    elif token and row < len(lines) and lines[row][column + word.startswith("…") :].startswith(word.strip("…")):
        _show_lines(_ends(lines[:row], 0, _MOST_LINES))
        line, end = lines[row], column + len(word)
        _show_marked(line[:column], line[column:end], line[end:], style)
        _show_lines(_ends(lines[row + 1 :], max(3, _MOST_LINES - row - 1), 0))
    else:
        _show_lines([*lines[:_MOST_LINES], "…"] if len(lines) > _MOST_LINES else lines)


def _lines_of(text: str) -> list[str]:
    return text.replace("\r\n", "\n").removesuffix("\n").split("\n")


def _show_marked(before: str, marked: str, after: str, style: str) -> None:
    """The line is cut to fit, since a wrapped one would part from its mark."""
    marked = visible(marked)
    room = max(min(get_terminal_size((_WIDTH, 0)).columns, _WIDTH) - len(_INDENT) - _cells(marked), 8)
    before = _fitted(visible(before[-room:])[::-1], max(room // 2, room - len(after) - 1))[::-1]
    after = _fitted(visible(after[: room + 1]), room - _cells(before))
    print(f"{_INDENT}{before}{styled(marked, style)}{after}")
    print(f"{_INDENT}{' ' * _cells(before)}{styled('^' * max(1, _cells(marked)), style)}")


def _fitted(text: str, cells: int) -> str:
    while _cells(text) > max(cells, 1):
        text = f"{text[:-2]}…"
    return text


def _cells(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(character) in "WF" else 1 for character in text)


class Display:
    def __init__(self, source: Path | None, is_debug: bool) -> None:
        self._source = source
        self._is_debug = is_debug
        self._name_width = 0

    def show_event(self, event: Event) -> None:
        show_status("")
        match event.what:
            case Start(names):
                self._name_width = max(map(len, names or ()), default=0)
            case CompilerOutput(text):
                show_compiler_text(text)
            case CaseResult() as case:
                show_case(case, self._source, self._name_width)
        show_status(event.status)

    def show_report(self, report: Report) -> None:
        if report.compile and report.note is None:
            show_compiler_text(report.compile.text)
        if report.kind == "stress" and report.cases:
            show_case(report.cases[0], self._source)
        print(f"{styled(report.verdict, report.verdict)}: {visible(report.error or report.summary)}")
        show_block("input", report.input or "")
        if report.note and (report.exit_status or report.kind == "stress"):
            print(f"note: {report.note}")
        if not self._is_debug and any(it.exit_status < 0 and it.verdict == "RE" and not it.line for it in report.cases):
            print("hint: --debug shows the line that fails")
        sys.stdout.flush()
