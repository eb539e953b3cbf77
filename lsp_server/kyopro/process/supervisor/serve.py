"""The supervisor's loop: run each request under its limits, and clean up when kyopro has gone."""

from __future__ import annotations

import os
import signal
import sys
import time

from kyopro.process.supervisor.child import Child, ForkedForScript
from kyopro.process.supervisor.messages import AbandonedError, send
from kyopro.process.supervisor.scripts import Script

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from kyopro.process.supervisor import linux, portable
    from kyopro.process.supervisor.dialogue import Dialogue

    if sys.platform == "linux":
        System = linux.System | portable.System
    else:
        System = portable.System

_SAMPLE_SECONDS = 0.02
# How long one side of a dialogue may go on after the other has failed.
_SECONDS_TO_FOLLOW = 0.5
_BINARY = getattr(os, "O_BINARY", 0)
_scripts: dict[str, Script] = {}


def main(kind: str, scratch: str) -> None:
    requests, replies = os.dup(0), os.dup(1)
    nothing = os.open(os.devnull, os.O_RDWR)
    os.dup2(nothing, 0)
    os.dup2(nothing, 1)
    signal.signal(signal.SIGTERM, _abandon)
    system: System = __import__(f"kyopro.process.supervisor.{kind}", fromlist=["System"]).System(requests)
    sys.path.pop()  # The user's program must not see kyopro's own folder.
    own_pid = os.getpid()
    try:
        while True:
            send(replies, _run(system, system.next_request()))
    except AbandonedError:
        pass
    except ForkedForScript as forked:
        job = forked.args[0]
    finally:
        if os.getpid() == own_pid:
            signal.signal(signal.SIGTERM, signal.SIG_IGN)
            system.kill_all()
            os.chdir(os.path.abspath(os.sep))
            import shutil  # An earlier import would delay the first run.

            shutil.rmtree(scratch, ignore_errors=True)
    if os.getpid() == own_pid:
        os._exit(0)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    for descriptor in (requests, replies, nothing):
        os.close(descriptor)
    _scripts[job["command"][1]].run_as_main(list(job["command"][1:]), job["environment"])


def _abandon(*_: object) -> None:
    raise AbandonedError


def _run(system: System, jobs: list[dict[str, Any]]) -> dict[str, Any]:
    """Run one program, or a solution and its interactor."""
    dialogue = None
    if len(jobs) == 2:
        from kyopro.process.supervisor.dialogue import Dialogue

        dialogue = Dialogue()
    children: list[Child] = []
    reply: dict[str, Any] = {}
    for side, job in enumerate(jobs):
        streams = dialogue.streams(side) if dialogue else []
        try:
            if job["script"] and job["command"][1] not in _scripts:
                _scripts[job["command"][1]] = Script(job["command"][1], job["modules"])
            if not dialogue:
                streams.append(os.open(job["stdin"], os.O_RDONLY | _BINARY))
                streams.append(_create(job["stdout"]))
            streams.append(_create(job["stderr"]))
            children.append(system.start(job, streams))
        except OSError as error:
            reply["error"] = f"cannot run {job['command'][0]}: {error.strerror}"
        finally:
            for stream in streams:
                os.close(stream)
    if dialogue:
        dialogue.begin()
    if not reply:
        _watch(system, children, dialogue)
    system.kill_all()
    if dialogue:
        dialogue.finish()
        reply.update(transcript=dialogue.transcript, solution_left_first=dialogue.solution_left_first)
    reply["ends"] = [(child.status, child.cpu, child.wall, child.memory, child.stopped_for) for child in children]
    return reply


def _create(path: str) -> int:
    # Some file systems write a truncated file through to the disk when it is closed; a new file stays in memory.
    if _size(path):
        os.unlink(path)
    return os.open(path, os.O_WRONLY | os.O_CREAT | _BINARY, 0o600)


def _watch(system: System, children: list[Child], dialogue: Dialogue | None) -> None:
    """Time spent waiting for a core counts against no limit, so a busy machine changes no verdict."""
    running = list(children)
    sampled = time.monotonic()
    idle = 0.0
    words = 0
    while running:
        system.wait(max(0.0, sampled + _SAMPLE_SECONDS - time.monotonic()))
        now = time.monotonic()
        for child in list(running):
            system.reap(child)
            if child.status is not None:
                child.wall = now - child.started
                running.remove(child)
                system.kill(child)
        if now < sampled + _SAMPLE_SECONDS:
            continue
        busy = [system.sample(child) for child in running]
        words, words_before = sum(dialogue.sent) if dialogue else 0, words
        if not any(busy) and words == words_before:
            idle += now - sampled
        sampled = now
        for child in running:
            printed = dialogue.sent[children.index(child)] if dialogue else _size(child.job["stdout"])
            reason = _broken_limit(child, idle, now, max(printed, _size(child.job["stderr"])))
            if any(other.has_failed and now > other.started + other.wall + _SECONDS_TO_FOLLOW for other in children):
                reason = reason or "partner"
            if reason and not child.stopped_for:
                child.stopped_for = reason
                system.kill(child)


def _size(path: str) -> int:
    try:
        return os.stat(path).st_size
    except OSError:
        return 0


def _broken_limit(child: Child, idle: float, now: float, printed: int) -> str:
    seconds = child.job["seconds"]
    if child.memory > child.job["memory"]:
        return "memory"
    if printed > child.job["output"]:
        return "output"
    if child.cpu > seconds or now - child.started > 30 * seconds + 30:
        return "time"
    return "idle" if idle > max(seconds - child.cpu, seconds / 2) + 0.05 else ""
