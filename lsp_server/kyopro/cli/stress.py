"""`kyopro stress`."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path

from kyopro.cli.judging import (
    add_judging_arguments,
    add_source_argument,
    count_up_to,
    deliver,
    end_cleanly,
    number_up_to,
    plan_of,
)
from kyopro.runs.reports import Event, Report
from kyopro.runs.stress.largest import stress_largest
from kyopro.runs.stress.search import Search, stress_solution


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add_source_argument(parser)
    add(
        "--gen", type=Path, metavar="FILE", help="prints an input for a seed (default: the problem's, or a guessed one)"
    )
    add("--brute", type=Path, metavar="FILE", help="prints the right answer (default: the problem's)")
    add("--max", action="store_true", help="measure time and memory on a few of the largest inputs")
    add("-n", "--count", type=count_up_to(10**12), help="how many seeds to try (default: until one fails)")
    add("--seed", type=int, default=1, metavar="N", help="the first seed (default: 1)")
    add("--seconds", type=number_up_to(10**7), help="give up after this long")
    add_judging_arguments(parser)


def run(arguments: Namespace) -> int:
    def work(tell: Callable[[Event], None]) -> Report:
        plan = plan_of(arguments, static=not arguments.max)
        report = stress_largest(plan, arguments.gen, tell) if arguments.max else stress_solution(plan, search, tell)
        if report.exit_status != 130:
            plan.precompile_in_background()
        return report

    end_cleanly(arguments.parent)
    search = Search(arguments.gen, arguments.brute, arguments.count, arguments.seed, arguments.seconds, arguments.jobs)
    return deliver("stress", arguments, work)
