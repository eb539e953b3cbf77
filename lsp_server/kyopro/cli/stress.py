"""`kyopro stress`."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path

from kyopro.cli.console import settings_for
from kyopro.cli.judging import (
    add_judging_arguments,
    count_up_to,
    deliver,
    end_cleanly,
    number_up_to,
    request_of,
)
from kyopro.judge.plan import new_builder
from kyopro.judge.reports import Event, Report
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
    def work(tell: Callable[[Event], None]) -> Report:
        request = request_of(arguments)
        settings = settings_for(arguments.file.parent, arguments.lib)
        builder = new_builder(settings, request, static=True)
        report = stress_solution(request, search, settings, builder, tell)
        if report.exit_status != 130:
            builder.precompile_in_background()
        return report

    end_cleanly(arguments.parent)
    search = Search(arguments.gen, arguments.brute, arguments.count, arguments.seed, arguments.seconds, arguments.jobs)
    return deliver("stress", arguments, work)
