"""`Tools`: the official programs of an AtCoder heuristic contest."""

from __future__ import annotations

import os
import re
from collections.abc import Sequence
from pathlib import Path

from kyopro.base.errors import KyoproError, MissingToolError
from kyopro.base.programs import find_program
from kyopro.base.text.files import create_file, read_source
from kyopro.problem.solution import Solution
from kyopro.process.endings import describe_end
from kyopro.process.runner import Limits, Program, Run, Runner
from kyopro.runs.outcome import excerpt
from kyopro.runs.scores.contest import contest_folder

UNPACK_THE_TOOLS = "if the contest has official tools, put their folder `tools` beside the solution"
_NAMES = ("gen", "vis", "tester")
_LIMITS = Limits(3600, 16384, output_bytes=1 << 32, stack_mb=256)
_PICTURE_LIMITS = Limits(60, 4096)


class Tools:
    """The programs in the folder `tools`. Where there is no such folder, `has` is false for each."""

    def __init__(self, solution: Solution) -> None:
        self.folder = contest_folder(solution) / "tools"

    @property
    def judge(self) -> str | None:
        """The name of the program that gives the scores. Only an interactive problem has a tester."""
        return next(filter(self.has, ("tester", "vis")), None)

    def has(self, name: str) -> bool:
        """Whether the program is there, or can be built."""
        return bool(self._binary(name)) or any((self.folder / "src" / "bin").glob(f"{name}.rs"))

    def program(self, name: str) -> Program:
        if not (binary := self._binary(name)):
            raise MissingToolError(f"there is no program named {name}", self.folder)
        return Program((binary,), str(self.folder))

    def _binary(self, name: str) -> str | None:
        # The ready binaries for Windows are a download of their own, named after their target.
        folders = [self.folder / "target" / "release", self.folder, *sorted(self.folder.parent.glob("tools_*"))]
        return next(filter(None, (find_program(str(folder / name)) for folder in folders)), None)

    def need_building(self) -> bool:
        manifest = self.folder / "Cargo.toml"
        binaries = [self._binary(name) for name in _NAMES if self.has(name)]
        if not binaries or not manifest.is_file():
            return False
        changed = max(map(os.path.getmtime, [manifest, *self.folder.glob("src/**/*.rs")]))
        return any(not binary or os.path.getmtime(binary) < changed for binary in binaries)

    def build(self, runner: Runner) -> str:
        """Build the tools with cargo. If that fails but ready binaries can serve, return a note that says so."""
        fault = "cargo is not installed; install Rust, or unpack the contest's ready binaries here"
        if cargo := find_program("cargo"):
            command = (cargo, "build", "--release", "--quiet", "--target-dir", str(self.folder / "target"))
            run = runner.run(Program(command, str(self.folder)), _LIMITS, label="cargo")
            if run.succeeded:
                # Cargo does not touch a binary that a change left as it was, so it would always look stale.
                for binary in filter(None, map(self._binary, _NAMES)):
                    os.utime(binary)
                return ""
            fault = f"cargo build failed: {_failure(run)}"
        if self.judge and self._binary(self.judge):
            return f"the tools' ready binaries are used, though their source is newer: {fault.splitlines()[0]}"
        raise (KyoproError if cargo else MissingToolError)(fault, self.folder)

    def seed_lines(self) -> list[str]:
        """The lines of `seeds.txt`. The input numbered N is made from line N, counted from 0."""
        path = self.folder / "seeds.txt"
        return [it.strip() for it in read_source(path).text.splitlines() if it.strip()] if path.is_file() else []

    def input_path(self, number: int) -> Path:
        return self.folder / "in" / f"{number:04}.txt"

    def make_inputs(self, runner: Runner, numbers: Sequence[int]) -> None:
        """Make these inputs. `gen` runs in a scratch folder, since it would write over the existing ones."""
        lines, seeds = self.seed_lines(), runner.folder / "seeds.txt"
        seeds.write_bytes("".join(f"{lines[it] if it < len(lines) else it}\n" for it in numbers).encode())
        (runner.folder / "in").mkdir(exist_ok=True)
        generator = self.program("gen").with_arguments(seeds.name)._replace(folder=str(runner.folder))
        run = runner.run(generator, _LIMITS, str(seeds), "gen")
        made = [runner.folder / "in" / self.input_path(index).name for index in range(len(numbers))]
        if not run.succeeded or not all(path.is_file() for path in made):
            raise KyoproError(f"gen did not write the inputs: {_failure(run)}", self.folder)
        for number, path in zip(numbers, made, strict=True):
            create_file(self.input_path(number), path.read_bytes())
            path.unlink()

    def tester_takes_input_path(self, runner: Runner) -> bool:
        """Whether the tester's usage line asks for the input's path. Most testers read the input on stdin."""
        run = runner.run(self.program("tester"), Limits(2, 1024), label="usage")
        return bool(re.search(r"(?i)usage:.*<in\w*>.*<com", excerpt(run.stdout) + excerpt(run.stderr)))

    def picture(self, runner: Runner, given: bytes, output: Path) -> str:
        """The HTML or SVG that `vis` draws for an output. It is the tool's own markup, so it must not be trusted."""
        drawn = [runner.folder / name for name in ("vis.html", "out.svg", "vis.svg")]
        for path in drawn:
            path.unlink(missing_ok=True)
        (runner.folder / "input").write_bytes(given)
        vis = self.program("vis").with_arguments("input", str(output.absolute()))
        run = runner.run(vis._replace(folder=str(runner.folder)), _PICTURE_LIMITS, label="vis")
        for path in filter(Path.is_file, drawn):
            return path.read_text("utf-8", "replace")
        raise KyoproError(f"the visualiser drew nothing: {_failure(run, _PICTURE_LIMITS)}")


def _failure(run: Run, limits: Limits = _LIMITS) -> str:
    return f"{describe_end(run, limits)}\n{excerpt(run.stdout)}{excerpt(run.stderr)}".strip()
