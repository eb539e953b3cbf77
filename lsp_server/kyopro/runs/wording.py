"""A run's results in words: in one line, and as a Markdown page for editors that have no view of their own."""

from collections.abc import Sequence

from kyopro.base.text.markdown import fenced
from kyopro.runs.protocol import COMMANDS
from kyopro.runs.report import Action, CaseResult, Finding, Report, TestDetails


def tally(cases: Sequence[CaseResult]) -> str:
    verdicts = [case.verdict for case in cases]
    only_run = verdicts.count("RAN")
    counts = [f"{verdicts.count('AC')} of {len(cases) - only_run} passed"] if only_run < len(cases) else []
    counts += [f"{only_run} run with no expected output"] if only_run else []
    return f"{', '.join(counts)}; {at_most(max(it.cpu_ms for it in cases), max(it.memory_mb for it in cases))}"


def at_most(cpu_ms: int, memory_mb: float) -> str:
    return f"at most {cpu_ms} ms and {memory_mb:.1f} MB"


def one_line(report: Report) -> str:
    return f"{report.verdict}: {report.summary}"


def as_page(report: Report) -> str:
    """Everything that a program or a compiler wrote is fenced, so that it stays text."""
    parts = [_fenced(one_line(report)), *_section("Notes", "\n".join(report.notes)), *_commands(report.actions)]
    parts += _section("Assumed", "\n".join(report.assumptions))
    parts += _section("Helpers", "\n".join(report.helpers.values())) + _section("Input", report.input)
    groups = report.details.groups if isinstance(report.details, TestDetails) else None
    lines = (f"{it.verdict:4} {it.name}: {it.passed} of {it.total}, {it.cpu_ms} ms" for it in groups or ())
    parts += _section("By group", "\n".join(lines))
    parts += _section("Compiler", report.compile.text if report.compile else "")
    for case in report.cases:
        name = case.name.replace("`", "'")
        parts.append(f"## {case.verdict} `{name}`: {case.cpu_ms} ms, {case.memory_mb} MB")
        parts += _section("Notes", "\n".join(filter(None, (case.message, case.note, case.hint))))
        parts += _section("The input is not valid", case.invalid)
        if case.finding:
            parts += _section("Cause", _placed(case.finding))
        if test := case.wrong_test:
            parts += _section(f"Alone, {test.title}", test.input) + _section("Its expected output", test.expected)
        parts += _commands(case.actions)
        if case.verdict != "AC":
            parts += _section("Input", case.input) + _section("Expected", case.expected)
            parts += _section("Output", case.actual)
            parts += _section("Transcript", "\n".join(f"{it['from']}: {it['text']}" for it in case.transcript))
        parts += _section("stderr", case.stderr)
    return "\n\n".join(parts) + "\n"


def _placed(finding: Finding) -> str:
    if finding.inner_line:
        return f"line {finding.inner_line}, in a pasted entry that line {finding.line} calls: {finding.message}"
    return f"line {finding.line}: {finding.message}" if finding.line else finding.message


def _commands(actions: Sequence[Action]) -> list[str]:
    return _section(
        "Commands", "\n".join(f"{it.title}: {' '.join([COMMANDS[it.step], 'FILE', *it.arguments])}" for it in actions)
    )


def _section(title: str, text: str | None) -> list[str]:
    return [f"{title}:", _fenced(text)] if text else []


def _fenced(text: str) -> str:
    return fenced(text.removesuffix("\n"), "text")
