"""Runs inside lldb once the program has stopped or ended: shows a crash in the user's own frame."""

import json
import os
from typing import Any

import lldb

SESSION = json.loads(os.environ["KYOPRO_DEBUG_SESSION"])
# A stack that overflowed has millions of frames.
MOST_FRAMES = 200


def is_users(frame: Any) -> bool:
    place = frame.GetLineEntry()
    if os.path.realpath(place.GetFileSpec().fullpath or "") != os.path.realpath(SESSION["source"]):
        return False
    return not any(first <= place.GetLine() <= last for first, last in SESSION["pasted"])


def __lldb_init_module(debugger: Any, _state: Any) -> None:
    process = debugger.GetSelectedTarget().GetProcess()
    if process.GetState() == lldb.eStateExited:
        print("Nothing stopped the program. Try `b LINE`, `run` and `p NAME`.")
        return
    frames = map(process.GetSelectedThread().GetFrameAtIndex, range(MOST_FRAMES))
    if index := next((index for index, frame in enumerate(frames) if frame and is_users(frame)), 0):
        debugger.HandleCommand(f"frame select {index}")
