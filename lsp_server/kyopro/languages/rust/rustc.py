"""Building a Rust solution: with rustc alone, or with Cargo if the file is inside a package."""

import os
import re
import shutil
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from kyopro.languages.rust.cargo import build_in, find_package
from kyopro.languages.toolchain import STACK_LINK_FLAGS, BuildJob, BuildResult, Toolchain

_EDITION = "2021"
_HEADING = re.compile(r"^(error|warning)(\[\w+\])?: (.*)\n *--> (.+):(\d+):(\d+)$", re.MULTILINE)
_TARGETS = {"windows-msvc": "msvc", "windows-gnu": "mingw", "apple-darwin": "apple"}


class Rustc(Toolchain):
    compiler = "rustc"
    package = "Rust with rustup"

    def __init__(self) -> None:
        # rustup's `rustc` is one file for every version, and picks the version by the folder.
        self._version = cache(lambda job: job.call([job.compiler, "-vV"]).stdout)

    def homes(self) -> list[Path]:
        return [Path(os.environ.get("CARGO_HOME") or Path.home() / ".cargo", "bin")]

    def identity(self, job: BuildJob) -> object:
        return self._version(job), find_package(job.source) is None

    def compile(self, job: BuildJob) -> BuildResult:
        target = next((target for host, target in _TARGETS.items() if host in self._version(job)), "")
        # For MSVC, rustc calls the linker itself and not through a compiler.
        flags = [f"-Clink-arg={flag.replace('-Wl,/', '/')}" for flag in STACK_LINK_FLAGS.get(target, ())]
        flags += job.flags
        if not (package := find_package(job.source)):
            return _compile_alone(job, flags)
        built = build_in(package, job, flags)
        if built.executable:
            shutil.copy(built.executable, job.product)
        # Cargo has a cache of its own, which knows the dependencies.
        return BuildResult(bool(built.executable), _readable(built.messages, built.root, job), None, built.is_fresh)

    def environment(self, job: BuildJob) -> Mapping[str, str]:
        return {"RUST_BACKTRACE": "1" if job.debug else "0"}


def _compile_alone(job: BuildJob, flags: list[str]) -> BuildResult:
    file = job.source
    if job.is_converted:
        file = job.product.with_name(job.source.name)
        file.write_bytes(job.text.encode("utf-8", "surrogateescape"))
    if not any(flag.startswith("--edition") for flag in flags):
        flags = [f"--edition={_EDITION}", *flags]
    # The debug build is not optimised, and so checks for overflow.
    mode = "-g" if job.debug else "-Copt-level=3"
    # The crate gets a name of ours, since a file's name need not be a valid one.
    outputs = (f"--crate-name={job.product.stem}", "--emit=link,dep-info", "--out-dir", str(job.product.parent))
    output = job.call([job.compiler, mode, *flags, *outputs, str(file)])
    messages = _readable(output.stderr.replace(str(file), str(job.source)), job.source.parent, job)
    if not output.succeeded:
        return BuildResult(False, messages)
    rule = job.product.with_suffix(".d").read_text("utf-8", "surrogateescape")
    read = {str(job.source.parent / it[:-1].replace("\\ ", " ")) for it in rule.splitlines() if it.endswith(":")}
    return BuildResult(True, messages, None if "# env-dep:" in rule else sorted(read - {str(file)}))


def _readable(messages: str, root: Path, job: BuildJob) -> str:
    """The messages with each place on the first line. A relative path counts from `root`."""

    def placed(found: re.Match[str]) -> str:
        severity, code, message, name, line, column = found.groups("")
        file = job.source if (root / name).resolve() == job.source.resolve() else root / name
        return job.message_at(file, int(line), int(column), f"{severity}: {message} {code}".rstrip())

    return _HEADING.sub(placed, messages)
