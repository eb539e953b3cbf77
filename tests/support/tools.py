"""Finding the programs and outside data that tests need."""

import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
SCRIPTS = Path(sysconfig.get_path("scripts"))
needs_sanitizers = pytest.mark.skipif(sys.platform == "darwin", reason="Homebrew's GCC has no sanitizers")


def unavailable(reason):
    """The test fails in CI, and is skipped elsewhere."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


def require(program):
    """The program's path."""
    found = shutil.which(program)
    if not found:
        unavailable(f"{program} is not installed")
    return found


def outside_data(name):
    folder = os.environ.get("KYOPRO_TEST_DATA")
    if not folder:
        pytest.skip("KYOPRO_TEST_DATA is not set")
    return Path(folder, name)


def run_script(name, *arguments, stdin=b"", **options):
    """Run `kyopro` or `paste-lib` as a process. Its output is bytes."""
    command = [SCRIPTS / name, *map(str, arguments)]
    return subprocess.run(command, input=stdin, capture_output=True, timeout=300, **options)
