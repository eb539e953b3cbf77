"""Puts the library on a solution's path, after the standard library, which PYTHONPATH would let it shadow."""

import os
import sys

sys.path[:] = [folder for folder in sys.path if folder != os.path.dirname(__file__)]
# A bundle holds our folders' modules, so they must win over installed packages of the same names here too.
_installed = (at for at, folder in enumerate(sys.path) if folder.endswith(("site-packages", "dist-packages")))
_place = next(_installed, len(sys.path))
sys.path[_place:_place] = filter(None, os.environ.get("KYOPRO_PYTHON_PATH", "").split(os.pathsep))

# In a debug run, endless recursion must raise RecursionError before it uses up the memory.
if _most_frames := int(os.environ.get("KYOPRO_RECURSION_LIMIT", 0)):
    _set_limit = sys.setrecursionlimit
    sys.setrecursionlimit = lambda limit: _set_limit(min(limit, _most_frames))

# An editor's debugger cannot give the program a file as its input.
if _input_path := os.environ.pop("KYOPRO_INPUT_PATH", ""):
    with open(_input_path, "rb") as _input:
        os.dup2(_input.fileno(), 0)
    sys.stdin = open(0, encoding="utf-8", closefd=False)  # noqa: SIM115 - it lasts as long as the program

# The installation may have a module of this name too.
_this = sys.modules.pop(__name__)
try:
    __import__(__name__)
except ImportError:
    sys.modules[__name__] = _this
