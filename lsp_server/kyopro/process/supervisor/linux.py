"""Starting, measuring and killing programs on Linux."""

from __future__ import annotations

import ctypes
import errno
import fcntl
import os
import resource
import select
import signal
import sys
import time

from kyopro.process.supervisor.child import Child, ForkedForScript
from kyopro.process.supervisor.messages import AbandonedError, receive
from kyopro.process.supervisor.rlimits import set_limit

assert sys.platform == "linux"

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_PR_SET_CHILD_SUBREAPER = 36
# A program's peak memory starts at that of the process that it replaces, so a small shell's fork starts it. The fork
# tells us its id, and waits until we have ended the shell and so become its parent.
_LAUNCHER = (
    "/bin/sh",
    "-c",
    '(read -r kyopro_pid _ </proc/self/stat; echo $kyopro_pid >&3; read -r _ <&4; exec "$0" "$@" 3>&- 4<&-); :',
)
# Naming all signals spares the C library a system call to ask about each.
_SIGNALS = signal.valid_signals() - {signal.SIGKILL, signal.SIGSTOP}


class System:
    def __init__(self, requests: int) -> None:
        self._requests = requests
        self._inherited = self._environment = dict(os.environb)
        self._added: dict[str, str] = {}
        self._limits: dict[str, int] = {}
        self._woken, self._wake = os.pipe()
        os.set_blocking(self._wake, False)
        signal.set_wakeup_fd(self._wake, warn_on_full_buffer=False)
        signal.signal(signal.SIGCHLD, lambda *_: None)
        set_limit("CORE", 0)
        _pass_on_niceness()
        adopts_orphans = ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) == 0
        self._can_launch = adopts_orphans and os.access(_LAUNCHER[0], os.X_OK)
        self._own_memory = _own_peak_memory()
        self._measured: dict[str, int] = {}
        self._lifelines = [_lifeline(), _lifeline()]  # A dialogue has two programs.

    def next_request(self) -> Any:
        return receive(self._requests)

    def start(self, job: dict[str, Any], streams: list[int]) -> Child:
        os.chdir(job["folder"])
        for kind, wanted in (("STACK", job["stack"]), ("FSIZE", job["output"] + 1)):
            if self._limits.get(kind) != wanted:
                set_limit(kind, wanted)
                self._limits[kind] = wanted
        if job["environment"] != self._added:
            self._added = job["environment"]
            encoded = {os.fsencode(name): os.fsencode(value) for name, value in self._added.items()}
            self._environment = {**self._inherited, **encoded}
        started = time.monotonic()
        is_memory_wanted = job["measure_memory"] or job["command"][0] not in self._measured
        if job["script"]:
            child = Child(self._fork(job, streams), job, started)
        elif self._can_launch and (is_memory_wanted or job["memory"] <= self._own_memory):
            child = self._launch(job, streams)
        else:
            child = Child(self._spawn(job["command"], streams), job, started)
        self._lifelines.reverse()
        fcntl.fcntl(self._lifelines[0][0], fcntl.F_SETOWN, -child.group)
        return child

    def _spawn(self, command: tuple[str, ...], streams: list[int]) -> int:
        actions = [(os.POSIX_SPAWN_DUP2, stream, number) for number, stream in enumerate(streams)]
        return os.posix_spawn(
            command[0], command, self._environment, file_actions=actions, setpgroup=0, setsigdef=_SIGNALS
        )

    def _launch(self, job: dict[str, Any], streams: list[int]) -> Child:
        if not os.access(job["command"][0], os.X_OK):
            code = errno.EACCES if os.path.exists(job["command"][0]) else errno.ENOENT
            raise OSError(code, os.strerror(code))
        (told, tell), (held, hold) = os.pipe(), os.pipe()
        with open(told, "rb") as answer, open(hold, "wb"):
            with open(tell, "wb"), open(held, "rb"):
                shell = self._spawn((*_LAUNCHER, *job["command"]), [*streams, tell, held])
            pid = answer.readline().strip()
            _kill(shell)
            os.waitpid(shell, 0)
            if not pid:
                raise OSError(errno.EAGAIN, os.strerror(errno.EAGAIN))
            child = Child(int(pid), job, time.monotonic())
        child.group, child.is_small_at_start = shell, True
        return child

    def _fork(self, job: dict[str, Any], streams: list[int]) -> int:
        if pid := os.fork():
            return pid
        os.setpgid(0, 0)
        for number, stream in enumerate(streams):
            os.dup2(stream, number)
        signal.set_wakeup_fd(-1)
        signal.signal(signal.SIGCHLD, signal.SIG_DFL)
        for descriptor in (self._woken, self._wake, *(our_end for _, our_end in self._lifelines)):
            os.close(descriptor)
        raise ForkedForScript(job)

    def wait(self, seconds: float) -> None:
        """Wait until a child ends or the time is over."""
        ready = select.select([self._requests, self._woken], [], [], seconds)[0]
        if self._requests in ready:
            raise AbandonedError
        if ready:
            os.read(self._woken, 4096)

    def reap(self, child: Child) -> None:
        pid, status, usage = os.wait4(child.pid, os.WNOHANG)
        if pid:
            child.status = -os.WTERMSIG(status) if os.WIFSIGNALED(status) else os.WEXITSTATUS(status)
            child.note_usage(usage.ru_utime + usage.ru_stime, self._peak_memory(child, usage.ru_maxrss * 1024))

    def _peak_memory(self, child: Child, reported: int) -> int:
        """The program's peak memory.

        A figure no larger than the supervisor's own may be just that, so an earlier exact run of the same program
        stands in for it.
        """
        program = child.job["command"][0]
        if child.is_small_at_start or child.job["script"]:
            self._measured[program] = reported
            return reported
        if reported > self._own_memory:
            self._own_memory = _own_peak_memory()
        return reported if reported > self._own_memory else min(reported, self._measured.get(program, 0))

    def sample(self, child: Child) -> bool:
        """Note what the child and its descendants use. The result says whether any of them wants a core."""
        ticks = pages = 0
        busy = False
        family = [str(child.pid)]
        for pid in family:
            try:
                fields = _status_fields(f"/proc/{pid}/stat")
                ticks += sum(map(int, fields[11:15]))
                pages = max(pages, int(fields[21]))
                for thread in os.listdir(f"/proc/{pid}/task"):
                    busy = busy or _status_fields(f"/proc/{pid}/task/{thread}/stat")[0] in b"RD"
                    family += _read(f"/proc/{pid}/task/{thread}/children").decode().split()
            except (OSError, IndexError):
                continue
        child.note_usage(ticks / os.sysconf("SC_CLK_TCK"), pages * resource.getpagesize())
        return busy

    def kill(self, child: Child) -> None:
        _kill(-child.group)
        if child.status is None:
            _kill(child.pid)

    def kill_all(self) -> None:
        """Orphans become our children, even those that left their process group, so none is left once we have none."""
        while True:
            try:
                if os.waitpid(-1, os.WNOHANG)[0]:
                    continue
            except ChildProcessError:
                return
            for pid in _own_children():
                _kill(-pid)
                _kill(pid)
            time.sleep(0.001)


def _lifeline() -> tuple[int, int]:
    """A pipe that only we can write to. However we end, it closes, and the kernel kills its owner's process group."""
    theirs, ours = os.pipe()
    os.set_inheritable(theirs, True)
    try:
        fcntl.fcntl(theirs, fcntl.F_SETSIG, signal.SIGKILL)
        fcntl.fcntl(theirs, fcntl.F_SETFL, os.O_ASYNC)
    except OSError:
        pass  # Emulated kernels lack this call. The runner still cleans up after us.
    return theirs, ours


def _pass_on_niceness() -> None:
    """Desktop kernels share the processor among sessions first, and we have a session of our own.

    The session gets half our niceness, so that a stress test on every core cannot starve a build.
    """
    if (niceness := os.nice(0)) > 0:
        try:
            with open("/proc/self/autogroup", "w") as setting:
                setting.write(str(niceness // 2))
        except OSError:
            return


def _own_peak_memory() -> int:
    """The supervisor's own peak memory, rounded up because the kernel's counts are not exact."""
    return int((_read("/proc/self/status").partition(b"VmHWM:")[2].split() or [b"0"])[0]) * 1024 + (1 << 20)


def _own_children() -> list[int]:
    found = []
    for name in filter(str.isdigit, os.listdir("/proc")):
        try:
            if int(_status_fields(f"/proc/{name}/stat")[1]) == os.getpid():
                found.append(int(name))
        except (OSError, IndexError):
            continue
    return found


def _kill(target: int) -> None:
    try:
        os.kill(target, signal.SIGKILL)
    except OSError:
        return


def _read(path: str) -> bytes:
    with open(path, "rb", buffering=0) as stream:
        return stream.read()


def _status_fields(path: str) -> list[bytes]:
    """The fields after the program's name, as proc(5) lists them."""
    return _read(path).rpartition(b")")[2].split()
