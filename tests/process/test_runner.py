import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
import pytest

from kyopro.base.errors import KyoproError, MissingToolError
from kyopro.process import runner as running
from kyopro.process.runner import Limits, Program, Runner
from support.contest_folder import is_gone
from support.terminal import wait_until
from support.tools import require


@pytest.fixture(params=sorted({running.SYSTEM, "portable"}))
def runner(request, monkeypatch):
    monkeypatch.setattr(running, "SYSTEM", request.param)
    with Runner() as runner:
        yield runner
    assert not runner.folder.exists()


def python(code):
    return Program((sys.executable, "-S", "-c", code), "/")


def test_limits(runner):
    wanted = {
        "exit_status = 0": "",
        "while True: pass": "time",
        "import time; time.sleep(99)": "idle",
        "x = b'x' * (80 << 20); import time; time.sleep(99)": "memory",
        "while True: print('x' * 9999)": "output",
    }
    limits = {code: Limits(0.3 if reason in ("time", "idle") else 20, 64, 1 << 20) for code, reason in wanted.items()}
    assert {code: runner.run(python(code), limits[code]).exceeded for code in wanted} == wanted


def test_a_left_child_is_ended(runner):
    run = runner.run(Program((require("sh"), "-c", "sleep 300 & echo $!; exit 7"), "/"), Limits(20, 64))
    assert run.status == 7
    wait_until(lambda: is_gone(int(Path(run.stdout).read_text())), seconds=10)


def test_a_large_parent_does_not_count_as_the_programs_memory(runner):
    ballast = b"x" * (100 << 20)
    assert runner.run(Program((require("true"),), "/"), Limits(20, 64)).memory_mb < 30 < len(ballast) >> 20


@pytest.mark.skipif(running.SYSTEM != "linux", reason="under Linux, only its own supervisor can tell")
@pytest.mark.parametrize("measure_memory", [True, False])
def test_a_small_program_has_its_own_small_peak(measure_memory, tmp_path):
    text = "#include <stdlib.h>\nvolatile char a[1 << 26];\nint main(int c, char** v) {"
    text += " for (int i = atoi(v[1]) << 20; i; i -= 1024) a[i] = 1; }"
    subprocess.run([require("gcc"), "-xc", "-", "-o", tmp_path / "a"], input=text.encode(), check=True)
    with Runner(measure_memory) as runner:
        runs = [
            runner.run(Program((str(tmp_path / "a"), str(used)), "/"), Limits(20, limit))
            for used, limit in [(1, 256), (1, 256), (30, 256), (1, 4), (5, 4)]
        ]
    assert [run.exceeded for run in runs] == ["", "", "", "", "memory"]
    assert all(used < run.memory_mb < used + 2.5 for used, run in zip([1, 1, 30, 1], runs, strict=False)), runs
    assert 4 < runs[-1].memory_mb < 7.5  # The supervisor may stop it as soon as it is over the limit.


@pytest.fixture
def background_job():
    """A shell starts a background job with SIGQUIT ignored."""
    before = signal.signal(signal.SIGQUIT, signal.SIG_IGN)
    yield
    signal.signal(signal.SIGQUIT, before)


def test_a_program_gets_its_words_and_nothing_of_ours(background_job, runner):
    words = ["", "a b", "$HOME", "'", "*", "-c"]
    code = "import os, signal, sys; print([sys.argv[1:], os.environ['A'], signal.getsignal(signal.SIGQUIT).name])"
    run = runner.run(python(code).with_arguments(*words)._replace(environment={"A": "$b"}), Limits(20, 64))
    assert Path(run.stdout).read_text() == f"{[words, '$b', 'SIG_DFL']}\n"


def test_a_killed_supervisor_leaves_nothing_running(runner):
    with ThreadPoolExecutor() as pool:
        run = pool.submit(
            runner.run, Program((require("sh"), "-c", "sleep 300 & echo $$ $!; wait"), "/"), Limits(99, 64)
        )
        output = Path(runner.path("run.out"))
        wait_until(lambda: output.exists() and output.read_text())
        pids = [int(word) for word in output.read_text().split()]
        psutil.Process(pids[0]).parent().kill()
        with pytest.raises(KyoproError, match="stopped from outside"):
            run.result()
    if running.SYSTEM != "linux":  # There they end even if kyopro has been killed too.
        runner.close()
    wait_until(lambda: all(map(is_gone, pids)), seconds=10)


@pytest.mark.skipif(running.SYSTEM != "linux", reason="only Linux forks")
def test_a_fork_gets_its_arguments_and_environment(tmp_path):
    script = tmp_path / "gen.py"
    script.write_text("import ctypes, os, sys\nctypes.CDLL(None).puts(repr([*sys.argv[1:], os.getenv('A')]).encode())")
    program = Program((sys.executable, str(script)), "/", modules=("ctypes",))
    with Runner(host_for=(program, Limits(20, 64))) as runner:
        for words, added in [(["1", "max"], {"A": "x"}), (["2"], {})]:
            run = runner.run(program.with_arguments(*words)._replace(environment=added), Limits(20, 64))
            assert Path(run.stdout).read_text() == f"{[*words, added.get('A')]}\n"


def test_a_program_that_cannot_start(runner, tmp_path):
    with pytest.raises(MissingToolError, match="cannot run"):
        runner.run(Program((str(tmp_path / "gone"),), "/"), Limits(20, 64))
    assert runner.run(python(""), Limits(20, 64)).succeeded


def test_a_long_dialogue(runner):
    ask = python("for i in range(3000): print(i, flush=True); assert int(input()) == -i")
    answer = python("for i in range(3000): print(-int(input()), flush=True)")
    talk = runner.interact(ask, Limits(20, 64), answer, Limits(20, 64))
    assert talk.solution.succeeded and talk.interactor.succeeded
    assert b"".join(data for side, data in talk.transcript if side).startswith(b"0\n-1\n-2\n")
