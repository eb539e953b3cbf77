"""`kyopro stress`."""

from __future__ import annotations

import os
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path

from kyopro.cli import verdict_display as display
from kyopro.cli.console import settings_for
from kyopro.cli.judging import (
    add_judging_arguments,
    count_up_to,
    end_cleanly,
    exit_status,
    number_up_to,
    report_as_json,
    request_of,
)
from kyopro.judge.plan import new_builder
from kyopro.judge.reports import Record
from kyopro.stress.search import Search, stress_solution


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("file", type=Path, metavar="FILE", help="the solution's source")
    add("--gen", type=Path, required=True, metavar="FILE", help="prints an input; its first argument is the seed")
    add("--brute", type=Path, metavar="FILE", help="prints the right answer; without it only crashes and limits count")
    add("-n", "--count", type=count_up_to(10**12), help="how many seeds to try (default: until one fails)")
    add("--seed", type=int, default=1, metavar="N", help="the first seed (default: 1)")
    add("--seconds", type=number_up_to(10**7), help="give up after this long")
    add_judging_arguments(parser)


def run(arguments: Namespace) -> int:
    def work(tell: Callable[[Record], None]) -> Record:
        request = request_of(arguments)
        settings = settings_for(arguments.file.parent, arguments.lib)
        builder = new_builder(settings, request, static=True)
        report = stress_solution(request, search, settings, builder, tell)
        if not report.get("interrupted"):
            builder.precompile_in_background()
        return report

    end_cleanly(arguments.parent)
    search = Search(arguments.gen, arguments.brute, arguments.count, arguments.seed, arguments.seconds, arguments.jobs)
    if arguments.json or arguments.progress:
        return report_as_json(arguments, work)
    try:
        report = work(_show_event)
    finally:
        display.show_status("")
    _show_report(report, arguments.file)
    return exit_status(report)


def _pace(record: Record) -> str:
    return f"{record['iterations']:,} inputs in {record['seconds']:.1f} s"


def _show_event(event: Record) -> None:
    if event["event"] == "start":
        display.show_status("Compiling…")
    elif event["event"] == "compiled":
        display.show_compiler_text(event["text"])
    elif event["shrinking"]:
        display.show_status("Found a failure; looking for a smaller one…")
    else:
        rate = event["iterations"] / max(event["seconds"], 0.001)
        display.show_status(f"{_pace(event)}, {rate:,.0f} a second{', all the same' if event['note'] else ''}")


def _show_report(report: Record, source: Path) -> None:
    if "seed" not in report:
        display.show_failed_build(report)
        return
    verdict = display.styled(report["verdict"], report["verdict"])
    if report["cases"]:
        case = report["cases"][0]
        display.show_case(case, source)
        saved = case["input_path"] and f"; saved as {case['input_path'].removeprefix(os.getcwd() + os.sep)}"
        print(f"{verdict}: seed {report['seed']} gives the smallest failing input found{saved or ''}")
    elif report["verdict"] == "FAIL":
        print(f"{verdict}: {display.visible(report['error'])}")
        display.show_block("input", report["input"])
    else:
        print(f"{verdict}: no failure among {_pace(report)}")
    if report["note"]:
        print(f"note: {report['note']}")
