"""`kyopro expand`: expand the shorthands in a file."""

from argparse import ArgumentParser, Namespace

from kyopro.cli.documents import EditedFile
from kyopro.cli.options import add_document_options
from kyopro.editing.problems import facts_of
from kyopro.editing.shorthand.expanding import expand


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", default="-", metavar="FILE", help="the file, or - for standard input")
    parser.add_argument("--seed", type=int, metavar="N", help="make the random numbers repeatable")
    parser.add_argument("--in-place", action="store_true", help="change the file instead of printing the result")
    add_document_options(parser)


def run(arguments: Namespace) -> int:
    file = EditedFile(arguments.file, arguments)
    change, pasted = expand(
        file.document, arguments.line and arguments.line - 1, arguments.seed, facts_of(file.document)
    )
    return file.deliver(change, arguments.in_place, pasted)
