"""The calls of Windows that psutil lacks."""

import ctypes
import sys
from ctypes import c_size_t, c_uint32, c_uint64, c_void_p

assert sys.platform == "win32"

_kernel = ctypes.WinDLL("kernel32")
_kernel.CreateJobObjectW.restype = _kernel.OpenProcess.restype = _kernel.GetCurrentProcess.restype = c_void_p
_NO_ERROR_DIALOGS = 0x8003  # SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX | SEM_NOOPENFILEERRORBOX
_JOB_OBJECT_EXTENDED_LIMIT_INFORMATION = 9
_KILL_ON_JOB_CLOSE = 0x2000
_QUERY_AND_READ = 0x0410  # PROCESS_QUERY_INFORMATION | PROCESS_VM_READ
_TICKS_A_SECOND = 10**7


class _JobLimits(ctypes.Structure):
    """JOBOBJECT_EXTENDED_LIMIT_INFORMATION"""

    _fields_ = (
        ("times", c_uint64 * 2),
        ("flags", c_uint32),
        ("other_limits", c_size_t * 4),
        ("classes", c_uint32 * 2),
        ("io", c_uint64 * 6),
        ("memory", c_size_t * 4),
    )


class _MemoryCounters(ctypes.Structure):
    """PROCESS_MEMORY_COUNTERS"""

    _fields_ = (("size_and_faults", c_uint32 * 2), ("peak_working_set", c_size_t), ("others", c_size_t * 7))


def bind_children() -> None:
    """Every process started from now on ends when this one does, and crashes without waiting in a dialog."""
    _kernel.SetErrorMode(_NO_ERROR_DIALOGS)
    job, limits = c_void_p(_kernel.CreateJobObjectW(None, None)), _JobLimits(flags=_KILL_ON_JOB_CLOSE)
    _kernel.SetInformationJobObject(
        job, _JOB_OBJECT_EXTENDED_LIMIT_INFORMATION, ctypes.byref(limits), ctypes.sizeof(limits)
    )
    _kernel.AssignProcessToJobObject(job, c_void_p(_kernel.GetCurrentProcess()))


class Meter:
    """A handle that keeps a process's figures readable after the process has ended."""

    def __init__(self, pid: int) -> None:
        self._handle = c_void_p(_kernel.OpenProcess(_QUERY_AND_READ, False, pid))

    def __del__(self) -> None:
        _kernel.CloseHandle(self._handle)

    def read(self) -> tuple[float, int]:
        """The CPU seconds, and the peak memory in bytes."""
        created, ended, kernel, user = (c_uint64() for _ in range(4))
        _kernel.GetProcessTimes(self._handle, *map(ctypes.byref, (created, ended, kernel, user)))
        counters = _MemoryCounters()
        _kernel.K32GetProcessMemoryInfo(self._handle, ctypes.byref(counters), ctypes.sizeof(counters))
        return (kernel.value + user.value) / _TICKS_A_SECOND, counters.peak_working_set
