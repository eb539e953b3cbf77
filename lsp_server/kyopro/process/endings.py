"""How a program ended, in words."""

import os
import signal

from kyopro.process.runner import Limits, Run

_CAUSES = {
    "SIGSEGV": "a bad memory access or a stack overflow",
    "SIGFPE": "an integer division by zero",
    "SIGABRT": "a failed assertion or an uncaught exception",
    "SIGILL": "perhaps a function that returns no value",
    "SIGTRAP": "a failed check, or a function that returns no value",
}
_WINDOWS_CAUSES = {
    0xC0000005: "a bad memory access",
    0xC000001D: "an illegal instruction, perhaps in a function that returns no value",
    0xC0000094: "an integer division by zero",
    0xC0000095: "an overflow in an integer division",
    0xC00000FD: "a stack overflow",
    0xC0000135: "a DLL is missing",
    0xC0000139: "a DLL is of the wrong version",
    0xC0000374: "a damaged heap, as after a write outside a vector",
    0xC0000409: _CAUSES["SIGABRT"],
}


def describe_end(run: Run, limits: Limits) -> str:
    """Why a run did not succeed."""
    if run.exceeded not in ("", "partner"):
        return {
            "time": f"over the time limit of {limits.seconds:g} s",
            "idle": f"still waiting or sleeping at the time limit of {limits.seconds:g} s",
            "memory": f"over the memory limit of {limits.memory_mb:g} MB",
            "output": f"over the output limit of {limits.output_bytes >> 20} MB",
        }[run.exceeded]
    return describe_status(run.status)


def describe_status(status: int) -> str:
    """`status` is an exit status, or minus a signal."""
    if status in _WINDOWS_CAUSES:
        return f"{status:#x} ({_WINDOWS_CAUSES[status]})"
    if status == 3 and os.name == "nt":
        return f"exit status 3 (as after {_CAUSES['SIGABRT']})"
    if status >= 0:
        return f"exit status {status if status < 256 else hex(status)}"
    name = next((it.name for it in signal.Signals if it == -status), f"signal {-status}")
    return f"{name} ({_CAUSES[name]})" if name in _CAUSES else name
