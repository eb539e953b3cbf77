"""`kyopro case`: accept a case's output, extract its wrong test, or delete it."""

from argparse import ArgumentParser, Namespace

from kyopro.base.errors import UsageError
from kyopro.cli.console import settings_for
from kyopro.cli.judging import add_source_argument
from kyopro.problem.case_edits import accept_output, delete_case, extract_test, unaccept_output
from kyopro.problem.solution import Solution
from kyopro.problem.unconfirmed import keep_input


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "action",
        choices=("accept", "unaccept", "extract", "delete", "keep"),
        help="take its last output as right; undo that; save its one wrong test as a case; delete it;"
        " or save the input that the last stress test found and did not save",
    )
    add_source_argument(parser)
    parser.add_argument("name", metavar="NAME", nargs="?", help="the case's name, which every action but keep needs")


def run(arguments: Namespace) -> int:
    solution = Solution(arguments.file, settings_for(arguments.file.parent))
    if (arguments.action == "keep") != (arguments.name is None):
        raise UsageError("keep takes no NAME, and every other action needs one")
    if arguments.action == "keep":
        print(f"saved as {keep_input(solution).input_path}")
    elif arguments.action == "extract":
        print(f"saved as {extract_test(solution, arguments.name).input_path}")
    else:
        change = {"accept": accept_output, "unaccept": unaccept_output, "delete": delete_case}[arguments.action]
        print(change(solution, arguments.name))
    return 0
