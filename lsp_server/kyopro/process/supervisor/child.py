"""What a supervisor knows of a program that it started."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Child:
    def __init__(self, pid: int, job: dict[str, Any], started: float) -> None:
        self.pid = pid
        self.group = pid
        self.is_small_at_start = False
        """Its peak memory did not start at the supervisor's."""
        self.job = job
        self.started = started
        self.status: int | None = None
        """The exit status, or minus the signal, once it has ended."""
        self.cpu = 0.0
        self.wall = 0.0
        self.memory = 0
        self.stopped_for = ""

    def note_usage(self, cpu: float, memory: int) -> None:
        self.cpu = max(self.cpu, cpu)
        self.memory = max(self.memory, memory)


class ForkedForScript(BaseException):
    """Unwinds a forked supervisor, which goes on as the user's Python program."""
