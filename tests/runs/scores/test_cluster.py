"""`--cluster`, on a scheduler and two workers that are processes of their own on the loopback interface."""

import json
import os
import subprocess
import sys

import pytest

from support.heuristic import TESTER, add_tools, look, score, scores
from support.terminal import wait_until

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform != "linux", reason="a solution reads /proc")]


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    folder = tmp_path_factory.mktemp("cluster")
    file = folder / "scheduler.json"

    def start(role, *arguments):
        options = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0", "--scheduler-file"]
        command = [sys.executable, "-m", "dask", role, *options, file, *arguments]
        environment = os.environ | {"XDG_CACHE_HOME": str(folder), "ON_A_WORKER": "1"}
        return subprocess.Popen(command, cwd=folder, env=environment, stderr=subprocess.DEVNULL)

    processes = [start("scheduler", "--port", "0"), *(start("worker", "--no-nanny", "--nthreads", "1") for _ in "ab")]
    try:
        wait_until(lambda: file.exists() and file.read_text().strip().endswith("}"))
        yield json.loads(file.read_text())["address"]
    finally:
        for process in processes:
            process.kill()
            process.wait()


def test_the_program_and_the_tools_travel(contest, address):
    add_tools(contest, tester=TESTER)
    source = '#include <stdio.h>\n#include <stdlib.h>\nint main() { getchar(); puts(getenv("X")); }'
    contest.write({"main.c": source})
    assert scores(contest.report("score", "main.c", "--seeds", "0-1", "--set", "X=9", "--cluster", address)) == [9, 9]
    assert (contest.path / "test/main/scores/0001/outputs/0001.out").read_text() == "9\n"


def test_a_lost_workers_seeds_run_again_and_count_once(contest, address):
    mark = contest.path / "lost"
    contest.write({"extra.py": "ONE = 1"})
    # The solution's parent is its supervisor, whose parent is the worker that this test started.
    body = f"""from extra import ONE
if "ON_A_WORKER" in os.environ:
    assert not os.path.exists("tools")
    if n == 12 and not os.path.exists({str(mark)!r}):
        open({str(mark)!r}, "w").close()
        os.kill(int(open(f"/proc/{{os.getppid()}}/stat").read().rpartition(")")[2].split()[1]), 9)
        time.sleep(30)
print(n + ONE)"""
    assert scores(score(contest, body)) == scores(score(contest, body, "--cluster", address)) == [*range(11, 17)]
    assert mark.exists() and (contest.path / "test/main/scores/0002/seeds.jsonl").read_text().count("\n") == 6
    assert "the machines differ" in look(contest, "--compare")["note"]
