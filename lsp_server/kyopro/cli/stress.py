"""`kyopro stress`: search for a failing input, or time the largest inputs."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from kyopro.cli.judging import add_judging_arguments, deliver, request_of
from kyopro.cli.options import add_source_argument, count_up_to, number_up_to
from kyopro.process.stopping import end_cleanly
from kyopro.runs.kinds.largest import Largest
from kyopro.runs.kinds.stress import Stress


def add_arguments(parser: ArgumentParser) -> None:
    parser.epilog = "To have answers compared, first run `kyopro new brute FILE`, and finish the file that it writes."
    add = parser.add_argument
    add_source_argument(parser)
    add("--gen", type=Path, metavar="FILE", help="the generator, which prints an input for a seed")
    add("--brute", type=Path, metavar="FILE", help="the brute force, which prints the right answer")
    add("--max", action="store_true", help="check time, memory and overflow on the largest inputs")
    add("-n", "--count", type=count_up_to(10**12), help="how many seeds to try (default: until one fails)")
    add("--seed", type=int, default=1, metavar="N", help="the first seed (default: 1)")
    add("--seconds", type=number_up_to(10**7), help="give up after this long")
    add_judging_arguments(parser)


def run(arguments: Namespace) -> int:
    end_cleanly(arguments.parent)
    search = Stress(arguments.gen, arguments.brute, arguments.count, arguments.seed, arguments.seconds)
    return deliver(request_of(Largest(arguments.gen) if arguments.max else search, arguments), arguments)
