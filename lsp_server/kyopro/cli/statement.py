"""`kyopro statement`: read a problem's constraints from its page."""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable
from pathlib import Path

from kyopro.base.clipboard import pasted_texts
from kyopro.base.text.files import read_source, read_stream
from kyopro.cli.console import say, settings_for
from kyopro.cli.options import add_source_argument
from kyopro.formats.notation import facts_text
from kyopro.problem.solution import Solution
from kyopro.problem.statement import save_statement


def add_arguments(parser: ArgumentParser) -> None:
    parser.epilog = "Select the problem's whole page in your browser, copy it, and then run this command."
    add_source_argument(parser)
    page = "a saved page, Markdown or text, or - for standard input; by default the clipboard"
    parser.add_argument("page", nargs="?", metavar="PAGE", help=page)
    parser.add_argument("--json", action="store_true", help="print the result as JSON")


def run(arguments: Namespace) -> int:
    settings = settings_for(arguments.file.parent)
    saved = save_statement(Solution(arguments.file, settings), _texts(arguments.page, settings.encoding))
    if arguments.json:
        print(json.dumps(saved.as_json()))
        return 0
    print(facts_text(saved.constraints), flush=True)
    for reason in saved.dropped:
        say(f"a rule was dropped: {reason}")
    say(f"{saved.path}: {saved.summary}")
    return 0


def _texts(page: str | None, encoding: str) -> Iterable[str]:
    if page is None:
        return pasted_texts()
    if page == "-":
        return [read_stream(sys.stdin.buffer, "standard input", encoding).text]
    return [read_source(Path(page), encoding).text]
