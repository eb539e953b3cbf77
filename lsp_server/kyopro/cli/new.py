"""`kyopro new`: write the first version of a helper, such as a generator or a checker."""

from argparse import ArgumentParser, Namespace

from kyopro.cli.console import say, settings_for
from kyopro.cli.options import add_source_argument
from kyopro.problem.helpers import ROLES
from kyopro.problem.new_helpers import new_helper
from kyopro.problem.solution import Solution


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("kind", choices=ROLES, help="which helper")
    add_source_argument(parser)


def run(arguments: Namespace) -> int:
    helper = new_helper(Solution(arguments.file, settings_for(arguments.file.parent)), arguments.kind)
    print(helper.path, flush=True)
    say(helper.remark)
    return 0
