"""Starting, measuring and killing programs through psutil, for macOS and Windows."""

from __future__ import annotations

import os
import queue
import signal
import subprocess
import sys
import threading
import time
from contextlib import suppress
from typing import Any

import psutil

from kyopro.process.supervisor.child import Child
from kyopro.process.supervisor.messages import AbandonedError, receive
from kyopro.process.supervisor.rlimits import set_limit

if sys.platform == "win32":
    from kyopro.process.supervisor.windows import Meter, bind_children


class System:
    def __init__(self, requests: int) -> None:
        self._requests: queue.SimpleQueue[Any] = queue.SimpleQueue()
        self._abandoned = threading.Event()
        self._started: dict[int, subprocess.Popen[bytes]] = {}
        self._busy_until: dict[int, float] = {}
        self._seen: set[psutil.Process] = set()
        if sys.platform == "win32":
            self._meters: dict[int, dict[int, Meter]] = {}
            bind_children()
        set_limit("CORE", 0)
        # A background job ignores some signals. Programs would inherit that, but they never inherit a handler.
        for number in signal.valid_signals():
            if signal.getsignal(number) is signal.SIG_IGN:
                signal.signal(number, lambda *_: None)
        threading.Thread(target=self._read_requests, args=(requests,), daemon=True).start()

    def _read_requests(self, requests: int) -> None:
        with suppress(AbandonedError, OSError):
            while True:
                self._requests.put(receive(requests))
        self._abandoned.set()
        self._requests.put(None)

    def next_request(self) -> Any:
        request = self._requests.get()
        if request is None:
            raise AbandonedError
        return request

    def start(self, job: dict[str, Any], streams: list[int]) -> Child:
        set_limit("STACK", job["stack"])
        started = time.monotonic()
        process = subprocess.Popen(
            job["command"],
            stdin=streams[0],
            stdout=streams[1],
            stderr=streams[2],
            cwd=job["folder"],
            env={**os.environ, **job["environment"]},
            process_group=None if sys.platform == "win32" else 0,
        )
        self._started[process.pid] = process
        return Child(process.pid, job, started)

    def wait(self, seconds: float) -> None:
        if self._abandoned.wait(min(seconds, 0.002)):
            raise AbandonedError

    def reap(self, child: Child) -> None:
        process = self._started[child.pid]
        if sys.platform == "win32":
            child.status = process.poll()
            if child.status is not None:
                self.sample(child)
        else:
            pid, status, usage = os.wait4(child.pid, os.WNOHANG)
            if pid:
                child.status = process.returncode = os.waitstatus_to_exitcode(status)
                unit = 1 if sys.platform == "darwin" else 1024
                child.note_usage(usage.ru_utime + usage.ru_stime, usage.ru_maxrss * unit)

    def sample(self, child: Child) -> bool:
        usages = self._usages(child.pid)
        cpu, memory = sum(cpu for cpu, _ in usages), max((memory for _, memory in usages), default=0)
        # These systems call a sleeping process "running", so it counts as busy while it gets a twentieth of a core.
        now = time.monotonic()
        earned = max(self._busy_until.get(child.pid, now), now) + 20 * max(0.0, cpu - child.cpu)
        if cpu > child.cpu:
            self._busy_until[child.pid] = min(earned, now + 0.3)
        child.note_usage(cpu, memory)
        return self._busy_until.get(child.pid, child.started + 0.1) > now

    def _usages(self, pid: int) -> list[tuple[float, int]]:
        """The CPU seconds and the memory of a process and of each descendant."""
        family = self._family(pid)
        if sys.platform == "win32":
            meters = self._meters.setdefault(pid, {})
            meters.update({it: Meter(it) for it in {pid, *(process.pid for process in family)} - meters.keys()})
            return [meter.read() for meter in meters.values()]
        usages = []
        for process in family:
            with suppress(psutil.Error):
                usages.append((sum(process.cpu_times()[:4]), process.memory_info().rss))
        return usages

    def _family(self, pid: int) -> list[psutil.Process]:
        family = []
        with suppress(psutil.Error):
            family.append(psutil.Process(pid))
            family += family[0].children(recursive=True)
        self._seen.update(family)
        return family

    def kill(self, child: Child) -> None:
        self._kill_family(child.pid, child.status is None)

    def _kill_family(self, pid: int, running: bool) -> None:
        for process in self._family(pid) if running else ():
            with suppress(psutil.Error):
                process.kill()
        if sys.platform != "win32":
            with suppress(OSError):
                os.killpg(pid, signal.SIGKILL)

    def kill_all(self) -> None:
        for pid, started in self._started.items():
            self._kill_family(pid, started.returncode is None)
            started.wait()
        for process in self._seen:
            with suppress(psutil.Error):
                process.kill()
        self._started.clear()
        self._seen.clear()
        self._busy_until.clear()
        if sys.platform == "win32":
            self._meters.clear()
