"""`kyopro step`: start a debugger on one case."""

from __future__ import annotations

import os
import signal
import subprocess
from argparse import ArgumentParser, Namespace

from kyopro.cli.console import say, settings_for
from kyopro.cli.judging import add_building_arguments
from kyopro.cli.options import add_source_argument, count_up_to
from kyopro.cli.verdict_display import show_compiler_text, show_status
from kyopro.languages.toolchain import STACK_BYTES
from kyopro.problem.solution import Solution
from kyopro.process.runner import raise_stack_limit
from kyopro.runs import machine
from kyopro.runs.kinds.step import StepDetails, Stepping, no_debugger
from kyopro.runs.kinds.test import Test
from kyopro.runs.options import Options
from kyopro.runs.report import PASSING, Report
from kyopro.runs.wording import one_line


def add_arguments(parser: ArgumentParser) -> None:
    add_source_argument(parser)
    add = parser.add_argument
    add("case", nargs="?", default="", metavar="CASE", help="the case to read (default: the first that fails)")
    add("-b", "--break", dest="lines", type=count_up_to(1 << 30), action="append", metavar="LINE", help="stop here")
    add_building_arguments(parser, with_debug=False)


def run(arguments: Namespace) -> int:
    settings = settings_for(arguments.file.parent, arguments.lib)
    solution = Solution(arguments.file, settings)

    def report_of(kind: machine.Kind, debug: bool) -> Report:
        request = machine.RunRequest(
            kind, solution.source, settings, Options(debug=debug, pypy=arguments.pypy, explained=())
        )
        try:
            return machine.run(request, lambda report: show_status(report.status))
        finally:
            show_status("")

    case = arguments.case
    if solution.is_interactive:
        say("the problem is interactive, so you type the judge's side")
        case = ""
    elif not case and len(solution.cases) == 1:
        case = solution.cases[0].name
    elif not case and solution.cases:
        tested = report_of(Test(), debug=False)
        failed = [it.name for it in tested.cases if it.verdict not in PASSING]
        if tested.verdict in PASSING:
            say("no case fails, so this is the first one")
        case = failed[0] if failed else solution.cases[0].name
    report = report_of(Stepping(case, tuple(arguments.lines or ())), debug=True)
    if not isinstance(report.details, StepDetails):
        show_compiler_text(report.compile.text if report.compile else "")
        say("\n".join([one_line(report), *report.notes]))
        return 1
    session = report.details.session
    if not (debugger := solution.language.debugger(session)):
        raise no_debugger(solution)
    say(report.summary)
    raise_stack_limit(STACK_BYTES)
    # Ctrl-C is for the debugger, which then stops the program.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(debugger, cwd=session.folder, env={**os.environ, **session.environment})
