"""Reading source files within the limit, and writing files whole or not at all."""

from __future__ import annotations

import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from kyopro.base.errors import KyoproError, LimitError
from kyopro.base.text.encodings import Decoded, decode

MAX_SOURCE_BYTES = 5 * 1024 * 1024


def read_source(path: Path, encoding: str = "") -> Decoded:
    """Read and decode a source file. `encoding` is the setting of that name."""
    try:
        with open(path, "rb") as stream:
            return read_stream(stream, path, encoding)
    except OSError as error:
        raise KyoproError(f"cannot read: {error.strerror}", path) from None


def read_stream(stream: BinaryIO, name: str | Path, encoding: str = "") -> Decoded:
    data = stream.read(MAX_SOURCE_BYTES + 1)
    if len(data) > MAX_SOURCE_BYTES:
        raise LimitError("the file is over the limit of 5 MB", name)
    try:
        return decode(data, encoding)
    except KyoproError as error:
        raise KyoproError(error.message, name) from None


def write_atomically(path: Path, data: bytes) -> None:
    """Replace or create the file. A symlink is followed, and the permissions, the owner and hard links stay."""
    target = Path(os.path.realpath(path))
    with _partial_file(target, path) as partial:
        old = target.stat() if target.exists() else None
        if old and not stat.S_ISREG(old.st_mode):
            raise KyoproError("cannot write: not a regular file", path)
        if old and not os.access(target, os.W_OK):
            raise KyoproError("cannot write: the file is read-only", path)
        if old and (old.st_nlink > 1 or not os.access(target.parent, os.W_OK)):
            return _overwrite(target, data)
        with open(partial, "xb") as stream:
            stream.write(data)
            new = os.fstat(stream.fileno())
        if old and (new.st_uid, new.st_gid) != (old.st_uid, old.st_gid):
            return _overwrite(target, data)
        if old:
            os.chmod(partial, stat.S_IMODE(old.st_mode))
        os.replace(partial, target)


def _overwrite(path: Path, data: bytes) -> None:
    """Write in place, where renaming a new file would not do. If the disk fills up, the old bytes are put back."""
    old = path.read_bytes()
    try:
        _write_over(path, data)
    except BaseException:
        _write_over(path, old)
        raise


def _write_over(path: Path, data: bytes) -> None:
    with open(path, "r+b") as stream:
        stream.write(data)
        stream.truncate()


def create_file(path: Path, data: bytes) -> bool:
    """Write a file whole or not at all, and never over another. The result says whether it was written."""
    with _partial_file(path, path) as partial:
        path.parent.mkdir(parents=True, exist_ok=True)
        partial.write_bytes(data)
        try:
            os.link(partial, path)
        except OSError:  # The name is taken, or the file system has no links.
            if os.path.lexists(path):
                return False
            os.rename(partial, path)
    return True


@contextmanager
def _partial_file(target: Path, shown: Path) -> Iterator[Path]:
    """Yields a temporary path beside the target. An OSError becomes the error that `shown` cannot be written."""
    partial = target.with_name(f".kyopro-{os.urandom(6).hex()}.tmp")
    try:
        yield partial
    except OSError as error:
        raise KyoproError(f"cannot write: {error.strerror}", shown) from None
    finally:
        with suppress(OSError):
            partial.unlink()


def file_stamp(path: str | Path) -> tuple[int, int, int] | None:
    """A value that changes whenever the file does. It is None where there is no file."""
    try:
        status = os.stat(path)
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino
