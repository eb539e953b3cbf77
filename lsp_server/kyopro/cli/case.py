"""`kyopro case`: accept a case's output, extract its wrong test, or delete it."""

from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter

from kyopro.base.errors import UsageError
from kyopro.cli.console import settings_for
from kyopro.cli.options import add_source_argument
from kyopro.problem.case_edits import accept_output, delete_case, extract_test, unaccept_output
from kyopro.problem.solution import Solution
from kyopro.problem.unconfirmed import keep_input

_ACTIONS = {
    "accept": "take the case's last output as a right answer",
    "unaccept": "undo the last accept",
    "extract": "save the one wrong test of a case with many tests as a case of its own",
    "delete": "delete the case",
    "keep": "save the input that the last stress test found and did not save; this takes no NAME",
}


def add_arguments(parser: ArgumentParser) -> None:
    parser.formatter_class = RawDescriptionHelpFormatter
    parser.epilog = "\n".join(["actions:", *(f"  {name:10}  {effect}" for name, effect in _ACTIONS.items())])
    parser.add_argument("action", choices=_ACTIONS, metavar="ACTION", help="one of the actions below")
    add_source_argument(parser)
    parser.add_argument("name", metavar="NAME", nargs="?", help="the case's name")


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
