"""The folder in which one run is kept. docs/scoring.md describes its files."""

from __future__ import annotations

import json
import os
import shutil
import threading
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import cached_property
from itertools import count
from pathlib import Path
from typing import NamedTuple, Self

from kyopro.base.errors import KyoproError
from kyopro.base.text.files import create_file, write_atomically
from kyopro.problem.details import read_json
from kyopro.runs.report import Verdict

FORMAT_VERSION = 1
Value = float | str


class Facts(NamedTuple):
    """What is known of a run when it starts."""

    name: str
    started: str
    source: str
    flags: list[str]
    variables: dict[str, str]
    scorer: str
    """What gave the scores. Scores are comparable only where this is the same."""
    time_limit: float
    planned: int
    jobs: int
    cluster: str


class SeedResult(NamedTuple):
    name: str
    input_hash: str
    verdict: Verdict
    score: float | None
    """A failed seed has no score."""
    cpu_ms: int
    wall_ms: int
    memory_mb: float
    exit_status: int
    message: str
    values: dict[str, Value]
    """The words of the input's first line, under "1", "2" and so on, and the values that the solution logged."""
    machine: str
    output_bytes: int


class Summary(NamedTuple):
    """The part of the seeds' results that a list of runs needs. It loads many times as fast as they do."""

    input_hashes: list[str]
    scores: list[float | None]
    slowest_ms: int
    output_bytes: int


def _in_order(seeds: Iterable[SeedResult]) -> list[SeedResult]:
    return sorted(seeds, key=lambda seed: (len(seed.name), seed.name))


def _summary_of(seeds: list[SeedResult]) -> Summary:
    slowest, size = max((it.wall_ms for it in seeds), default=0), sum(it.output_bytes for it in seeds)
    return Summary([it.input_hash for it in seeds], [it.score for it in seeds], slowest, size)


class KeptRun:
    def __init__(self, folder: Path) -> None:
        """Raises KyoproError for a run that cannot be read."""
        self.folder, self.number = folder, int(folder.name)
        table = read_json(folder / "run.json")
        if table.get("version") != FORMAT_VERSION:
            raise KyoproError("this run was written by a newer kyopro; please upgrade", folder)
        try:
            self.facts = Facts._make(table[key] for key in Facts._fields)
        except KeyError as key:
            raise KyoproError(f"run.json has no {key}", folder) from None

    @property
    def title(self) -> str:
        return f"run {self.number} ({self.facts.name})" if self.facts.name else f"run {self.number}"

    @property
    def source_path(self) -> Path:
        return self.folder / "source" / self.facts.source

    @cached_property
    def seeds(self) -> list[SeedResult]:
        """The seeds' results. A line that a kill or a full disk has cut short is left out."""
        seeds = []
        with suppress(FileNotFoundError), open(self.folder / "seeds.jsonl", "rb") as lines:
            for line in lines:
                with suppress(ValueError, TypeError):
                    seeds.append(SeedResult(**json.loads(line)))
        return _in_order(seeds)

    @cached_property
    def summary(self) -> Summary:
        try:
            return Summary(**json.loads((self.folder / "summary.json").read_bytes()))
        except (OSError, ValueError, TypeError):  # The run was killed, or is still going on.
            return _summary_of(self.seeds)

    def output_path(self, seed: str, suffix: str = ".out") -> str:
        return os.path.join(self.folder, "outputs", seed.replace("/", "_") + suffix)

    def drop_outputs(self) -> None:
        """Delete the outputs. Their folder stays, since the run may still be going on."""
        for path in (self.folder / "outputs").glob("*"):
            with suppress(OSError):
                path.unlink()


def run_folders(home: Path) -> list[Path]:
    return sorted((it for it in home.glob("*") if it.name.isdecimal()), key=lambda it: int(it.name))


class Recorder:
    """Writes a new run, one seed at a time and from any thread, so that a kill loses no finished seed."""

    def __init__(self, home: Path, facts: Facts, sources: Mapping[Path, bytes]) -> None:
        create_file(home / ".gitignore", b"outputs/\ngenerated/\nreport.html\n")
        for number in count(max((int(it.name) for it in run_folders(home)), default=0) + 1):
            with suppress(FileExistsError):  # Another kyopro has just taken the number.
                (folder := home / f"{number:04}").mkdir()
                break
        (folder / "outputs").mkdir()
        for name, data in sources.items():
            (folder / "source" / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / "source" / name).write_bytes(data)
        table = {"version": FORMAT_VERSION, **facts._asdict()}
        write_atomically(folder / "run.json", f"{json.dumps(table, indent=2)}\n".encode())
        self.run = KeptRun(folder)
        self.seeds: dict[str, SeedResult] = {}
        self._journal = open(folder / "seeds.jsonl", "ab")  # noqa: SIM115 - closed by __exit__
        self._lock = threading.Lock()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with self._lock:
            self._journal.close()
        if not self.seeds:
            shutil.rmtree(self.run.folder, ignore_errors=True)
            return
        self.run.seeds = _in_order(self.seeds.values())
        write_atomically(self.run.folder / "summary.json", json.dumps(self.run.summary._asdict()).encode())

    def add(self, seed: SeedResult, files: Mapping[str, str]) -> None:
        """Keep a seed's result. `files` has the paths of its output and stderr by suffix, and they are moved."""
        for suffix, path in files.items():
            shutil.move(path, self.run.output_path(seed.name, suffix))
        line = f"{json.dumps(seed._asdict())}\n".encode()
        with self._lock:
            self._journal.write(line)
            self._journal.flush()
            self.seeds[seed.name] = seed
