"""Puts the library at the end of a solution's path, where PYTHONPATH would let it shadow the standard library."""

import os
import sys

sys.path[:] = [folder for folder in sys.path if folder != os.path.dirname(__file__)]
sys.path += filter(None, os.environ.get("KYOPRO_PYTHON_PATH", "").split(os.pathsep))

# The installation may have a module of this name too.
_this = sys.modules.pop(__name__)
try:
    __import__(__name__)
except ImportError:
    sys.modules[__name__] = _this
