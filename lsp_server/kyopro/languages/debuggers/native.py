"""Starting gdb or lldb in a terminal."""

import sys
from collections.abc import Sequence

from kyopro.base.errors import MissingToolError
from kyopro.base.programs import find_program
from kyopro.languages.debuggers.session import SCRIPTS, DebugSession

# A step never enters the standard library.
GDB_SKIPPING = "skip -rfunction ^(std|__gnu_cxx|__gnu_debug)::"


def native_debugger(session: DebugSession, prefixes: Sequence[str]) -> list[str]:
    """The command that starts gdb or lldb. The prefixes are `NativeLanguage.debugger_prefixes`."""
    # gdb cannot debug on a Mac with an ARM processor, and needs signing on any other.
    for name in ("lldb", "gdb") if sys.platform == "darwin" else ("gdb", "lldb"):
        if find_program(name):
            program = next(filter(None, (find_program(prefix + name) for prefix in prefixes)))
            return [program, *(_gdb_options if name == "gdb" else _lldb_options)(session), *session.command]
    raise MissingToolError("no debugger was found: install gdb or lldb")


def _gdb_options(_session: DebugSession) -> list[str]:
    # Without the first of these, gdb asks whether it may download the system's symbols.
    settings = ("debuginfod enabled off", "confirm off", "pagination off", "print thread-events off")
    options = [word for setting in settings for word in ("-iex", f"set {setting}")]
    options += ["-iex", f"python gdb.execute({GDB_SKIPPING!r}, to_string=True)"]
    return ["-q", *options, "-x", str(SCRIPTS / "kyopro_gdb.py"), "-ex", "kyopro-run", "--args"]


def _lldb_options(session: DebugSession) -> list[str]:
    # Some systems ship an lldb whose Python is broken, so the script comes last and is not needed to debug.
    script = (SCRIPTS / "kyopro_lldb.py").as_posix().replace('"', '\\"')
    commands = [*lldb_setup(session), *(f"breakpoint set --line {line}" for line in session.breakpoints)]
    commands += ["run", f'command script import "{script}"']
    return ["-Q", *(word for command in commands for word in ("-o", command)), "--"]


def lldb_setup(session: DebugSession) -> list[str]:
    """The commands that give the program its input, and stop it at a panic."""
    commands = [f"settings set target.input-path {session.input}"] if session.input else []
    if session.panic_function:
        commands.append(f"breakpoint set --name {session.panic_function}")
    return commands
