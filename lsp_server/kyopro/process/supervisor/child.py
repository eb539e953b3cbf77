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
        """Whether the program's peak memory started small, and not at the supervisor's own."""
        self.job = job
        self.started = started
        self.status: int | None = None
        """The exit status, or minus the signal, once the program has ended."""
        self.cpu = 0.0
        self.wall = 0.0
        self.memory = 0
        self.stopped_for = ""

    @property
    def has_failed(self) -> bool:
        return self.status not in (None, self.job["success_status"])

    def note_usage(self, cpu: float, memory: int) -> None:
        self.cpu = max(self.cpu, cpu)
        self.memory = max(self.memory, memory)


class ForkedForScript(BaseException):
    """This exception unwinds a forked supervisor, which then goes on as the user's Python program."""
