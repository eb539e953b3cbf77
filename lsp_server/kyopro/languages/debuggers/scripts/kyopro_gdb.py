"""Runs inside gdb: starts the program on the case, and shows each crash in the user's own frame."""

import json
import os
import shlex
from typing import Any

import gdb

SESSION = json.loads(os.environ["KYOPRO_DEBUG_SESSION"])
# A stack that overflowed has millions of frames.
MOST_FRAMES = 200


def is_users(frame: Any) -> bool:
    place = frame.find_sal()
    if not place.symtab or os.path.realpath(place.symtab.fullname()) != os.path.realpath(SESSION["source"]):
        return False
    return not any(first <= place.line <= last for first, last in SESSION["pasted"])


def select_users_frame(event: Any) -> None:
    names = [it.location for it in getattr(event, "breakpoints", ())]
    if not isinstance(event, gdb.SignalEvent) and SESSION["panic_function"] not in names:
        return
    frame = gdb.newest_frame()
    for _ in range(MOST_FRAMES):
        if is_users(frame):
            frame.select()
            gdb.execute("frame")
            return
        if not (frame := frame.older()):
            return


class Run(gdb.Command):  # type: ignore[misc]
    """Run the program on the case. If nothing stops it, start it again and stop in `main`."""

    def invoke(self, _argument: str, _from_terminal: bool) -> None:
        if path := SESSION["input"]:
            quoted = f'"{path}"' if os.name == "nt" else shlex.quote(path)
            gdb.execute(f"set args {gdb.parameter('args')} < {quoted}")
        for line in SESSION["breakpoints"]:
            gdb.Breakpoint(source=SESSION["source"], line=line)
        if SESSION["panic_function"]:
            gdb.Breakpoint(SESSION["panic_function"], internal=True)
        gdb.execute("run")
        if not gdb.selected_inferior().pid:
            print("Nothing stopped the program, so it starts again. Try `break LINE`, `continue` and `print NAME`.")
            gdb.execute("start")


gdb.events.stop.connect(select_users_frame)
Run("kyopro-run", gdb.COMMAND_RUNNING)
