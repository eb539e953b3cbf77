"""Showing scores, kept runs and comparisons in a terminal."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from pathlib import Path

from kyopro.base.text.terminal import visible
from kyopro.cli.verdict_display import Display, show_advice, show_compiler_text, show_status, styled
from kyopro.runs.aggregates.scores import ScoredCase, ScoreDetails
from kyopro.runs.report import Report
from kyopro.runs.scores.comparison import Comparison
from kyopro.runs.scores.groups import Group
from kyopro.runs.scores.history import Figures
from kyopro.runs.scores.wording import evidence, number, percent_interval, score_interval

_STYLES = {"better": "right", "worse": "wrong"}
_MESSAGE_LINES = 4


class ScoreDisplay(Display):
    """Shows a row for each seed as it finishes, and then the figures of the run."""

    def __init__(self, source: Path, shows_rows: bool) -> None:
        super().__init__(source)
        self._shows_rows = shows_rows

    def show(self, earlier: Report | None, report: Report) -> None:
        show_status("")
        if report.compile and not (earlier and earlier.compile):
            show_compiler_text(report.compile.text)
        new_cases = [case for _, case in report.cases_since(earlier)]
        if earlier and earlier.is_settled:
            self._show_findings(new_cases)
        elif self._shows_rows:
            width = max(map(len, [*(report.planned or ()), "seed"]))
            if new_cases and self._is_new("heading"):
                print(styled(f"{'':4} {'seed':{width}} {'score':>17} {'relative':>9} {'time':>9}", "label"))
            sys.stdout.write("".join(_row(case, width) for case in new_cases if isinstance(case, ScoredCase)))
        if report.is_settled and self._is_new("summary"):
            _show_summary(report)
        if not report.cases or report.is_settled:
            show_advice("note", "\n".join(filter(self._is_new, report.notes)))
        sys.stdout.flush()
        show_status(visible(report.status))


def _row(case: ScoredCase, width: int) -> str:
    figures = f"{number(case.score):>17} {case.relative:8.2f}% {case.wall_ms:6} ms"
    row = f"{styled(case.verdict.ljust(4), case.verdict)} {visible(case.name):{width}} {figures}"
    if case.is_new_best:
        row += f"  {styled('new best', 'right')}"
    reason = [f"     {visible(line[:200])}\n" for line in case.message.splitlines()[:_MESSAGE_LINES]]
    return "".join([f"{row}\n", *reason])


def _show_summary(report: Report) -> None:
    details = report.details
    if isinstance(details, ScoreDetails) and details.ranking:
        show_runs(details.ranking)
    print(f"{styled(report.verdict, report.verdict)}: {visible(report.error or report.summary)}")
    show_advice("assumed", "\n".join(report.assumptions))


def _show_table(heading: Sequence[str], rows: Sequence[Sequence[str]], left: Sequence[int] = (0,)) -> None:
    """Print a table. The columns whose indices are in `left` hold words, and the others hold numbers."""
    table = [[visible(cell).replace("\n", " ") for cell in row] for row in (heading, *rows)]
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    for row in table:
        cells = [cell.ljust(widths[at]) if at in left else cell.rjust(widths[at]) for at, cell in enumerate(row)]
        line = "  ".join(cells).rstrip()
        print(styled(line, "label") if row is table[0] else line)


def show_runs(runs: Sequence[Figures]) -> None:
    rows = [
        [
            str(it.run),
            it.started[5:16].replace("T", " "),
            f"{it.seeds:,}" if it.seeds == it.planned else f"{it.seeds:,} of {it.planned:,}",
            f"{it.failed:,}",
            number(it.total),
            number(it.mean),
            f"{it.relative:.2f}%",
            f"{it.slowest_ms:,} ms",
            it.name,
        ]
        for it in runs
    ]
    _show_table(["run", "started", "seeds", "failed", "total", "mean", "relative", "slowest", "name"], rows, (1, 8))


def show_comparison(title: str, comparison: Comparison) -> None:
    conclusion = styled(comparison.conclusion, _STYLES.get(comparison.conclusion, "note"))
    print(f"{visible(title)}: {conclusion}; {evidence(comparison)}")
    if comparison.change:
        print(f"mean change of the score, where both runs passed: {score_interval(comparison.change)}")
    if comparison.gain.low is not None:
        legend = "A gain is a percentage of the better score. The ranges are paired 95% confidence intervals."
        print(styled(legend, "label"))
    if comparison.lost_most:
        scores = [[number(it) if it is not None else "failed" for it in lost[1:3]] for lost in comparison.lost_most]
        rows = [[it.name, *pair, f"{it.gain:+.3g}%"] for it, pair in zip(comparison.lost_most, scores, strict=True)]
        print()
        _show_table(["lost most", "old", "new", "gain"], rows)


def show_groups(column: str, groups: Sequence[Group]) -> None:
    heading = [f"column {column}" if column.isdecimal() else column, "seeds", "failed", "mean", "relative"]
    rows = [[it.label, f"{it.seeds:,}", f"{it.failed:,}", number(it.mean), f"{it.relative:.2f}%"] for it in groups]
    if any(group.comparison for group in groups):
        heading += ["wins", "losses", "mean gain", ""]
        for row, it in zip(rows, (group.comparison for group in groups), strict=True):
            row += [str(it.wins), str(it.losses), percent_interval(it.gain), it.conclusion] if it else ["", "", "", ""]
    print()
    _show_table(heading, rows, (0, 7, 8))
