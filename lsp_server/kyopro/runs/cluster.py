"""Scoring seeds on the workers of a Dask cluster, which share no folder with us."""

from __future__ import annotations

import os
import platform
import socket
import sys
import threading
import time
import warnings
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from filelock import FileLock, Timeout

from kyopro import __version__
from kyopro.base.errors import KyoproError, MissingToolError
from kyopro.base.folders import cache_area
from kyopro.base.settings import Settings
from kyopro.base.text.files import read_source
from kyopro.build.interpreted import python_environment
from kyopro.bundle.solution import bundle_solution
from kyopro.problem.cases import Case
from kyopro.problem.details import Problem
from kyopro.problem.helpers import HelperKind
from kyopro.problem.solution import Solution
from kyopro.process.runner import Limits, Program, full_command, real_cores
from kyopro.runs.aggregates.scores import Lane
from kyopro.runs.evaluators.scorer import Scoring, seed_result
from kyopro.runs.inputs.seeds import read_seed
from kyopro.runs.job import Job
from kyopro.runs.options import Options
from kyopro.runs.outcome import Input, read_bytes
from kyopro.runs.report import Report
from kyopro.runs.scores.kept import Recorder, SeedResult
from kyopro.runs.workers import Worker

_CONNECT_SECONDS = 10
_WORKER_SECONDS = 60
_FEWEST_LANES = 64
# A process that is forked while a program's file is open for writing would keep that program from starting.
_UNPACKING = threading.Lock()


class _Packed(NamedTuple):
    """A program as it travels, with its files compressed."""

    command: tuple[str, ...]
    """A word that starts with `./` names one of the files, or a folder of them."""
    files: dict[str, bytes]


class _Luggage(NamedTuple):
    """All that a worker needs besides the input."""

    solution: _Packed
    helpers: dict[HelperKind, _Packed]
    scoring: Scoring
    problem: Problem
    limits: Limits


@contextmanager
def cluster_lanes(address: str, job: Job, scoring: Scoring) -> Iterator[list[Lane]]:
    """The lanes of a cluster. Each has one seed on its way at a time, so finished outputs never pile up."""
    try:
        from distributed import Client
    except ImportError:
        raise MissingToolError("--cluster needs Dask: install kyopro with its extra, kyopro[cluster]") from None
    helpers = {kind: _pack(job, program) for kind, program in job.programs.helpers.items()}
    helpers.pop("gen", None)
    luggage = _Luggage(_pack(job, job.programs.solution), helpers, scoring, job.problem, job.limits)
    job.publish(f"waiting for the workers of {address}…")
    warnings.filterwarnings("ignore", "Sending large graph")
    try:
        client = Client(address, timeout=_CONNECT_SECONDS)
    except (OSError, ValueError, TypeError) as error:
        raise KyoproError(f"no Dask scheduler answers at {address}: {error}") from None
    with client:
        _check_workers(client, luggage)
        # Unlike scattered data, the result of a task is made again when the workers that hold it are lost.
        sent = client.submit(list, [luggage], pure=False)
        lane = partial(_score_there, client, sent, job)
        yield [lane] * max(_FEWEST_LANES, 2 * sum(client.nthreads().values()))


def _pack(job: Job, program: Program) -> _Packed:
    """The program with its files. An interpreter is not packed, and the worker looks for one by its name."""
    if program.source and (script := Solution(program.source, job.settings)).language.is_python:
        folders = (job.solution.source.absolute().parent, *job.settings.library)
        script.settings = job.settings._replace(library=folders)
        bundle = bundle_solution(script, read_source(script.source, job.settings.encoding).text)
        interpreter = "pypy3" if "pypy" in os.path.basename(program.command[0]) else "python3"
        return _Packed((interpreter, "./main.py"), {"main.py": zlib.compress(bundle.data)})
    command, files = [], {}
    for word in program.command:
        path = Path(word)
        if not program.source or path == program.source or path.is_relative_to(cache_area("scratch")):
            for file in filter(Path.is_file, [path, *path.rglob("*")]):
                files[file.relative_to(path.parent).as_posix()] = zlib.compress(file.read_bytes())
            command.append(f"./{path.name}")
        else:
            command.append(word if command else path.name)
    return _Packed(tuple(command), files)


def _describe_system() -> tuple[str, str]:
    return __version__, f"{sys.platform} on {platform.machine()}"


def _check_workers(client: Any, luggage: _Luggage) -> None:
    version, system = _describe_system()
    try:
        client.wait_for_workers(1, timeout=_WORKER_SECONDS)
    except TimeoutError:
        raise KyoproError(f"no worker joined the scheduler within {_WORKER_SECONDS} s") from None
    try:
        described = client.run(_describe_system)
    except ImportError:
        raise KyoproError(f"the workers need kyopro[cluster] {version} too") from None
    has_binary = any(it.command[0].startswith("./") for it in (luggage.solution, *luggage.helpers.values()))
    for worker, (its_version, its_system) in described.items():
        if its_version != version:
            raise KyoproError(f"the worker {worker} has kyopro {its_version}, and needs {version}")
        if has_binary and its_system != system:
            raise KyoproError(f"the worker {worker} is {its_system}, and cannot run programs built for {system}")


def _score_there(client: Any, luggage: object, job: Job, case: Case, recorder: Recorder) -> None:
    """Score one seed on the cluster. Dask runs a lost worker's task again, and gives its result only once."""
    given = read_seed(case, job.settings.encoding)._replace(path="")
    try:
        result, texts = client.submit(_score, luggage, given, recorder.run.facts.variables, pure=False).result()
    except Exception as error:  # noqa: BLE001 - Dask hands on whatever went wrong on any of its machines
        raise KyoproError(f"the cluster could not run seed {case.name}: {error}") from None
    for suffix, data in texts.items():
        Path(recorder.run.output_path(case.name, suffix)).write_bytes(data)
    recorder.add(result, {})


def _score(sent: list[_Luggage], given: Input, variables: dict[str, str]) -> tuple[SeedResult, dict[str, bytes]]:
    """Score one seed. This runs on a Dask worker, and uses the same code as a local run."""
    [luggage] = sent
    with _a_core(), TemporaryDirectory(dir=cache_area("scratch"), ignore_cleanup_errors=True) as folder:
        solution = Solution(Path(folder, "solution"), Settings())
        solution.problem = luggage.problem._replace(checker="", interactor="")
        with Job(solution, Options(), Report(kind="score"), lambda _: None) as job:
            job.limits = luggage.limits
            with _UNPACKING:
                job.programs.solution = _unpack(luggage.solution, Path(folder, "solution"), variables)
                for kind, packed in luggage.helpers.items():
                    job.helpers[kind] = Path(folder, kind)
                    job.programs.helpers[kind] = _unpack(packed, job.helpers[kind], {})
                worker = Worker(job)
            result, files = seed_result(luggage.scoring(worker, given), f"{socket.gethostname()} (cluster)")
            return result, {suffix: read_bytes(path) for suffix, path in files.items()}


def _unpack(packed: _Packed, folder: Path, variables: dict[str, str]) -> Program:
    folder.mkdir()
    for name, data in packed.files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(zlib.decompress(data))
        (folder / name).chmod(0o700)
    words = [str(folder / word) if word.startswith("./") else word for word in packed.command]
    return Program(full_command(words, folder), str(folder), python_environment(()) | variables)


@contextmanager
def _a_core() -> Iterator[None]:
    """Hold one of this machine's real cores, since its Dask workers may have more threads than it has cores."""
    for number in cycle(range(real_cores())):
        with suppress(Timeout):
            held = FileLock(cache_area("cores") / str(number)).acquire(blocking=False)
            break
        time.sleep(0.002)
    with held:
        yield
