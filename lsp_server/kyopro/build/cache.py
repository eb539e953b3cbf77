"""The build cache: files that appear whole, each with a record of what it was made from."""

from __future__ import annotations

import json
import os
import shutil
import sys
import time
from collections.abc import Iterable
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path
from typing import Any

from kyopro.base.folders import cache_area
from kyopro.base.text.files import file_stamp, write_atomically

# A file this young can change again without its times changing, on a coarse file system.
_SETTLED_SECONDS = 10
_ABANDONED_SECONDS = 7 * 86400
# A larger product, which is a precompiled header, takes too long to read at each use.
_SMALL_BYTES = 16 << 20
# Building ahead leaves a program for each pause in typing.
_MOST_SMALL_ENTRIES = 500


def key_of(*parts: object) -> str:
    return blake2b(ascii(parts).encode(), digest_size=16).hexdigest()


def stamp(path: str | Path) -> list[int] | None:
    """The time of the last change, and then the file's stamp."""
    try:
        status = os.stat(path)
        # No tool can set `st_ctime` back, but on Windows it is the time of creation.
        changed = max(status.st_ctime_ns, status.st_mtime_ns) if sys.platform == "win32" else status.st_ctime_ns
        return [changed, *(file_stamp(path) or ())]
    except (OSError, ValueError):
        return None


def _digest(path: str) -> str | None:
    try:
        with open(path, "rb") as stream:
            return blake2b(stream.read(), digest_size=16).hexdigest()
    except OSError:
        return None


def describe_inputs(paths: Iterable[str], started_ns: int) -> dict[str, Any] | None:
    """What the files hold, or that they are absent. The result is None if one changed while the compiler ran."""
    inputs = {}
    for path in paths:
        digest, now = _digest(path), stamp(path)
        if now and digest and started_ns <= now[0] <= time.time_ns():
            return None
        settled = now and max(now[:2]) < started_ns - _SETTLED_SECONDS * 10**9
        inputs[path] = [now if settled else None, digest]
    return inputs


def put(path: Path, data: bytes) -> None:
    """Make a file of the cache hold the data, whatever has become of it."""
    with suppress(OSError):
        if path.read_bytes() == data:
            return
    _remove(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, data)


def _remove(path: Path) -> None:
    shutil.rmtree(path, ignore_errors=True)
    with suppress(OSError):  # On Windows, a program that is running stays.
        path.unlink()


def read_record(key: str) -> dict[str, Any] | None:
    """The result is None for a record that is missing or damaged."""
    try:
        checksum, record = json.loads((cache_area("builds") / f"{key}.json").read_bytes())
    except (OSError, ValueError, TypeError, RecursionError):
        return None
    return record if isinstance(record, dict) and checksum == key_of(json.dumps(record)) else None


def write_record(key: str, record: dict[str, Any]) -> None:
    put(cache_area("builds") / f"{key}.json", json.dumps([key_of(json.dumps(record)), record]).encode())


def is_first_time(message: str) -> bool:
    """The result is True once for each message, until the cache is deleted."""
    try:
        (cache_area("said") / key_of(message)).touch(exist_ok=False)
    except OSError as error:
        return not isinstance(error, FileExistsError)
    return True


def _signature(product: Path) -> list[object]:
    status = product.stat()
    content = _digest(str(product)) if status.st_size <= _SMALL_BYTES else status.st_mtime_ns
    return [status.st_size, os.access(product, os.X_OK), content]


def find(key: str) -> tuple[Path, dict[str, Any]] | None:
    """The product and its record, if the product is whole and every input is as it was."""
    record = read_record(key)
    if not record or "product" not in record:
        return None
    if any(
        not (then and stamp(path) == then) and _digest(path) != digest
        for path, (then, digest) in record["inputs"].items()
    ):
        return None
    product = cache_area("builds") / record["product"]
    try:
        if _signature(product) != record["signature"]:
            return None
        os.utime(cache_area("builds") / f"{key}.json")
    except OSError:
        return None
    return product, record


def store(key: str, product: Path, inputs: dict[str, Any], limit_mb: int, **facts: object) -> None:
    """The product is named after its inputs, so a record never meets the product of another run's headers."""
    name = f"{key}.{key_of([(path, digest) for path, (_, digest) in inputs.items()])[:12]}"
    staged = product.with_name(f"{product.name}.staged")
    link(product, staged)
    signature = _signature(staged)
    drop(key)
    with suppress(PermissionError):  # Windows refuses while the same program runs.
        os.replace(staged, cache_area("builds") / name)
    write_record(key, {"product": name, "signature": signature, "inputs": inputs, **facts})
    trim(limit_mb)


def drop(key: str) -> None:
    for path in cache_area("builds").glob(f"{key}.*"):
        _remove(path)


def link(source: Path, target: Path) -> None:
    """Give the file a second name, which keeps the file alive if another run evicts it."""
    try:
        os.link(source, target)
    except OSError:
        shutil.copy(source, target)


def trim(limit_mb: int) -> None:
    """Remove what was used longest ago until the rest fits."""
    entries: dict[str, list[tuple[float, int, str]]] = {}
    for file in list(os.scandir(cache_area("builds"))):
        with suppress(OSError):
            status = file.stat()
            entries.setdefault(file.name.partition(".")[0], []).append((status.st_mtime, status.st_size, file.path))
    excess = sum(size for files in entries.values() for _, size, _ in files) - (limit_mb << 20)
    surplus = len(entries) - _MOST_SMALL_ENTRIES
    for files in sorted(entries.values(), key=max):
        if excess <= 0 and (surplus <= 0 or any(size > _SMALL_BYTES for _, size, _ in files)):
            continue
        surplus -= 1
        for _, size, path in files:
            with suppress(OSError):
                os.unlink(path)
                excess -= size
    for scratch in list(os.scandir(cache_area("scratch"))):  # A power cut leaves these behind.
        with suppress(OSError):
            if scratch.stat().st_mtime < time.time() - _ABANDONED_SECONDS:
                shutil.rmtree(scratch.path)
