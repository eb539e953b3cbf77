"""Requests and replies on the pipes between kyopro and a supervisor."""

from __future__ import annotations

import marshal
import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_FORMAT_OF_EVERY_PYTHON = 2


class AbandonedError(Exception):
    """The other side has gone."""


def write_all(descriptor: int, data: bytes) -> None:
    while data:
        data = data[os.write(descriptor, data) :]


def send(descriptor: int, message: Any) -> None:
    body = marshal.dumps(message, _FORMAT_OF_EVERY_PYTHON)
    try:
        write_all(descriptor, len(body).to_bytes(4, "little") + body)
    except OSError:
        raise AbandonedError from None


def receive(descriptor: int) -> Any:
    """The next message. The sides take turns, so no read can run into a later one."""
    data = b""
    while len(data) < 4 or len(data) < 4 + int.from_bytes(data[:4], "little"):
        more = os.read(descriptor, 1 << 16)
        if not more:
            raise AbandonedError
        data += more
    return marshal.loads(data[4:])
