"""Launch configurations for the debug adapters through which editors debug. Each adapter has its own fields."""

from __future__ import annotations

import shlex
import subprocess
import sys
from typing import Any, NamedTuple

from kyopro.base.programs import find_program
from kyopro.languages.debuggers.native import GDB_SKIPPING, lldb_setup
from kyopro.languages.debuggers.session import DebugSession
from kyopro.languages.toolchain import STACK_BYTES

# gdb 15 starts the program before the editor has sent its breakpoints.
_HAS_USABLE_ADAPTER = "python import gdb.dap; assert int(gdb.VERSION.split('.')[0]) >= 16"
# The adapter is run as a folder. With `-m`, the user's own `queue.py` would stand in for the standard module.
_FIND_DEBUGPY = "import sys; del sys.path[0]; import debugpy.adapter; print(debugpy.adapter.__path__[0])"


class Adapter(NamedTuple):
    name: str
    """The name is `cppdbg`, `codelldb`, `lldb-dap`, `gdb` or `debugpy`."""
    configuration: dict[str, Any]
    """The arguments of the `launch` request."""
    command: tuple[str, ...] = ()
    """The words that start the adapter, where kyopro has found it. The editor may have a copy of its own."""


def native_adapters(session: DebugSession) -> list[Adapter]:
    """The adapters for a native program, best first. gdb suits GCC's programs, but does not run on most Macs."""
    lldb = [_codelldb(session), _lldb_dap(session)]
    if sys.platform == "darwin":
        return [*lldb, _cppdbg(session, {"MIMode": "lldb"}, lldb_setup(session))]
    gdb = find_program("gdb")
    return [*_on_gdb(session, gdb), *lldb] if gdb else lldb


def python_adapters(session: DebugSession) -> list[Adapter]:
    """The adapter debugpy. It cannot redirect the input, so our `sitecustomize` does."""
    python = session.command[0]
    configuration = {
        "program": session.command[-1],
        "python": python,
        "cwd": session.folder,
        "env": {**session.variables, "KYOPRO_INPUT_PATH": session.input},
        "console": "internalConsole" if session.input else "integratedTerminal",
        "stopOnEntry": session.stops_at_start,
    }
    folder = _output_of(python, "-c", _FIND_DEBUGPY)
    return [Adapter("debugpy", configuration, (python, folder) if folder else ())]


def _program(session: DebugSession) -> dict[str, Any]:
    return {"program": session.command[0], "args": list(session.command[1:]), "cwd": session.folder}


def _on_gdb(session: DebugSession, gdb: str) -> list[Adapter]:
    commands = ["set debuginfod enabled off", "set breakpoint pending on", GDB_SKIPPING]
    if session.panic_function:
        commands.append(f"break {session.panic_function}")
    limiter = _stack_limiter()
    fields: dict[str, Any] = {"MIMode": "gdb", "miDebuggerPath": gdb}
    if session.input:
        fields["args"] = [*session.command[1:], "<", session.input]
    wrapping = [f"set exec-wrapper {limiter}"] if limiter else []
    adapters = [_cppdbg(session, fields, ["-enable-pretty-printing", *commands, *wrapping])]
    # gdb's own adapter gives the program no terminal, and it quotes a `<` among the arguments.
    if session.input and sys.platform != "win32" and _output_of(gdb, "-nx", "-batch", "-ex", _HAS_USABLE_ADAPTER) == "":
        commands.append(f"set exec-wrapper {limiter or 'env'} < {shlex.quote(session.input)}")
        commands += [f"set environment {name}={value}" for name, value in session.variables.items()]
        options = [word for command in commands for word in ("-iex", command)]
        configuration = _program(session) | {"stopAtBeginningOfMainSubprogram": session.stops_at_start}
        adapters.append(Adapter("gdb", configuration, (gdb, "-q", "-i", "dap", *options)))
    return adapters


def _cppdbg(session: DebugSession, fields: dict[str, Any], commands: list[str]) -> Adapter:
    configuration = {
        "environment": [{"name": name, "value": value} for name, value in session.variables.items()],
        "stopAtEntry": session.stops_at_start,
        "setupCommands": [{"text": command, "ignoreFailures": True} for command in commands],
        # On macOS the editor's own terminal cannot feed the program.
        "externalConsole": sys.platform == "darwin" and not session.input,
    }
    return Adapter("cppdbg", _program(session) | configuration | fields)


def _codelldb(session: DebugSession) -> Adapter:
    # A short `stdio` is padded with its last item, which would send the output into the case.
    streams = {"stdio": [session.input, None, None], "terminal": "console"} if session.input else {}
    commands = _lldb_commands(session._replace(input=""))
    return Adapter("codelldb", _program(session) | streams | {"env": session.variables, "preRunCommands": commands})


def _lldb_dap(session: DebugSession) -> Adapter:
    # Only new versions of lldb-dap know `stdio`, or take `env` as an object.
    configuration = _program(session) | {
        "env": [f"{name}={value}" for name, value in session.variables.items()],
        "preRunCommands": _lldb_commands(session),
        "runInTerminal": not session.input,
    }
    program = find_program("lldb-dap")
    if not program and sys.platform == "darwin":
        program = _output_of("/usr/bin/xcrun", "-f", "lldb-dap")
    return Adapter("lldb-dap", configuration, (program,) if program and session.input else ())


def _lldb_commands(session: DebugSession) -> list[str]:
    commands = lldb_setup(session)
    if session.stops_at_start:
        # The `stopOnEntry` of lldb's adapters stops in the system's loader.
        commands.append("breakpoint set --name main --one-shot true")
    if limiter := _stack_limiter():
        # The shell's parent is lldb, from which the program inherits the limit.
        commands.append(f"platform shell {limiter} --pid $PPID")
    return commands


def _stack_limiter() -> str:
    """The command that raises the stack's limit on Linux. Elsewhere the stack's size is linked into the program."""
    program, option = find_program("prlimit"), f"--stack={STACK_BYTES}:"
    return f"{shlex.quote(program)} {option}" if program and _output_of(program, option, "true") is not None else ""


def _output_of(*command: str) -> str | None:
    """The command's stdout, or None if it fails."""
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True, errors="replace")
    return None if done.returncode else done.stdout.strip()
