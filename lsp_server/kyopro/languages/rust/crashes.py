"""Reading a Rust panic."""

import re

from kyopro.languages.language import STACK_OVERFLOW, Crash

_THREAD = r"^thread '.*?' (?:\(\d+\) )?"
# Before Rust 1.73, the message stood in quotes before the place.
_PANIC = re.compile(
    rf"{_THREAD}panicked at (?:'(?P<old>(?s:.*?))', .+|.+:\n(?P<new>.*(?:\n +(?:left|right): .*)*))", re.MULTILINE
)
_OVERFLOW = re.compile(rf"{_THREAD}has overflowed its stack", re.MULTILINE)
_NO_MEMORY = re.compile(r"^memory allocation of \d+ bytes failed", re.MULTILINE)


def read_crash(stderr: str, file_name: str) -> Crash | None:
    """A panic ends only its own thread, so the exit status may still be 0."""
    # The places are the panic's own and then, in a debug run, those of the backtrace.
    place = re.compile(rf"(?:panicked at |', |^ +at )(?:.*[/\\])?{re.escape(file_name)}:(\d+)", re.MULTILINE)
    if panic := _PANIC.search(stderr):
        message = " ".join((panic["old"] or panic["new"] or "panic").split())
        return Crash(message, tuple(map(int, place.findall(stderr, panic.start()))))
    if no_memory := _NO_MEMORY.search(stderr):
        return Crash(no_memory[0], tuple(map(int, place.findall(stderr, no_memory.end()))))
    return Crash(STACK_OVERFLOW) if _OVERFLOW.search(stderr) else None
