"""What the server and its child process send each other. Both ends are kyopro's own, so the messages are pickled."""

from __future__ import annotations

import pickle
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from kyopro.base.settings import Settings
from kyopro.runs.machine import RunRequest
from kyopro.runs.report import CaseResult, Report

LENGTH_BYTES = 8


class BuildAhead(NamedTuple):
    """Put in the cache the program that the source will give once it holds this text."""

    source: Path
    settings: Settings
    text: str


class Order(NamedTuple):
    work: RunRequest | BuildAhead
    folder: Path
    parent: int
    """The child stops when the process with this id ends."""


def pack_snapshot(earlier: Report | None, report: Report) -> bytes:
    """The message starts with its length. It holds only the new results, or a run of many cases would be quadratic."""
    data = pickle.dumps((replace(report, cases=[]), len(report.cases), report.cases_since(earlier)))
    return len(data).to_bytes(LENGTH_BYTES) + data


def unpack_snapshot(earlier: Report | None, data: bytes) -> Report:
    """`data` is a message without its length."""
    message: tuple[Report, int, list[tuple[int, CaseResult]]] = pickle.loads(data)
    report, count, changed = message
    cases = dict(enumerate(earlier.cases if earlier else ())) | dict(changed)
    report.cases = [cases[index] for index in range(count)]
    return report
