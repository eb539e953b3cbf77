"""`DebugSession`: what a debugger must know to run a solution on one case."""

import json
from pathlib import Path
from typing import NamedTuple

SESSION_VARIABLE = "KYOPRO_DEBUG_SESSION"
SCRIPTS = Path(__file__).with_name("scripts")


class DebugSession(NamedTuple):
    command: tuple[str, ...]
    source: str
    input: str
    """The file for the program's standard input. It is empty where the user types the input."""
    breakpoints: tuple[int, ...] = ()
    pasted: tuple[tuple[int, int], ...] = ()
    """The first and last line of each pasted entry. A crash in one is shown at the line that called it."""
    panic_function: str = ""
    """The function in which to stop, for a language whose programs crash with no signal."""

    @property
    def environment(self) -> dict[str, str]:
        """The scripts get the session in a variable, so that no debugger reads the source's name as a command."""
        return {SESSION_VARIABLE: json.dumps(self._asdict())}
