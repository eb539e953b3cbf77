"""`kyopro lsp`."""

import gc
from argparse import SUPPRESS, ArgumentParser, Namespace


def add_arguments(parser: ArgumentParser) -> None:
    # Editors add these by themselves.
    parser.add_argument("--stdio", action="store_true", help=SUPPRESS)
    parser.add_argument("--clientProcessId", help=SUPPRESS)


def run(_arguments: Namespace) -> int:
    # Importing makes many objects and no garbage.
    gc.disable()
    from kyopro.server.main import serve

    gc.freeze()
    gc.enable()
    return serve()
