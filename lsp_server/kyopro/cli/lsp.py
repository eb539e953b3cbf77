"""`kyopro lsp`: the language server."""

import gc
from argparse import SUPPRESS, ArgumentParser, Namespace


def add_arguments(parser: ArgumentParser) -> None:
    # Editors add these options by themselves.
    parser.add_argument("--stdio", action="store_true", help=SUPPRESS)
    parser.add_argument("--clientProcessId", help=SUPPRESS)


def run(_arguments: Namespace) -> int:
    # Importing makes many objects and no garbage.
    gc.disable()
    from kyopro.server.main import serve

    gc.freeze()
    # A full collection walks every open file's scan, which takes as long as twenty keystrokes.
    gc.set_threshold(700, 10, 200)
    gc.enable()
    return serve()
