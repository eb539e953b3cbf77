"""The `kyopro` command. Only the chosen subcommand's module is imported."""

import gc
import os
import sys
from argparse import SUPPRESS, ArgumentParser, RawDescriptionHelpFormatter
from importlib import import_module
from types import ModuleType

from kyopro import __version__
from kyopro.cli.console import complete_arguments, guarded

# Each command is a module of this package with `add_arguments(parser)` and `run(arguments) -> exit status`.
STEPS = {
    "Before the contest": {
        "setup": "install the plugin or configuration for an editor",
        "doctor": "check compilers, settings and editors",
    },
    "1. Get the problem": {
        "listen": "receive problems from Competitive Companion",
        "statement": "read the constraints from the problem's page, once you have copied it",
    },
    "2. Write the solution (paste-lib pastes from the library)": {
        "expand": "turn shorthands such as `df n,a[n]` into code",
        "indent": "correct the indentation of a C++ file",
    },
    "3. Test it": {
        "test": "run a solution on its cases, or on the official tests",
        "run": "build a solution, and run it on this terminal",
        "score": "score a heuristic solution on many seeds, and compare runs",
    },
    "4. Find the bug": {
        "step": "step through a case in a debugger",
        "stress": "search for a failing input; --max times the largest inputs",
        "new": "start a generator, brute force, checker, interactor or scorer",
        "constraints": "write or check the file that describes the input",
        "case": "accept a case's output, or extract, keep or delete a case",
    },
    "5. Submit": {
        "submit": "test and bundle a solution, and hand it to your browser",
        "bundle": "make one file of a solution and what it includes",
    },
    "For editors": {"lsp": "run the language server on stdin and stdout"},
}
SUBCOMMANDS = {name: summary for commands in STEPS.values() for name, summary in commands.items()}
_CLOSING = """Most commands take the solution's file, as in `kyopro test a.cpp`.
`kyopro COMMAND --help` gives a command's options."""


def _overview() -> str:
    lines = ["An editor suite for competitive programmers."]
    for step, commands in STEPS.items():
        lines += ["", step, *(f"  {name:12} {summary}" for name, summary in commands.items())]
    return "\n".join([*lines, "", _CLOSING])


def _command_module(name: str) -> ModuleType:
    """Imported objects live until the process ends, so the garbage collector is kept from going through them."""
    gc.disable()
    module = import_module(f"kyopro.cli.{name}")
    gc.freeze()
    gc.enable()
    return module


def _run(words: list[str]) -> int:
    parser = ArgumentParser(
        "kyopro", "kyopro COMMAND [ARGUMENTS]", _overview(), formatter_class=RawDescriptionHelpFormatter
    )
    parser.add_argument("--version", action="version", version=f"kyopro {__version__}")
    subparsers = parser.add_subparsers(prog="kyopro", metavar="COMMAND", help=SUPPRESS)
    chosen = next(iter(words or os.environ.get("COMP_LINE", "").split()[1:]), "")
    if chosen not in SUBCOMMANDS:
        for name, summary in SUBCOMMANDS.items():
            subparsers.add_parser(name, help=summary)
        complete_arguments(parser)
        parser.parse_args(words)
        parser.print_help(sys.stderr)
        return 2
    summary, command = SUBCOMMANDS[chosen], _command_module(chosen)
    subparser = subparsers.add_parser(chosen, help=summary, description=f"{summary[0].upper()}{summary[1:]}.")
    command.add_arguments(subparser)
    complete_arguments(parser)
    # Only the intermixed form takes an optional name that follows an option, but it loses the meaning of `--`.
    parse = subparser.parse_args if "--" in words else subparser.parse_intermixed_args
    status: int = command.run(parse(words[1:]))
    return status


def main() -> int:
    return guarded(lambda: _run(sys.argv[1:]))
