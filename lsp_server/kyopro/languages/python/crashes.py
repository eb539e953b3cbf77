"""Reading a Python traceback."""

import re

from kyopro.languages.language import STACK_OVERFLOW, Crash

_TRACEBACK = re.compile(r"^Traceback \(most recent call last\):\n((?: .*\n)+)(\S.*)", re.MULTILINE)
# An exception ends only its own thread, so the program's exit status is still 0.
_IN_THREAD = re.compile(rf"^Exception in thread .*:\n{_TRACEBACK.pattern}", re.MULTILINE)
# This is what PYTHONFAULTHANDLER prints, innermost frame first.
_FATAL = re.compile(r"^Fatal Python error: (.+)\n(?:(?! ).*\n)*((?: .*\n)+)", re.MULTILINE)
_REPEATED_FRAMES = 50


def read_crash(stderr: str, file_name: str, succeeded: bool) -> Crash | None:
    if tracebacks := (_IN_THREAD if succeeded else _TRACEBACK).findall(stderr):
        frames, message = tracebacks[-1]
        return Crash(message, tuple(reversed(_lines_in(frames, file_name))))
    if not succeeded and (fatal := _FATAL.search(stderr)):
        lines = _lines_in(fatal[2], file_name)
        is_recursion = len(lines) > _REPEATED_FRAMES
        return Crash(STACK_OVERFLOW if is_recursion else fatal[1], lines)
    return None


def _lines_in(frames: str, file_name: str) -> tuple[int, ...]:
    pattern = rf'^ +File "(?:[^"\n]*[/\\])?{re.escape(file_name)}", line (\d+)'
    return tuple(map(int, re.findall(pattern, frames, re.MULTILINE)))
