"""The build cache: files that appear whole, each with a record of what it was made from."""

from __future__ import annotations

import json
import os
import shutil
import time
from collections.abc import Iterable
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path
from typing import Any

from kyopro.folders import cache_dir
from kyopro.text.files import file_stamp, write_atomically

# A file this young can change again without its times changing, on a coarse file system.
_SETTLED_SECONDS = 10
_ABANDONED_SECONDS = 7 * 86400


def area(name: str) -> Path:
    """A folder of the cache. Where the user's cannot be written, one in the temporary folder serves."""
    folder = Path(os.path.abspath(cache_dir() / name))
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        if os.access(folder, os.W_OK):
            return folder
    import tempfile

    user = os.getuid() if hasattr(os, "getuid") else 0
    private = Path(tempfile.gettempdir(), f"kyopro-{user}")
    private.mkdir(mode=0o700, exist_ok=True)
    if private.lstat().st_uid != user:
        raise PermissionError(0, "cannot write the cache here", str(folder))
    (private / name).mkdir(exist_ok=True)
    return private / name


def scratch_name() -> Path:
    """On the cache's file system, so that finished files can be linked into the cache and out of it."""
    return area("scratch") / os.urandom(8).hex()


def key_of(*parts: object) -> str:
    return blake2b(ascii(parts).encode(), digest_size=16).hexdigest()


def stamp(path: str | Path) -> list[int] | None:
    """The time of the last change, which no tool can set back, and then the file's stamp."""
    try:
        return [os.stat(path).st_ctime_ns, *(file_stamp(path) or ())]
    except (OSError, ValueError):
        return None


def _digest(path: str) -> str | None:
    try:
        with open(path, "rb") as stream:
            return blake2b(stream.read(), digest_size=16).hexdigest()
    except OSError:
        return None


def describe_inputs(paths: Iterable[str], started_ns: int) -> dict[str, Any] | None:
    """What the files hold, or that they are absent. None if one changed while the compiler ran."""
    inputs = {}
    for path in paths:
        digest, now = _digest(path), stamp(path)
        if now and digest and started_ns <= now[0] <= time.time_ns():
            return None
        settled = now and max(now[:2]) < started_ns - _SETTLED_SECONDS * 10**9
        inputs[path] = [now if settled else None, digest]
    return inputs


def read_record(key: str) -> dict[str, Any] | None:
    try:
        record = json.loads((area("builds") / f"{key}.json").read_bytes())
    except (OSError, ValueError):
        return None
    return record if isinstance(record, dict) else None


def write_record(key: str, record: dict[str, Any]) -> None:
    write_atomically(area("builds") / f"{key}.json", json.dumps(record).encode())


def find(key: str) -> tuple[Path, dict[str, Any]] | None:
    """The product and its record, if every input is as it was."""
    record = read_record(key)
    if not record:
        return None
    try:
        for path, (then, digest) in record["inputs"].items():
            if not (then and stamp(path) == then) and _digest(path) != digest:
                return None
        product = area("builds") / record["product"]
        if product.stat().st_size != record["size"]:
            return None
        os.utime(area("builds") / f"{key}.json")
    except (OSError, KeyError, TypeError, ValueError, AttributeError):
        return None
    return product, record


def store(key: str, product: Path, inputs: dict[str, Any], limit_mb: int, **facts: object) -> None:
    """The product is named after its inputs, so a record never meets the product of another run's headers."""
    name = f"{key}.{key_of([(path, digest) for path, (_, digest) in inputs.items()])[:12]}"
    folder = area("builds")
    staged = product.with_name(f"{product.name}.staged")
    link(product, staged)
    with suppress(PermissionError):  # On Windows, while the same program runs.
        os.replace(staged, folder / name)
    write_record(key, {"product": name, "size": product.stat().st_size, "inputs": inputs, **facts})
    for older in folder.glob(f"{key}.*"):
        if older.name != name and older.suffix != ".json":
            with suppress(OSError):
                older.unlink()
    trim(limit_mb)


def link(source: Path, target: Path) -> None:
    """A second name, which keeps the file alive if another run evicts it."""
    try:
        os.link(source, target)
    except OSError:
        shutil.copy(source, target)


def trim(limit_mb: int) -> None:
    """Remove what was used longest ago until the rest fits."""
    entries: dict[str, list[tuple[float, int, str]]] = {}
    for file in list(os.scandir(area("builds"))):
        with suppress(OSError):
            status = file.stat()
            entries.setdefault(file.name.partition(".")[0], []).append((status.st_mtime, status.st_size, file.path))
    excess = sum(size for files in entries.values() for _, size, _ in files) - (limit_mb << 20)
    for files in sorted(entries.values(), key=max):
        if excess <= 0:
            break
        for _, size, path in files:
            with suppress(OSError):
                os.unlink(path)
                excess -= size
    for scratch in list(os.scandir(area("scratch"))):  # Left by a power cut.
        with suppress(OSError):
            if scratch.stat().st_mtime < time.time() - _ABANDONED_SECONDS:
                shutil.rmtree(scratch.path)
