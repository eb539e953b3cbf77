"""Finding the user's Python, which has the user's packages."""

import os
import subprocess
import sys
from pathlib import Path

from kyopro.base.programs import find_program, programs_named

# The user's own values of these would turn asserts off, hide a missing flush, or colour a traceback that we read.
AS_ON_A_JUDGE = {"PYTHONOPTIMIZE": "", "PYTHONUNBUFFERED": "", "PYTHONINSPECT": "", "PYTHON_COLORS": "0"}


def find_python(pypy: bool = False) -> str | None:
    if pypy:
        return find_program("pypy3") or find_program("pypy")
    return users_python("python" if sys.platform == "win32" else "python3") or sys.executable


def users_python(name: str) -> str | None:
    """The first Python of that name on the PATH. kyopro's own environment gives way to its base Python."""
    found = [path for path in programs_named(name) if not _only_opens_the_store(Path(path))]
    base = find_program(os.path.join(sys.base_prefix, "" if sys.platform == "win32" else "bin", name))
    return min(filter(None, (*found, base)), key=_is_private, default=None)


def _is_private(path: str) -> bool:
    """Whether the program is in kyopro's own virtual environment. An activated environment counts as the user's."""
    own = os.path.realpath(sys.prefix)
    is_activated = "VIRTUAL_ENV" in os.environ and os.path.realpath(os.environ["VIRTUAL_ENV"]) == own
    return sys.prefix != sys.base_prefix and not is_activated and os.path.realpath(Path(path).parent.parent) == own


def _only_opens_the_store(path: Path) -> bool:
    """Windows always has this `python`. It is a real one once the store's Python has put its own folder beside it."""
    return path.parent.name == "WindowsApps" and not any(path.parent.glob("PythonSoftwareFoundation.*"))


def behind_shim(interpreter: str, folder: str) -> str:
    """The interpreter that a version manager's script starts. The script's own time is not the solution's."""
    try:
        with open(interpreter, "rb") as stream:
            if stream.read(2) != b"#!" or "shims" not in interpreter:
                return interpreter
        command = [interpreter, "-Sc", "import os, sys; os.write(1, os.fsencode(sys.executable))"]
        real = os.fsdecode(subprocess.run(command, cwd=folder, capture_output=True, timeout=30).stdout)
    except (OSError, subprocess.TimeoutExpired):
        return interpreter
    return real if os.path.isfile(real) else interpreter
