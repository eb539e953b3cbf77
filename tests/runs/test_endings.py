"""However a run ends, nothing of it stays."""

import json
import signal
import subprocess
import sys

import psutil
import pytest

from kyopro.base.folders import cache_area
from kyopro.process.runner import SYSTEM
from support.contest_folder import SUM_PYTHON, is_gone
from support.terminal import wait_until

BREEDER = """
import os, time
if child := os.fork():
    with open("pids", "a") as pids:
        print(os.getpid(), child, file=pids)
else:
    os.setsid()
    time.sleep(300)
"""


def bred(folder):
    path = folder.path / "pids"
    return [int(word) for word in path.read_text().split()] if path.exists() else []


def all_have_ended(folder):
    """On Linux they are gone when kyopro ends. The portable supervisor does not wait for its kills."""
    if SYSTEM != "linux":
        wait_until(lambda: all(map(is_gone, bred(folder))), seconds=10)
    return [is_gone(pid) for pid in bred(folder)] == [True, True]


# The portable supervisor looks for children now and then, so it can miss those of a program that ends at once.
@pytest.mark.parametrize(
    ("tail", "limit", "verdict"),
    [("", 0.5, "RAN"), ("time.sleep(300)", 0.5, "TLE")]
    if SYSTEM == "linux"
    else [("time.sleep(1.5)", 9, "RAN"), ("time.sleep(300)", 1.5, "TLE")],
)
def test_a_child_that_leaves_its_group_is_ended_too(folder, tail, limit, verdict):
    folder.write({"a.py": BREEDER + tail, "test/1.in": ""})
    assert folder.report("test", "a.py", "-t", limit)["verdict"] == verdict
    assert all_have_ended(folder)


@pytest.mark.parametrize("command", [["test"], ["stress", "--gen", "gen.py"]], ids=["test", "stress"])
@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_a_signal_leaves_no_process_and_no_scratch(folder, command, ending, monkeypatch, tmp_path_factory):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
    folder.write({"a.py": BREEDER + "time.sleep(300)", "gen.py": "", "test/1.in": ""})
    # A shell starts a background job, as this test run may be, with Ctrl-C ignored.
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    process = folder.start(*command, "a.py", "-t", 200)
    signal.signal(signal.SIGINT, handler)
    wait_until(lambda: bred(folder))
    family = [child.pid for child in psutil.Process(process.pid).children(recursive=True)]
    process.send_signal(ending)
    assert "Traceback" not in process.communicate(timeout=30)[1]
    assert process.returncode in (128 + ending, -ending)
    wait_until(lambda: all(map(is_gone, family + bred(folder))), seconds=10)
    assert not list(cache_area("scratch").iterdir())
    assert not (folder.path / "test/a").exists()


def test_it_ends_with_its_parent(folder):
    folder.write({"a.py": BREEDER + "time.sleep(300)", "test/1.in": ""})
    with subprocess.Popen([sys.executable, "-c", "import sys; sys.stdin.read()"], stdin=subprocess.PIPE) as editor:
        process = folder.start("test", "a.py", "-t", 200, "--parent", editor.pid)
        wait_until(lambda: bred(folder))
    process.communicate(timeout=30)
    assert all_have_ended(folder)


def test_watching_follows_the_source_its_headers_and_its_cases(folder):
    folder.write({"a.py": "import helper", "helper.py": SUM_PYTHON})
    folder.cases(x=("1 2", "3"))
    process = folder.start("test", "a.py", "--watch", "--json")
    try:
        seen = []
        beside = {"a_output1.txt": "5", "a_input1.txt": "1 2"}
        for change in ({"test/x.out": "4"}, {"helper.py": "print(4)"}, beside, {"a.py": "?"}, {}):
            seen.append(json.loads(process.stdout.readline())["verdict"])
            folder.write(change)
    finally:
        process.terminate()
        process.communicate()
    assert seen == ["AC", "WA", "AC", "WA", "CE"]
