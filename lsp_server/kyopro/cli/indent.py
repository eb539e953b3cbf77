"""`kyopro indent`: correct the indentation of a file."""

from argparse import ArgumentParser, Namespace

from kyopro.base.errors import UsageError
from kyopro.base.text.edits import Change
from kyopro.cli.documents import EditedFile
from kyopro.cli.options import add_document_options, count_up_to
from kyopro.editing.indent import reindent_file


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", default="-", metavar="FILE", help="the file, or - for standard input")
    unit = parser.add_mutually_exclusive_group()
    unit.add_argument(
        "--width", type=count_up_to(64), metavar="N", help="spaces for each level (default: as in the file, or 2)"
    )
    unit.add_argument("--tabs", action="store_true", help="indent with one tab for each level")
    parser.add_argument("--in-place", action="store_true", help="change the file instead of printing the result")
    add_document_options(parser, with_library=False)


def run(arguments: Namespace) -> int:
    file = EditedFile(arguments.file, arguments)
    document = file.document
    if not document.is_c_family:
        raise UsageError("only C and C++ are indented; if this file is one of those, say so with --lang", file.name)
    unit = "\t" if arguments.tabs else " " * (arguments.width or 0) or document.indent_unit
    return file.deliver(Change(tuple(reindent_file(document.cpp, unit))), arguments.in_place)
