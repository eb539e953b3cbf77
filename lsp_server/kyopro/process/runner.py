"""Running programs under limits, through a supervisor that outlives us just long enough to clean up."""

from __future__ import annotations

import os
import shutil
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple, Self

from kyopro.base.errors import KyoproError, MissingToolError
from kyopro.base.folders import scratch_name
from kyopro.base.programs import find_program
from kyopro.process.pythons import users_python
from kyopro.process.supervisor.messages import AbandonedError, receive, send
from kyopro.process.supervisor.rlimits import set_limit

MB = 1 << 20
MAX_OUTPUT_BYTES = 256 * MB
_HAS_PROC = sys.platform == "linux" and os.path.exists("/proc/self/stat")
SYSTEM = "linux" if _HAS_PROC and not os.environ.get("KYOPRO_PORTABLE_SUPERVISOR") else "portable"
_START = (
    "import sys; sys.path[:] = [*filter(None, sys.path), sys.argv[1]]; "
    "from kyopro.process.supervisor.serve import main; main(*sys.argv[2:])"
)


class Limits(NamedTuple):
    seconds: float
    memory_mb: float
    output_bytes: int = MAX_OUTPUT_BYTES
    stack_mb: float = 0
    """The limit of the stack. With 0 the stack may use all the memory."""

    @property
    def stack_bytes(self) -> int:
        return int(max(self.stack_mb or self.memory_mb, 8) * MB)


class Program(NamedTuple):
    command: tuple[str, ...]
    """The command's first word is a full path."""
    folder: str
    environment: Mapping[str, str] = {}
    source: Path | None = None
    modules: tuple[str, ...] | None = None
    """Where the command only runs a Python script, these are the modules that can be imported ahead of it."""
    success_status: int = 0
    """An interactor that ends with another status has failed, and its partner is soon stopped."""

    def with_arguments(self, *arguments: str) -> Program:
        return self._replace(command=(*self.command, *arguments))


class Run(NamedTuple):
    status: int
    """The exit status, or minus the signal."""
    cpu: float
    wall: float
    memory_mb: float
    exceeded: str
    """The broken limit: "time", "idle", "memory" or "output"; or "partner" if an interactor failed."""
    stdout: str
    stderr: str
    """`stdout` and `stderr` are paths, which are valid until the runner next uses the same label."""

    @property
    def succeeded(self) -> bool:
        return not self.status and not self.exceeded


class Interaction(NamedTuple):
    solution: Run
    interactor: Run
    transcript: list[tuple[int, bytes]]
    """The first words, each with its speaker: 0 for the solution, 1 for the interactor."""
    solution_left_first: bool


class Runner:
    """Runs one program at a time. `folder` is scratch space that goes when the runner is closed or kyopro dies."""

    def __init__(self, measure_memory: bool = True, host_for: tuple[Program, Limits] | None = None) -> None:
        """`host_for` is a Python generator or brute force whose interpreter starts once, so that each run is a fork.

        Without `measure_memory`, runs start sooner, but one that stays under about 10 MB reports an earlier run's peak.
        """
        self.folder = scratch_name()
        self._prefix = f"{self.folder}{os.sep}"
        self._measure_memory = measure_memory
        self._hosts = host_for is not None
        self._closing = threading.Lock()
        python = [sys.executable, "-I", *(["-S"] if SYSTEM == "linux" else [])]
        environment = None
        if host_for:
            python, environment = [host_for[0].command[0]], {**os.environ, **host_for[0].environment}
            raise_stack_limit(host_for[1].stack_bytes)
        self._process = subprocess.Popen(
            [*python, "-c", _START, str(Path(__file__).parents[2]), SYSTEM, str(self.folder)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            bufsize=0,
            env=environment,
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        self.folder.mkdir(mode=0o700)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def stop(self) -> None:
        """End the run in progress and the supervisor. Any thread may call this."""
        assert self._process.stdin
        with self._closing:
            self._process.stdin.close()

    def close(self) -> None:
        """Stop, and wait until nothing is left."""
        self.stop()
        if self._process.wait() and self.folder.exists():
            self._clean_up_after_supervisor()

    def _clean_up_after_supervisor(self) -> None:
        """The supervisor was killed. What it started is in its session; on Windows, its job has ended with it."""
        import psutil

        if sys.platform != "win32":
            for pid in psutil.pids():
                with suppress(OSError):
                    if os.getsid(pid) == self._process.pid:
                        os.killpg(os.getpgid(pid), signal.SIGKILL)
        shutil.rmtree(self.folder, ignore_errors=True)

    def __del__(self) -> None:
        # This cannot be in close(): another thread may still read, and its descriptor must not be reused under it.
        if (process := getattr(self, "_process", None)) and process.stdout:
            process.stdout.close()

    def path(self, name: str) -> str:
        return self._prefix + name

    def run(self, program: Program, limits: Limits, stdin: str = os.devnull, label: str = "run") -> Run:
        job = self._job(program, limits, stdin, label)
        return _run_of(job, self._ask([job])["ends"][0])

    def interact(self, solution: Program, limits: Limits, interactor: Program, its_limits: Limits) -> Interaction:
        jobs = [self._job(solution, limits, "", "run"), self._job(interactor, its_limits, "", "interactor")]
        reply = self._ask(jobs)
        ours, theirs = map(_run_of, jobs, reply["ends"])
        return Interaction(ours, theirs, reply["transcript"], reply["solution_left_first"])

    def _job(self, program: Program, limits: Limits, stdin: str, label: str) -> dict[str, Any]:
        return {
            "command": program.command,
            "folder": program.folder,
            "environment": dict(program.environment),
            "script": self._hosts,
            "modules": program.modules,
            "success_status": program.success_status,
            "measure_memory": self._measure_memory,
            "stdin": stdin,
            "stdout": self.path(f"{label}.out"),
            "stderr": self.path(f"{label}.err"),
            "seconds": limits.seconds,
            "memory": int(limits.memory_mb * MB),
            "stack": limits.stack_bytes,
            "output": limits.output_bytes,
        }

    def _ask(self, jobs: list[dict[str, Any]]) -> dict[str, Any]:
        assert self._process.stdin and self._process.stdout
        try:
            with self._closing:
                send(self._process.stdin.fileno(), jobs)
            reply: dict[str, Any] = _interruptibly(receive, self._process.stdout.fileno())
        except (AbandonedError, ValueError):
            raise KyoproError("the run was stopped from outside") from None
        if "error" in reply:
            raise MissingToolError(reply["error"])
        return reply


def _interruptibly(wait_for: Callable[[int], Any], descriptor: int) -> Any:
    """Wait for a reply so that Ctrl-C still works. On Windows it does not interrupt a read."""
    if sys.platform != "win32" or threading.current_thread() is not threading.main_thread():
        return wait_for(descriptor)
    from concurrent.futures import ThreadPoolExecutor, wait

    pool = ThreadPoolExecutor(1)
    answer = pool.submit(wait_for, descriptor)
    pool.shutdown(wait=False)
    while not answer.done():
        wait([answer], timeout=0.1)
    return answer.result()


def _run_of(job: dict[str, Any], end: tuple[int, float, float, int, str]) -> Run:
    status, cpu, wall, memory, exceeded = end
    written = [job["stdout"], job["stderr"]] if job["stdin"] else [job["stderr"]]
    if not exceeded:
        if any(os.stat(path).st_size > job["output"] for path in written):
            exceeded = "output"
        elif memory > job["memory"]:
            exceeded = "memory"
        elif cpu > job["seconds"]:
            exceeded = "time"
    return Run(status, cpu, wall, memory / MB, exceeded, job["stdout"], job["stderr"])


def raise_stack_limit(wanted: int) -> None:
    """Room for a stack is set aside when a process starts, so it must inherit the limit from us."""
    set_limit("STACK", wanted, only_raise=True)


def lower_own_priority() -> None:
    """This is for work that nobody waits for. The processes that we start from now on inherit the priority."""
    if sys.platform == "win32":
        import psutil

        psutil.Process().nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(max(0, 10 - os.nice(0)))


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def real_cores() -> int:
    """The usable cores, with the threads of one core counted once."""
    import psutil

    return min(usable_cores(), psutil.cpu_count(logical=False) or usable_cores())


def full_command(words: Sequence[str], folder: str | Path, may_be_here: bool = True) -> tuple[str, ...]:
    """The command with its program as a full path; a relative one counts from `folder`.

    On Windows so does a bare name that is not on the PATH, unless the command runs without being asked for.
    """
    name = os.path.expanduser(words[0])
    here = find_program(os.path.join(folder, name))
    found = here if os.path.dirname(name) else (users_python if name.startswith("python") else find_program)(name)
    if may_be_here and sys.platform == "win32":
        found = found or here
    if not found:
        hint = f"; for the file here, write ./{name}" if here else ""
        raise MissingToolError(f"cannot run {name}: no such program{hint}")
    return (found, *words[1:])
