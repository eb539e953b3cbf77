"""Starting, measuring and killing programs on Linux."""

from __future__ import annotations

import ctypes
import os
import resource
import select
import signal
import time

from kyopro.toolchain.supervisor.child import Child, ForkedForScript
from kyopro.toolchain.supervisor.messages import AbandonedError, receive

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_PR_SET_CHILD_SUBREAPER = 36
_IGNORED_BY_PYTHON = (signal.SIGPIPE, signal.SIGXFSZ)
# Naming them all spares the C library a system call to ask about each.
_SIGNALS = signal.valid_signals() - {signal.SIGKILL, signal.SIGSTOP}


class System:
    def __init__(self, requests: int) -> None:
        self._requests = requests
        self._inherited = self._environment = dict(os.environb)
        self._added: dict[str, str] = {}
        self._limits: dict[int, int] = {}
        self._woken, self._wake = os.pipe()
        os.set_blocking(self._wake, False)
        signal.set_wakeup_fd(self._wake, warn_on_full_buffer=False)
        signal.signal(signal.SIGCHLD, lambda *_: None)
        _set_limit(resource.RLIMIT_CORE, 0)
        ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)

    def next_request(self) -> Any:
        return receive(self._requests)

    def start(self, job: dict[str, Any], streams: list[int]) -> Child:
        os.chdir(job["folder"])
        for kind, wanted in ((resource.RLIMIT_STACK, job["stack"]), (resource.RLIMIT_FSIZE, job["output"] + 1)):
            if self._limits.get(kind) != wanted:
                _set_limit(kind, wanted)
                self._limits[kind] = wanted
        if job["environment"] != self._added:
            self._added = job["environment"]
            encoded = {os.fsencode(name): os.fsencode(value) for name, value in self._added.items()}
            self._environment = {**self._inherited, **encoded}
        environment = self._environment
        command = job["command"]
        started = time.monotonic()
        if job["script"] or job["measure_memory"]:
            return Child(self._fork(job, streams, environment), job, started)
        # Several times as quick as a fork, but the child's peak memory starts at all of ours.
        actions = [(os.POSIX_SPAWN_DUP2, stream, number) for number, stream in enumerate(streams)]
        pid = os.posix_spawn(command[0], command, environment, file_actions=actions, setpgroup=0, setsigdef=_SIGNALS)
        return Child(pid, job, started)

    def _fork(self, job: dict[str, Any], streams: list[int], environment: dict[bytes, bytes]) -> int:
        failure, report_failure = os.pipe()
        pid = os.fork()
        if pid:
            os.close(report_failure)
            code = os.read(failure, 16)
            os.close(failure)
            if code:
                os.waitpid(pid, 0)
                raise OSError(int(code), os.strerror(int(code)))
            return pid
        try:
            os.setpgid(0, 0)
            for number, stream in enumerate(streams):
                os.dup2(stream, number)
            if not job["script"]:
                for ignored in _IGNORED_BY_PYTHON:
                    signal.signal(ignored, signal.SIG_DFL)
                os.execve(job["command"][0], job["command"], environment)
        except OSError as error:
            os.write(report_failure, b"%d" % (error.errno or 0))
            os._exit(127)
        signal.set_wakeup_fd(-1)
        signal.signal(signal.SIGCHLD, signal.SIG_DFL)
        for descriptor in (failure, report_failure, self._woken, self._wake):
            os.close(descriptor)
        raise ForkedForScript(job)

    def wait(self, seconds: float) -> None:
        """Until a child ends or the time is over."""
        ready = select.select([self._requests, self._woken], [], [], seconds)[0]
        if self._requests in ready:
            raise AbandonedError
        if ready:
            os.read(self._woken, 4096)

    def reap(self, child: Child) -> None:
        pid, status, usage = os.wait4(child.pid, os.WNOHANG)
        if pid:
            child.status = -os.WTERMSIG(status) if os.WIFSIGNALED(status) else os.WEXITSTATUS(status)
            child.note_usage(usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024)

    def sample(self, child: Child) -> bool:
        """Note what the child and its descendants use. Says whether any of them wants a core."""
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
        _kill(-child.pid)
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


def _set_limit(kind: int, wanted: int) -> None:
    most = resource.getrlimit(kind)[1]
    resource.setrlimit(kind, (wanted if most == resource.RLIM_INFINITY else min(wanted, most), most))
