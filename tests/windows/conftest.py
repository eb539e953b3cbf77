"""kyopro as a Windows program: itself on Windows, and elsewhere under Wine, in the prefix that `install` makes."""

import json
import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path, PureWindowsPath

import pytest
from filelock import FileLock

from support.contest_folder import ContestFolder
from support.tools import ROOT, SCRIPTS, require, unavailable

PREFIX = Path(os.environ.get("KYOPRO_WINE_PREFIX") or Path.home() / ".cache/kyopro-tests/windows")
DRIVE = PREFIX / "drive_c"
UNDER_WINE = sys.platform != "win32"
WINE_VARIABLES = {
    "WINEPREFIX": str(PREFIX),
    "WINEDEBUG": "-all",
    # After a crash, the debugger would wait for ever.
    "WINEDLLOVERRIDES": "mscoree=;mshtml=;winemenubuilder.exe=;winedbg.exe=",
    # The private environment comes first, to show that a solution does not get its Python.
    "WINEPATH": r"C:\kyopro\Scripts;C:\Python;C:\Python\Library\bin;C:\mingw64\bin",
    "LANG": "C.UTF-8",
}


def run(command, **options):
    done = subprocess.run(command, input=b"", capture_output=True, timeout=600, **options)
    return done.returncode, done.stdout.decode("utf-8", "replace"), done.stderr.decode("utf-8", "replace")


@pytest.fixture(scope="package")
def windows_environment(tmp_path_factory):
    if not UNDER_WINE:
        yield dict(os.environ)
        return
    if platform.machine() != "x86_64":
        pytest.skip("Wine needs an x86-64 processor")
    if not (PREFIX / ".complete").exists():
        unavailable("tests/run has not made the Wine prefix")
    theirs = ("XDG_", "DISPLAY", "WAYLAND_DISPLAY", "VIRTUAL_ENV", "PYTHON")
    environment = {name: value for name, value in os.environ.items() if not name.startswith(theirs)} | WINE_VARIABLES
    wheels = tmp_path_factory.mktemp("wheels")
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", wheels], cwd=ROOT, check=True)
    with FileLock(f"{PREFIX}.lock"):
        for left in (DRIVE / "work", *DRIVE.glob("users/*/AppData/Local/kyopro"), *DRIVE.glob("bridge/*_*/")):
            shutil.rmtree(left, ignore_errors=True)
        quiet = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        for command in ([require("wineserver"), "-p"], [require("wine"), "wineboot"]):
            subprocess.run(command, env=environment, timeout=600, **quiet)  # Their services would hold a pipe open.
        try:
            pip = ["wine", "python", "-m", "pip", "--isolated", "install", "--no-index", "--no-deps"]
            status, *shown = run(
                [*pip, "--force-reinstall", "--no-compile", f"Z:{next(wheels.iterdir())}"], env=environment
            )
            assert status == 0, shown
            yield environment
        finally:
            run(["wineserver", "-k"], env=environment)  # It ends the processes of this prefix alone.


class WindowsFolder(ContestFolder):
    def __init__(self, path, environment):
        self.path, self.environment = path, environment
        self.windows_path = PureWindowsPath("C:/", path.relative_to(DRIVE)) if UNDER_WINE else PureWindowsPath(path)
        # Wine reports the caller's processor time for any other process.
        self.write({"kyopro.toml": "time_limit = 600\n"})

    def command(self, program, *arguments):
        return [
            *(["wine", program] if UNDER_WINE else [sys.executable if program == "python" else SCRIPTS / program]),
            *map(str, arguments),
        ]

    def run(self, *arguments, program="kyopro"):
        return run(self.command(program, *arguments), cwd=self.path, env=self.environment)

    def server_command(self):
        """Under Wine, Python refuses a file as its standard error, and pytest's is one."""
        return ["bash", "-c", "exec wine kyopro lsp 2> >(cat >&2)"] if UNDER_WINE else self.command("kyopro", "lsp")

    def set_command(self, language, command):
        self.write({"kyopro.toml": f"time_limit = 600\nlanguages.{language}.compile = {json.dumps(command)}\n"})


@pytest.fixture
def folder(windows_environment, tmp_path):
    path = (DRIVE / "work" / tmp_path.name if UNDER_WINE else tmp_path) / "José's contest"
    return WindowsFolder(path, dict(windows_environment))


@pytest.fixture
def drive():
    """C: of the Wine prefix, for a test that would change a real machine or needs to know where things are."""
    if not UNDER_WINE:
        pytest.skip("it needs the Wine prefix")
    return DRIVE
