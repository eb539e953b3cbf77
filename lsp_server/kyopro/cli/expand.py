"""`kyopro expand`: expand the shorthands in a file."""

from argparse import ArgumentParser, Namespace

from kyopro.base.errors import located
from kyopro.cli.console import say
from kyopro.cli.documents import EditedFile
from kyopro.cli.options import add_document_options
from kyopro.editing.problems import facts_of, input_lines
from kyopro.editing.shorthand.expanding import expand


def add_arguments(parser: ArgumentParser) -> None:
    parser.epilog = (
        "`df n,a[n]:l` declares and reads an int and a vector of long long, `cout,a,b` prints, and `[dsu]` pastes"
        " a library entry. For a line that holds only `df`, kyopro suggests how to read this problem's input."
    )
    parser.add_argument("file", nargs="?", default="-", metavar="FILE", help="the file, or - for standard input")
    parser.add_argument("--seed", type=int, metavar="N", help="make the random numbers repeatable")
    parser.add_argument("--in-place", action="store_true", help="change the file instead of printing the result")
    add_document_options(parser)


def run(arguments: Namespace) -> int:
    file = EditedFile(arguments.file, arguments)
    change, pasted = expand(
        file.document, arguments.line and arguments.line - 1, arguments.seed, facts_of(file.document)
    )
    status = file.deliver(change, arguments.in_place, pasted)
    _suggest_input_lines(file)
    return status


def _suggest_input_lines(file: EditedFile) -> None:
    """An editor offers these lines as completions after `df`."""
    document = file.document
    bare = [number for number, line in enumerate(document.lines, 1) if line.strip() == "df"]
    if bare and not file.as_json:
        lines, why_none = input_lines(document)
        offers = "; ".join(f"`{text}` reads {what}" for text, what in lines)
        say(located(f"df needs the names to read: {offers or why_none}", file.name, bare[0]))
