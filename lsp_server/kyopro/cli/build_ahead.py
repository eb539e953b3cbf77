"""For the server: `python -m kyopro.cli.build_ahead FILE` builds the text on standard input as FILE, into the cache."""

import sys
from pathlib import Path

from kyopro.base.settings import load_settings
from kyopro.base.text.files import read_stream
from kyopro.cli.console import guarded
from kyopro.process.runner import lower_own_priority
from kyopro.runs.plan import new_builder


def _run() -> int:
    lower_own_priority()
    source = Path(sys.argv[1])
    text = read_stream(sys.stdin.buffer, source).text
    builder = new_builder(load_settings(source.parent).settings)
    return 0 if builder.build_ahead(source, text) else 1


if __name__ == "__main__":
    sys.exit(guarded(_run))
