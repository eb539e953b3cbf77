"""Showing verdicts in a terminal."""

from __future__ import annotations

import os
import sys
import unicodedata
from collections.abc import Sequence
from pathlib import Path
from shutil import get_terminal_size

from kyopro.base.errors import KyoproError
from kyopro.base.text.files import read_source
from kyopro.base.text.lines import split_lines
from kyopro.base.text.terminal import takes_escapes, visible
from kyopro.problem.case_text import SHOWN_BYTES
from kyopro.problem.helpers import ROLES
from kyopro.runs.report import PASSING, CaseResult, Finding, GroupResult, Report, Stage, TestDetails, Token, WrongTest

_STYLES = {"AC": "1;32", "RAN": "1;36", "WA": "1;31", "RE": "1;35", "label": "2", "wrong": "1;31", "right": "1;32"}
_MOST_LINES = 16
_WIDTH = 100
_MANY_CASES = 30
_FAILURES_IN_FULL = 3
_FAILURES_NAMED = 20
_BAR_WIDTH = 30
_INDENT = " " * 7


def styled(text: str, style: str) -> str:
    if takes_escapes(sys.stdout) and not os.environ.get("NO_COLOR"):
        return f"\x1b[{_STYLES.get(style, '1;33')}m{text}\x1b[0m"
    return text


def clear_screen() -> None:
    if takes_escapes(sys.stdout):
        print("\x1b[H\x1b[2J", end="", flush=True)


def show_status(text: str) -> None:
    """Show a line of progress, which the next one replaces. Only a terminal gets it."""
    if takes_escapes(sys.stderr):
        print(f"\r\x1b[K{text[: get_terminal_size().columns - 1]}", end="", file=sys.stderr, flush=True)


def show_compiler_text(text: str) -> None:
    show_status("")
    lines = text.replace(os.getcwd() + os.sep, "").splitlines()
    if len(lines) > 60:
        lines[60:] = [f"… ({len(lines) - 60} more lines)"]
    if lines:
        print(visible("\n".join(lines)), file=sys.stderr, flush=True)


def _show_heading(case: CaseResult, name_width: int) -> None:
    name = visible(case.name).ljust(name_width)
    print(f"{styled(case.verdict.ljust(4), case.verdict)} {name}  {case.cpu_ms:5} ms  {case.memory_mb:6.1f} MB")


def _show_groups(groups: Sequence[GroupResult]) -> None:
    width = max((len(group.name) for group in groups), default=0)
    for it in groups:
        counts = f"{it.passed:4} of {it.total:<4} {it.cpu_ms:5} ms"
        print(f"{styled(it.verdict.ljust(4), it.verdict)} {visible(it.name).ljust(width)}  {counts}")


def _with_bar(report: Report) -> str:
    """The status, after a progress bar while many cases run."""
    if report.stage is not Stage.RUNNING or len(report.planned or ()) <= _MANY_CASES:
        return report.status
    done = _BAR_WIDTH * len(report.cases) // len(report.planned or ())
    return f"[{'#' * done}{'.' * (_BAR_WIDTH - done)}] {report.status}"


def show_case(case: CaseResult, source: Path | None, name_width: int = 0) -> None:
    verdict = case.verdict
    _show_heading(case, name_width)
    if case.message:
        _show_lines(_ends(case.message.splitlines(), 3, _MOST_LINES - 3), "     ", 400)
    if case.finding:
        _show_finding(case.finding, source)
    if case.wrong_test:
        _show_wrong_test(case.wrong_test)
    elif verdict != "AC":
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
    for kind, text in (("invalid input", case.invalid), ("note", case.note), ("hint", case.hint)):
        show_advice(kind, text, "     ")
    sys.stdout.flush()


def _show_wrong_test(test: WrongTest) -> None:
    print(f"     {styled(test.title, 'wrong')}")
    for label, text in (("input", test.input), ("expected", test.expected), ("output", test.actual)):
        show_block(label, text or "")


def show_advice(kind: str, text: str, indent: str = "") -> None:
    for number, line in enumerate(visible(text).splitlines()):
        print(f"{indent}{' ' * (len(kind) + 1) if number else styled(kind, kind) + ':'} {line}")


def _show_finding(finding: Finding, source: Path | None) -> None:
    print(f"     {styled(visible(finding.message), 'wrong')}")
    places = [("at", finding.line)]
    if finding.inner_line:
        places = [("in a pasted entry, at", finding.inner_line), ("called at", finding.line)]
    for words, line in places:
        if line and source:
            print(f"     {words} {source}:{line}: {visible(_source_line(source, line))}")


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
    start = column + 1 if word.startswith("…") else column
    is_shortened = len(text.encode(errors="replace")) > SHOWN_BYTES
    if token and token.before is not None and (row >= _MOST_LINES - 3 or column > _WIDTH or is_shortened):
        # The text may have been shortened, so the token's own surroundings are shown.
        earlier = token.before.split("\n")
        above = earlier[max(len(earlier) - 4, 1) : -1]
        _show_lines([*([f"… ({row - len(above):,} lines)"] if row > len(above) else []), *above])
        line, *below = _lines_of(token.onward or "")
        _show_marked(earlier[-1], line[: len(word)], line[len(word) :], style)
        _show_lines([*below[:3], "…"] if len(below) > 3 else below)
    elif token and row < len(lines) and lines[row].startswith(word.strip("…"), start):
        _show_lines(_ends(lines[:row], 0, _MOST_LINES))
        line, end = lines[row], column + len(word)
        _show_marked(line[:column], line[column:end], line[end:], style)
        _show_lines(_ends(lines[row + 1 :], max(3, _MOST_LINES - row - 1), 0))
    else:
        _show_lines([*lines[:_MOST_LINES], "…"] if len(lines) > _MOST_LINES else lines)


def _lines_of(text: str) -> list[str]:
    return text.replace("\r\n", "\n").removesuffix("\n").split("\n")


def _show_marked(before: str, marked: str, after: str, style: str) -> None:
    """The line is cut to fit, since the mark would not stand under its token in a wrapped line."""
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
    """Shows each thing once, as soon as it is known."""

    def __init__(self, source: Path | None) -> None:
        self._source = source
        self._name_width = 0
        self._failures = 0
        self._first_failure: CaseResult | None = None
        self._shown: set[object] = set()

    def _is_new(self, thing: object) -> bool:
        is_new = thing not in self._shown
        self._shown.add(thing)
        return is_new

    def show(self, earlier: Report | None, report: Report) -> None:
        """Show what is new in the report since the earlier snapshot."""
        show_status("")
        if not earlier:
            self._name_width = max(map(len, report.planned or ()), default=0)
            for kind, role in ROLES.items():
                if path := report.helpers.get(kind):
                    print(f"{styled(role, 'label')}: {visible(path.removeprefix(os.getcwd() + os.sep))}")
        if report.compile and not (earlier and earlier.compile):
            show_compiler_text(report.compile.text)
        new_cases = [case for _, case in report.cases_since(earlier)]
        if earlier and earlier.is_settled:
            self._show_late_wrong_tests(earlier, report)
            self._show_findings(new_cases)
        else:
            if report.planned is None:
                self._show_failure(report)
            else:
                for case in new_cases:
                    self._show_result(case, len(report.planned) > _MANY_CASES)
            if report.is_settled:
                if self._failures > _FAILURES_NAMED:
                    print(f"… ({self._failures - _FAILURES_NAMED} more failed cases)")
                if isinstance(report.details, TestDetails) and report.details.groups:
                    print(styled("by group", "label"))
                    _show_groups(report.details.groups)
                print(f"{styled(report.verdict, report.verdict)}: {visible(report.error or report.summary)}")
                show_block("input", report.input or "")
                show_advice("assumed", "\n".join(report.assumptions))
        if not report.cases or report.is_settled:
            show_advice("note", "\n".join(filter(self._is_new, report.notes)))
        sys.stdout.flush()
        show_status(_with_bar(report))

    def _show_result(self, case: CaseResult, is_among_many: bool) -> None:
        """Among many cases only the failures are shown, and only the first of them in full."""
        if not is_among_many:
            show_case(case, self._source, self._name_width)
        elif case.verdict not in PASSING:
            self._failures += 1
            if self._failures <= _FAILURES_IN_FULL:
                show_case(case, self._source, self._name_width)
            elif self._failures <= _FAILURES_NAMED:
                _show_heading(case, self._name_width)

    def _show_failure(self, report: Report) -> None:
        """A search goes through many failures as it shrinks one. Only the first and the last are shown."""
        for case in report.cases:
            if not self._first_failure or (report.is_settled and case.input != self._first_failure.input):
                show_case(case, self._source)
            self._first_failure = self._first_failure or case

    def _show_late_wrong_tests(self, earlier: Report, report: Report) -> None:
        for index, case in report.cases_since(earlier):
            if case.wrong_test and not (before := earlier.cases[index]).wrong_test:
                print(f"{styled('cause', 'hint')}: {visible(case.name)}")
                _show_wrong_test(case.wrong_test)
                old_hints = before.hint.splitlines()
                show_advice("hint", "\n".join(it for it in case.hint.splitlines() if it not in old_hints), "     ")

    def _show_findings(self, cases: list[CaseResult]) -> None:
        for finding in filter(None, (case.finding for case in cases)):
            if self._is_new((finding.line, finding.message)):
                print(f"{styled('cause', 'hint')}: {visible(finding.case) or 'the input'}, in a debug run")
                _show_finding(finding, self._source)
