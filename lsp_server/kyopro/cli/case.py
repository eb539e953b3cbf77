"""`kyopro case`."""

from argparse import ArgumentParser, Namespace

from kyopro.cli.console import settings_for
from kyopro.cli.judging import add_source_argument
from kyopro.problem.case_edits import accept_output, delete_case, extract_test


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "action",
        choices=("accept", "extract", "delete"),
        help="take its last output as right; save its one wrong test as a case; or delete it",
    )
    add_source_argument(parser)
    parser.add_argument("name", metavar="NAME", help="the case")


def run(arguments: Namespace) -> int:
    source, name, settings = arguments.file, arguments.name, settings_for(arguments.file.parent)
    if arguments.action == "accept":
        print(accept_output(source, name, settings))
    elif arguments.action == "extract":
        print(f"saved as {extract_test(source, name, settings.encoding).input_path}")
    else:
        print(delete_case(source, name))
    return 0
