"""The benchmarks are run by hand, so nothing else would notice that one has lost a name which it imports."""

import subprocess
import sys

from support.tools import ROOT


def test_every_benchmark_can_be_imported():
    folder = ROOT / "tests/bench"
    names = sorted(path.stem for path in folder.glob("*.py"))
    done = subprocess.run([sys.executable, "-c", f"import {', '.join(names)}"], cwd=folder, capture_output=True)
    assert names and (done.returncode, done.stdout) == (0, b""), done.stderr.decode()
