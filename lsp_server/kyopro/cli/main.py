"""The `kyopro` command. Only the chosen subcommand's module is imported."""

import os
import sys
from argparse import ArgumentParser
from importlib import import_module

from kyopro import __version__
from kyopro.cli.console import complete_arguments, guarded

# Each is a module of this package with `add_arguments(parser)` and `run(arguments) -> exit status`.
SUBCOMMANDS = {
    "expand": "expand the shorthands in a file",
    "indent": "correct the indentation of a C++ file",
    "bundle": "make one file of a solution and what it includes",
    "test": "run a solution on its test cases",
    "run": "build a solution, and run it on this terminal",
    "statement": "read a problem's constraints from its statement",
    "stress": "search for an input on which a solution fails",
    "score": "score a heuristic solution on many seeds, and compare runs",
    "new": "write a generator, brute force, checker, interactor or scorer",
    "constraints": "write or check the file that describes the problem's input",
    "case": "accept a case's output, extract its wrong test, delete it, or keep a stress test's input",
    "submit": "test and bundle a solution, and hand it to your browser",
    "listen": "receive problems from Competitive Companion",
    "setup": "install the plugin or configuration for an editor",
    "doctor": "check compilers, settings and editors",
    "lsp": "run the language server on stdin and stdout",
}


def _run(words: list[str]) -> int:
    parser = ArgumentParser(prog="kyopro", description="An editor suite for competitive programmers.")
    parser.add_argument("--version", action="version", version=f"kyopro {__version__}")
    subparsers = parser.add_subparsers(dest="subcommand", required=True, metavar="COMMAND")
    chosen = (words or os.environ.get("COMP_LINE", "").split()[1:])[:1]
    for name, summary in SUBCOMMANDS.items():
        subparser = subparsers.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.")
        if name in chosen:
            import_module(f"kyopro.cli.{name}").add_arguments(subparser)
    complete_arguments(parser)
    arguments = parser.parse_args(words)
    status: int = import_module(f"kyopro.cli.{arguments.subcommand}").run(arguments)
    return status


def main() -> int:
    return guarded(lambda: _run(sys.argv[1:]))
