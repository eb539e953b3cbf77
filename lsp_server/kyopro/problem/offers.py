"""Code that waits a few seconds for the cph-submit extension to fetch it.

An offer is a file, since the process that serves the port may be another one of kyopro's, such as an editor's server.
Only one process can rename a file, so an offer is taken once or withdrawn, and never both.
"""

from __future__ import annotations

import json
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from kyopro.base.folders import cache_area
from kyopro.base.text.files import create_file

# The extension asks every three seconds.
OFFER_SECONDS = 5.0
_SENDING_SECONDS = 2.0


def _folder(port: int) -> Path:
    folder = cache_area("offers") / str(port)
    folder.mkdir(mode=0o700, exist_ok=True)
    return folder


@contextmanager
def serving_offers(port: int) -> Iterator[None]:
    """Show kyopro's other processes that this one answers on the port."""
    with FileLock(_folder(port) / "served.lock"):
        yield


def is_served(port: int) -> bool:
    try:
        with FileLock(_folder(port) / "served.lock", timeout=0):
            return False
    except Timeout:
        return True


class Offer:
    def __init__(self, port: int, fields: dict[str, Any]) -> None:
        self._path = _folder(port) / f"{time.time_ns()}.json"
        self._deadline = time.monotonic() + OFFER_SECONDS
        create_file(self._path, json.dumps(fields).encode())

    @property
    def is_waiting(self) -> bool:
        return time.monotonic() < self._deadline and self._path.exists()

    def close(self) -> bool:
        """Withdraw the offer if it is still there. The result says whether the extension took it."""
        with suppress(FileNotFoundError):
            self._path.rename(self._path.with_suffix(".withdrawn")).unlink()
            return False
        # The reply may still be on its way, in a thread that would end with this process.
        deadline = time.monotonic() + _SENDING_SECONDS
        while self._path.with_suffix(".taken").exists() and time.monotonic() < deadline:
            time.sleep(0.01)
        return True


@contextmanager
def claimed_offer(port: int) -> Iterator[dict[str, Any]]:
    """The oldest offer that has not expired, which nobody else then gets. It is empty where there is none."""
    for path in sorted(_folder(port).glob("*.json")):
        age = time.time() - int(path.stem) / 1e9
        try:
            # Only a process that was killed leaves an offer behind for long.
            if age > 20 * OFFER_SECONDS:
                path.unlink()
            if not 0 <= age <= OFFER_SECONDS:
                continue
            taken = path.rename(path.with_suffix(".taken"))
        except OSError:
            continue
        try:
            yield json.loads(taken.read_bytes())
        finally:
            taken.unlink()
        return
    yield {}
