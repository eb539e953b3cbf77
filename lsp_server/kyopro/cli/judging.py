"""What the commands that run a solution share: their options and their output."""

from __future__ import annotations

import json
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path

from kyopro.base.errors import KyoproError, UsageError
from kyopro.cli.actions import CommandWording
from kyopro.cli.console import settings_for
from kyopro.cli.options import add_library_option, count_up_to, number_up_to
from kyopro.cli.verdict_display import Display, show_status
from kyopro.problem.details import read_tolerance
from kyopro.runs.machine import Kind, RunRequest, run
from kyopro.runs.options import Options
from kyopro.runs.protocol import Json, events, report_json
from kyopro.runs.report import Report, Stage, failed_run


def _tolerance(text: str) -> float:
    try:
        return read_tolerance(text)
    except UsageError as error:
        raise ArgumentTypeError(error.message) from None


def add_building_arguments(parser: ArgumentParser, with_debug: bool = True) -> None:
    add = parser.add_argument_group("building").add_argument
    if with_debug:
        add("--debug", action="store_true", help="build with all of the compiler's checks, and show the failing line")
    add("--pypy", action="store_true", help="run Python with PyPy")
    add_library_option(add)


def add_judging_arguments(parser: ArgumentParser, with_json: bool = True) -> None:
    parser.usage = "%(prog)s FILE [OPTIONS]"
    group = parser.add_argument_group("judging an output")
    add = group.add_argument
    add("-e", "--error", dest="tolerance", type=_tolerance, metavar="EPS", help="absolute or relative error to allow")
    add("--exact", action="store_true", help="spaces and line breaks must match too, except at the ends of lines")
    add("--ignore-case", action="store_true", help="upper and lower case count as the same, so YES equals Yes")
    checkers = group.add_mutually_exclusive_group().add_argument
    checkers("--checker", type=Path, metavar="FILE", help="judge with this program: checker INPUT ACTUAL EXPECTED")
    checkers("--judge-command", default="", metavar="COMMAND", help="as --checker, but run this command")
    add("--interactor", type=Path, metavar="FILE", help="talk to this program: interactor INPUT OUTPUT EXPECTED")
    add_running_arguments(parser, with_json)


def add_running_arguments(parser: ArgumentParser, with_json: bool = True) -> None:
    add = parser.add_argument_group("limits").add_argument
    time_help = "time limit (default: the problem's, or 2)"
    memory_help = "memory limit (default: the problem's, or 1024)"
    add("-t", "--tle", dest="time_limit", type=number_up_to(86400), metavar="SECONDS", help=time_help)
    add("-m", "--mle", dest="memory_limit", type=number_up_to(1 << 20), metavar="MB", help=memory_help)
    add("-j", "--jobs", type=count_up_to(256), metavar="N", help="how many programs run at once")
    add_building_arguments(parser)
    if not with_json:
        parser.set_defaults(json=False, progress=False)
        return
    add = parser.add_argument_group("for other programs").add_argument
    add("--json", action="store_true", help="print the result as one JSON object")
    add("--progress", action="store_true", help="print one JSON event a line, and then the result")
    add("--parent", type=count_up_to(1 << 32), metavar="PID", help="stop when this process ends")


def request_of(kind: Kind, arguments: Namespace) -> RunRequest:
    """Each flag sets the field of `Options` that has its name. A field with no flag keeps its default."""
    options = Options(**{name: value for name, value in vars(arguments).items() if name in Options._fields})
    if arguments.json and not arguments.progress:
        # Plain --json prints only once, so it must not wait for the debug run after a wrong or slow answer.
        options = options._replace(explained=("RE", "MLE"))
    settings = settings_for(arguments.file and arguments.file.parent, arguments.lib)
    return RunRequest(kind, arguments.file, settings, options)


def _print_json(value: Json) -> None:
    print(json.dumps(value), flush=True)


def deliver(
    request: RunRequest, arguments: Namespace, files_read: set[str] | None = None, display: Display | None = None
) -> int:
    """Make the run and show it in the form that was asked for. JSON ends with a report even after an error."""
    is_json = arguments.json or arguments.progress
    commands, display = CommandWording(request.source), display or Display(request.source)
    earlier: Report | None = None

    def show(snapshot: Report) -> None:
        nonlocal earlier
        report = commands.added_to(snapshot)
        if not is_json:
            display.show(earlier, report)
        for event in events(earlier, report) if arguments.progress else ():
            _print_json(event)
        if is_json and report.stage is Stage.DONE:
            _print_json(report_json(report))
        earlier = report

    try:
        return run(request, show, files_read).exit_status
    except (KyoproError, OSError) as error:
        if is_json:
            _print_json(report_json(failed_run(request.kind.name, error)))
        raise
    finally:
        show_status("")
