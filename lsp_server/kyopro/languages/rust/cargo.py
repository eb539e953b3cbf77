"""Building a Rust file that is inside a Cargo package, with that package's dependencies."""

import json
import os
import tomllib
from collections.abc import Sequence
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path
from typing import Any, NamedTuple

from kyopro.base.errors import KyoproError
from kyopro.base.programs import find_program
from kyopro.base.text.files import read_source, write_atomically
from kyopro.languages.toolchain import BuildJob

_Table = dict[str, Any]


class Package(NamedTuple):
    manifest: Path
    table: _Table

    @property
    def local_crates(self) -> list[str]:
        """The crates that come from folders: the path dependencies, and the package's own library."""
        names = [
            name for name, it in self.table.get("dependencies", {}).items() if isinstance(it, dict) and "path" in it
        ]
        if "lib" in self.table or (self.manifest.parent / "src/lib.rs").is_file():
            names.append(self.table.get("lib", {}).get("name") or self.table["package"].get("name", ""))
        return names


class CargoBuild(NamedTuple):
    executable: str | None
    messages: str
    root: Path
    """The folder from which the paths in the messages count."""
    is_fresh: bool = False


def find_package(source: Path) -> Package | None:
    manifest = next(filter(os.path.isfile, (it / "Cargo.toml" for it in source.absolute().parents)), None)
    table = _read(manifest) if manifest else {}
    return Package(manifest, table) if manifest and "package" in table else None


def _read(manifest: Path) -> _Table:
    try:
        return tomllib.loads(read_source(manifest).text)
    except tomllib.TOMLDecodeError as error:
        raise KyoproError(str(error), manifest) from None


def build_in(package: Package, job: BuildJob, flags: Sequence[str]) -> CargoBuild:
    cargo = find_program(str(Path(job.compiler).with_name("cargo"))) or "cargo"
    common = ("--quiet", "--color=never", "--manifest-path")
    asked = job.call([cargo, "metadata", "--no-deps", "--format-version=1", *common, str(package.manifest)])
    if not asked.succeeded:
        return CargoBuild(None, asked.stderr, package.manifest.parent)
    workspace = json.loads(asked.stdout)
    described = next(it for it in workspace["packages"] if package.manifest.samefile(it["manifest_path"]))
    binaries = {Path(it["src_path"]).resolve(): it["name"] for it in described["targets"] if it["kind"] == ["bin"]}
    manifest, root = package.manifest, Path(workspace["workspace_root"])
    if not (name := binaries.get(job.source.resolve())):
        name = f"kyopro-{blake2b(os.fsencode(job.source), digest_size=6).hexdigest()}"
        manifest = Path(workspace["target_directory"], "kyopro", name, "Cargo.toml")
        _write_stand_in(manifest, name, job.source, package, described, root)
        root = manifest.parent
    options = ["--bin", name, "--profile", "dev" if job.debug else "release"]
    options += ["--target-dir", workspace["target_directory"], "--message-format=json-render-diagnostics"]
    output = job.call([cargo, "rustc", *options, *common, str(manifest), "--", *flags])
    events = [json.loads(line) for line in output.stdout.splitlines() if line.startswith('{"reason"')]
    artifact: _Table = next((it for it in events if output.succeeded and it.get("executable")), {})
    return CargoBuild(artifact.get("executable"), output.stderr, root, artifact.get("fresh", False))


def _write_stand_in(manifest: Path, name: str, source: Path, package: Package, described: _Table, root: Path) -> None:
    """Writes a package for a file that is none of the user's targets, such as a brute force or a received problem."""
    import tomlkit

    top = _read(root / "Cargo.toml")
    inherited = _anchored(top.get("workspace", {}).get("dependencies", {}), root)
    dependencies = _anchored(package.table.get("dependencies", {}), package.manifest.parent)
    if any("lib" in target["kind"] for target in described["targets"]):
        dependencies[described["name"]] = {"path": str(package.manifest.parent)}
    table = {
        "package": {"name": name, "version": "0.0.0", "edition": described["edition"]},
        "bin": [{"name": name, "path": str(source)}],
        "dependencies": dependencies,
        "workspace": {"dependencies": inherited},
        "patch": {registry: _anchored(crates, root) for registry, crates in top.get("patch", {}).items()},
        "profile": top.get("profile", {}),
    }
    manifest.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(manifest, tomlkit.dumps(table).encode())
    with suppress(FileNotFoundError):
        write_atomically(manifest.with_name("Cargo.lock"), (root / "Cargo.lock").read_bytes())


def _anchored(dependencies: _Table, folder: Path) -> _Table:
    """The dependencies with absolute paths."""
    return {
        name: it | {"path": str(folder / it["path"])} if isinstance(it, dict) and "path" in it else it
        for name, it in dependencies.items()
    }
