"""`kyopro constraints`: write or check the file that describes a problem's input."""

from argparse import ArgumentParser, Namespace

from kyopro.cli.console import say, settings_for
from kyopro.cli.options import add_source_argument
from kyopro.problem.new_helpers import confirm_guess, new_constraints
from kyopro.problem.solution import Solution


def add_arguments(parser: ArgumentParser) -> None:
    add_source_argument(parser)
    parser.add_argument(
        "--confirm", metavar="RULE", help="mark this guess as true, so that stress tests always keep it"
    )


def run(arguments: Namespace) -> int:
    solution = Solution(arguments.file, settings_for(arguments.file.parent))
    if arguments.confirm:
        print(confirm_guess(solution, arguments.confirm))
        return 0
    written = new_constraints(solution)
    print(written.path, flush=True)
    say(written.remark)
    return 0
