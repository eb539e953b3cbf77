"""What the commands that run a solution share: their options, their output, and ending cleanly."""

from __future__ import annotations

import gc
import json
import math
import os
import signal
import threading
import time
from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from pathlib import Path

from kyopro.base.errors import KyoproError, UsageError
from kyopro.cli.actions import case_with_commands, report_with_commands
from kyopro.cli.console import settings_for
from kyopro.cli.verdict_display import Display, show_status
from kyopro.problem.details import read_tolerance
from kyopro.runs.plan import Plan, Request
from kyopro.runs.reports import CaseResult, Event, Kind, Report, Settled, as_json


def number_up_to(most: float) -> Callable[[str], float]:
    def read(text: str) -> float:
        try:
            value = float(text)
        except ValueError:
            value = math.nan
        if not 0 < value <= most:
            raise ArgumentTypeError(f"{text!r} is not a number above 0 and at most {most:,.0f}")
        return value

    return read


def count_up_to(most: int) -> Callable[[str], int]:
    return lambda text: math.ceil(number_up_to(most)(text))


def _tolerance(text: str) -> float:
    try:
        return read_tolerance(text)
    except UsageError as error:
        raise ArgumentTypeError(error.message) from None


def add_source_argument(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="the solution's source")


def add_building_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--debug", action="store_true", help="use sanitizers and checked containers, and show the failing line")
    add("--pypy", action="store_true", help="run Python with PyPy")
    add("--lib", type=Path, action="append", default=[], metavar="DIR", help="a further library folder")


def add_judging_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("-t", "--tle", type=number_up_to(86400), metavar="SECONDS", help="time limit (default: the problem's, or 2)")
    add("-m", "--mle", type=number_up_to(1 << 20), metavar="MB", help="memory limit (default: the problem's, or 1024)")
    add("-e", "--error", type=_tolerance, metavar="EPS", help="absolute or relative error to allow")
    add("--exact", action="store_true", help="spaces and line breaks must match too, except at the ends of lines")
    checkers = parser.add_mutually_exclusive_group().add_argument
    checkers("--checker", type=Path, metavar="FILE", help="judge with this program: checker INPUT ACTUAL EXPECTED")
    checkers("--judge-command", default="", metavar="COMMAND", help="the same, as a command")
    add("--interactor", type=Path, metavar="FILE", help="talk to this program: interactor INPUT OUTPUT EXPECTED")
    add_building_arguments(parser)
    add("-j", "--jobs", type=count_up_to(256), metavar="N", help="how many programs run at once")
    add("--json", action="store_true", help="print the result as one JSON object")
    add("--progress", action="store_true", help="as --json, after one JSON event a line")
    add("--parent", type=count_up_to(1 << 32), metavar="PID", help="stop when this process ends")
    # The server's: an editor shows actions in its own way, so hints name no commands.
    add("--for-editor", action="store_true", help=SUPPRESS)


def plan_of(arguments: Namespace, command: str = "", directory: Path | None = None, static: bool = False) -> Plan:
    if arguments.file and not arguments.file.is_file():
        raise KyoproError("no such file", arguments.file)
    request = Request(
        arguments.file,
        command,
        directory,
        time_limit=arguments.tle,
        memory_limit=arguments.mle,
        tolerance=arguments.error,
        exact=arguments.exact,
        checker=arguments.checker,
        judge_command=arguments.judge_command,
        interactor=arguments.interactor,
        debug=arguments.debug,
        pypy=arguments.pypy,
        # A lone JSON object is the verdict, which must not wait for the cause of a wrong answer.
        explained=("RE",) if arguments.json and not arguments.progress else ("RE", "WA"),
    )
    return Plan(request, settings_for(arguments.file and arguments.file.parent, arguments.lib), static)


def _print_json(told: Report | Event) -> None:
    print(json.dumps(as_json(told)), flush=True)


def deliver(kind: Kind, arguments: Namespace, work: Callable[[Callable[[Event], None]], Report]) -> int:
    """Show a run in the form that was asked for. JSON ends with a report even when the run could not be made."""
    is_json, display = arguments.json or arguments.progress, Display(arguments.file)

    def worded(report: Report) -> Report:
        return report if arguments.for_editor else report_with_commands(report, arguments.file)

    def tell(event: Event) -> None:
        if isinstance(event.what, Settled):
            event = event._replace(what=Settled(worded(event.what.report)))
        elif isinstance(event.what, CaseResult) and not arguments.for_editor:
            event = event._replace(what=case_with_commands(event.what, arguments.file))
        if arguments.progress:
            _print_json(event)
        elif not is_json:
            display.show_event(event)

    try:
        report = worded(work(tell))
    except (KyoproError, OSError) as error:
        if is_json:
            _print_json(Report(kind=kind, verdict="FAIL", summary=str(error), error=str(error)))
        raise
    finally:
        show_status("")
    (_print_json if is_json else display.show_report)(report)
    return report.exit_status


def end_cleanly(parent: int | None = None) -> None:
    """Make a termination, or the end of `parent`, unwind like Ctrl-C, so that no file is left half-written."""

    def leave(number: int, _frame: object) -> None:
        raise SystemExit(128 + number)

    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) != signal.SIG_IGN:
            signal.signal(getattr(signal, name), leave)
    gc.freeze()  # What the imports made lasts to the end; searching it for garbage would only delay the exit.
    if parent:
        threading.Thread(target=_end_with, args=(parent,), daemon=True).start()


def _end_with(parent: int) -> None:
    time.sleep(0.3)  # Most runs are over before psutil need be imported.
    import psutil

    try:
        process = psutil.Process(parent)
        while process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
            time.sleep(0.1)
    except psutil.NoSuchProcess:
        pass
    os.kill(os.getpid(), signal.SIGTERM)
