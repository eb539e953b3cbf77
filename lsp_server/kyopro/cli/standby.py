"""The server's child. It does its imports, then waits on stdin for one command's words, folder and environment."""

import json
import os
import sys
from importlib import import_module

from kyopro.cli.main import main

_LIKELY_MODULES = ("cli.test", "library.catalogue", "build.includes", "runs.hints")

if __name__ == "__main__":
    for name in _LIKELY_MODULES:
        import_module(f"kyopro.{name}")
    if request := json.loads(sys.stdin.buffer.read() or "null"):
        sys.argv[1:], folder, environment = request
        os.chdir(folder)
        os.environ.update(environment)
        sys.exit(main())
