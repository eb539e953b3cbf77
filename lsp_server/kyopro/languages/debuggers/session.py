"""`DebugSession`: what a debugger must know to run a solution on one case."""

import json
from pathlib import Path
from typing import NamedTuple

SESSION_VARIABLE = "KYOPRO_DEBUG_SESSION"
SCRIPTS = Path(__file__).with_name("scripts")


class DebugSession(NamedTuple):
    command: tuple[str, ...]
    folder: str
    variables: dict[str, str]
    """What the program needs in its environment."""
    source: str
    input: str
    """The file for the program's standard input. It is empty where the user types the input."""
    breakpoints: tuple[int, ...] = ()
    pasted: tuple[tuple[int, int], ...] = ()
    """The first and last line of each pasted entry. A crash in one is shown at the line that called it."""
    panic_function: str = ""
    """The function in which to stop, for a language whose programs crash with no signal."""
    stops_at_start: bool = False
    """Whether an editor's debugger stops at the first line. A terminal debugger decides that by itself."""

    @property
    def environment(self) -> dict[str, str]:
        """The debugger's variables. The session goes in one, so that no debugger reads a file's name as a command."""
        return {**self.variables, SESSION_VARIABLE: json.dumps(self._asdict())}
