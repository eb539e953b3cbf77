"""Reading a Java stack trace."""

import re
from collections import Counter

from kyopro.languages.language import STACK_OVERFLOW, Crash

# An exception ends only its own thread, so the exit status may still be 0.
_UNCAUGHT = re.compile(r'^Exception in thread ".*?" (.+)', re.MULTILINE)
_CAUSE = re.compile(r"^Caused by: (.+)", re.MULTILINE)
_OWN_FRAME = re.compile(r"^\tat (?!java\.|javax\.|jdk\.|sun\.).*\((.+):(\d+)\)$", re.MULTILINE)


def read_crash(stderr: str, file_name: str) -> Crash | None:
    if not (uncaught := _UNCAUGHT.search(stderr)):
        return None
    # The last cause is the first fault, as when a static initialiser throws.
    first_fault = [uncaught, *_CAUSE.finditer(stderr, uncaught.end())][-1]
    frames = _OWN_FRAME.findall(stderr, first_fault.end()) or _OWN_FRAME.findall(stderr, uncaught.end())
    # Our build names the file after its public class. A user's own command may compile further files.
    lines = [int(line) for _, line in [it for it in frames if it[0] == file_name] or frames]
    message = re.sub(r"^java\.\w+\.", "", first_fault[1])
    if message == "StackOverflowError":
        recurring = [line for line, _ in Counter(lines).most_common(1)]
        return Crash(STACK_OVERFLOW, (*recurring, *lines))
    return Crash(message, tuple(lines))
