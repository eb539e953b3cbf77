"""Runs a Python solution under pdb. The solution reads the case, and pdb reads the terminal."""

from __future__ import annotations

import json
import os
import pdb
import sys
import threading
import traceback
from bdb import BdbQuit
from contextlib import suppress
from types import ModuleType, TracebackType
from typing import Any

SESSION = json.loads(os.environ["KYOPRO_DEBUG_SESSION"])
SCRIPT = sys.argv[1]


def new_debugger() -> pdb.Pdb:
    debugger = pdb.Pdb(stdin=TERMINAL, stdout=SCREEN, nosigint=True)
    for line in SESSION["breakpoints"]:
        if not debugger.get_break(SCRIPT, line):
            debugger.set_break(SCRIPT, line)
    return debugger


def show_crash(error: BaseException, frames: TracebackType | None) -> None:
    """Open the debugger in the innermost frame that is the user's own."""
    places = [(frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(frames)]
    own = [
        index
        for index, (file, line) in enumerate(places)
        if file == SCRIPT and not any(first <= line <= last for first, last in SESSION["pasted"])
    ]
    print("".join(traceback.format_exception_only(type(error), error)), end="", file=SCREEN)
    debugger = new_debugger()
    debugger.reset()
    if own and own[-1] < len(places) - 1:
        debugger.cmdqueue.append(f"up {len(places) - 1 - own[-1]}")
    debugger.interaction(None, frames)


def run(stops_at_start: bool) -> bool:
    """Run the solution once. The result says whether the user got to see it stopped."""
    if SESSION["input"]:
        # The solution may have closed descriptor 0, which the file then gets by itself.
        if descriptor := os.open(SESSION["input"], os.O_RDONLY | getattr(os, "O_BINARY", 0)):
            os.dup2(descriptor, 0)
            os.close(descriptor)
        sys.stdin = open(0, encoding="utf-8", closefd=False)  # noqa: SIM115 - it lasts as long as the solution
    with open(SCRIPT, "rb") as stream:
        code = compile(stream.read(), SCRIPT, "exec", dont_inherit=True)
    main = sys.modules["__main__"] = ModuleType("__main__")
    main.__file__ = SCRIPT
    stops = []

    def crashed_in_thread(fault: Any) -> None:
        stops.append(fault)
        show_crash(fault.exc_value, fault.exc_traceback)

    def stop_at_call() -> None:
        stops.append(None)
        new_debugger().set_trace(sys._getframe(1))

    threading.excepthook, sys.breakpointhook = crashed_in_thread, stop_at_call
    is_traced = stops_at_start or bool(SESSION["breakpoints"])
    try:
        with suppress(SystemExit):
            if is_traced:
                debugger = new_debugger()
                if not stops_at_start:
                    debugger.rcLines.append("continue")
                debugger.run(code, vars(main))
            else:
                # Tracing would slow the solution many times over.
                exec(code, vars(main))
        for thread in threading.enumerate():
            if thread is not threading.current_thread() and not thread.daemon:
                thread.join()
    except pdb.Restart:
        return run(stops_at_start=True)
    except BdbQuit:
        return True
    except (Exception, KeyboardInterrupt) as error:  # noqa: BLE001 - any crash is for the user to look at
        show_crash(error, error.__traceback__)
        return True
    if is_traced:
        print("The program has ended.", file=SCREEN)
    return is_traced or bool(stops)


# The solution may replace or close the standard streams.
TERMINAL, SCREEN = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w", buffering=1, errors="backslashreplace")
sys.argv, sys.path[0] = sys.argv[1:], os.path.dirname(SCRIPT)
if not run(stops_at_start=False):
    sys.stdout.flush()
    print("Nothing stopped the program, so it starts again. Try `b LINE`, `c` and `p NAME`.", file=SCREEN)
    run(stops_at_start=True)
