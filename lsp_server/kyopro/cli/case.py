"""`kyopro case`: accept a case's output, extract its wrong test, or delete it."""

from argparse import ArgumentParser, Namespace

from kyopro.cli.console import settings_for
from kyopro.cli.judging import add_source_argument
from kyopro.problem.case_edits import accept_output, delete_case, extract_test, unaccept_output
from kyopro.problem.solution import Solution


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "action",
        choices=("accept", "unaccept", "extract", "delete"),
        help="take its last output as right; undo that; save its one wrong test as a case; or delete it",
    )
    add_source_argument(parser)
    parser.add_argument("name", metavar="NAME", help="the case")


def run(arguments: Namespace) -> int:
    solution = Solution(arguments.file, settings_for(arguments.file.parent))
    if arguments.action == "extract":
        print(f"saved as {extract_test(solution, arguments.name).input_path}")
    else:
        change = {"accept": accept_output, "unaccept": unaccept_output, "delete": delete_case}[arguments.action]
        print(change(solution, arguments.name))
    return 0
