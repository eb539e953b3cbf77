"""Runs each Python entry's example and its tests in python/<topic>/<name>_check.py, on CPython and PyPy."""

import subprocess
import sys
from pathlib import Path

import pytest

from kyopro.base.text.edits import apply_edits
from kyopro.library.header import parse_header
from kyopro.library.pasting import paste_by_name
from support.documents import document
from support.tools import ROOT, require

FOLDER = ROOT / "algorithms/python"
ENTRIES = sorted(path.relative_to(FOLDER).with_suffix("").as_posix() for path in FOLDER.glob("*/*.py"))


@pytest.mark.parametrize("entry", ENTRIES)
@pytest.mark.parametrize("interpreter", ["cpython", "pypy3"])
def test_example_and_brute_force(entry, interpreter):
    example = parse_header((FOLDER / f"{entry}.py").read_text().split("\n"), "#").example
    python = sys.executable if interpreter == "cpython" else require(interpreter)
    command = [python, "-S", Path(__file__).with_name("run_python_entry.py"), entry]
    done = subprocess.run(command, input=example, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stdout + done.stderr


def test_all_entries_work_in_one_file():
    empty = document("", "python")
    change, entries = paste_by_name(empty, [entry.split("/")[1] for entry in ENTRIES])
    exec(apply_edits(empty.lines, change.edits), scope := {"__name__": "__main__"})
    assert entries
    for entry in empty.catalogue.entries:
        exec(entry.header.example, dict(scope))
