import os
import sys
from urllib.parse import quote

import pytest

from support.builds import SMALL_HEADERS
from support.contest_folder import SUM_PYTHON, verdicts
from support.lsp_client import Client
from support.terminal import wait_until

MOODY = r"""#include <assert.h>
#include <stdio.h>
#include <unistd.h>
volatile char big[200 << 20];
int main() {
  int n;
  scanf("%d", &n);
  assert(n != 3);
  if (n == 4) *(volatile int*)0 = 1;
  for (int i = 0; n > 4 && i < n << 20; i += 1024) big[i] = 1;
  if (n == 99) sleep(60);
  printf("%d\n", n);
}
"""
SLEEPER = "import os, time\nopen('pid', 'w').write(str(os.getpid()))\ntime.sleep(300)"
# It runs `kyopro test` on the sleeper, and ends it once the sleeper has started.
ENDER = """import os, psutil, signal, sys, threading, time
from kyopro.cli.main import main
def end():
    global solution
    while not (os.path.exists("pid") and os.path.getsize("pid")):
        time.sleep(0.1)
    solution = psutil.Process(int(open("pid").read()))
    {ending}
threading.Thread(target=end).start()
sys.argv[1:] = ["test", "a.py"]
print(main())
solution.wait(20)
"""


def test_paste_expand_and_bundle(folder):
    folder.write({"a.cpp": '#include "string/kmp.hpp"\r\nint main() { // é\r\n  df n\r\n}\r\n'})
    assert folder.run("dsu", "--into", "a.cpp", program="paste-lib")[0] == 0
    assert folder.run("expand", "a.cpp", "--in-place")[0] == 0
    text = (folder.path / "a.cpp").read_bytes().decode()
    assert "int n;" in text and "// é" in text and "group_count" in text and text.count("\n") == text.count("\r\n")
    status, bundle, _ = folder.run("bundle", "a.cpp", "--no-prune")
    assert status == 0 and "kmp_periods" in bundle and "// é" in bundle and '#include "' not in bundle


def test_verdicts(folder):
    folder.write({"a.c": MOODY})
    folder.cases(ac=("1", "1"), wa=("2", "0"), failed=("3", ""), crash=("4", ""), mle=("99", "99"))
    cases = folder.results("a.c", "-m", 64)
    assert verdicts(cases) == {"ac": "AC", "wa": "WA", "failed": "RE", "crash": "RE", "mle": "MLE"}
    assert cases["ac"]["memory_mb"] > 0 or sys.platform != "win32"  # Wine forgets an ended process's figures.
    assert cases["failed"]["line"] == 8 and "memory access" in cases["crash"]["message"]

    folder.write({"a.c": "int main() {\n  oops; }"})
    report = folder.report("test", "a.c")
    assert report["verdict"] == "CE" and [it["line"] for it in report["compile"]["diagnostics"]][:1] == [2]


def test_python_is_the_users_and_is_stopped_at_its_limit(folder, drive):
    folder.write({"a.py": "import sys, time\ntime.sleep(int(input()))\nprint(sys.prefix)"})
    for case, limit, verdict in [(("0", r"C:\Python"), 600, "AC"), (("999", ""), 1, "TLE")]:
        folder.cases(x=case)
        assert folder.report("test", "a.py", "-t", limit)["verdict"] == verdict


def test_a_compiler_off_the_path_with_its_dlls_its_precompiled_header_and_its_cache(folder, drive):
    folder.environment["WINEPATH"] = folder.environment["WINEPATH"].removesuffix(r";C:\mingw64\bin")
    folder.set_command("cpp", r"C:\mingw64\bin\g++.exe -O1")
    text = SMALL_HEADERS + '#include "x.h"\nint main() { printf("%d", *new int(X)); }'
    folder.write({"a.cpp": text, "x.h": "#define X 1"})
    folder.cases(x=("", "1"))
    assert folder.report("test", "a.cpp")["verdict"] == "AC"
    builds = next(drive.glob("users/*/AppData/Local/kyopro/Cache/builds"))
    wait_until(lambda: any(b'"usage"' in record.read_bytes() for record in builds.glob("*.json")), seconds=300)
    folder.write({"x.h": "#define X 2"})
    reports = [folder.report("test", "a.cpp") for _ in range(2)]
    assert [(it["verdict"], it["compile"]["cached"]) for it in reports] == [("WA", False), ("WA", True)]
    calls = [path.read_text("utf-16-le").split("\0") for path in drive.glob("bridge/*/arguments")]
    assert any("-include" in words for words in calls)
    assert not any(b'"retry_at"' in record.read_bytes() for record in builds.glob("*.json"))


def test_a_python_that_raises_its_recursion_limit_runs_in_a_thread(folder):
    start = "import sys, threading\nsys.setrecursionlimit(10**6)\n"
    folder.write({"a.py": f"{start}n = int(input())\nprint(threading.current_thread() is threading.main_thread())\n"})
    folder.cases(deep=("1", "False"), broken=("x", "0"))
    results = folder.results("a.py", "-t", 600)
    assert verdicts(results) == {"deep": "AC", "broken": "RE"} and results["broken"]["line"] == 3


def test_stress_shrinks_a_failure(folder):
    generator = "import random, sys\nrandom.seed(int(sys.argv[1]))\nprint(random.randint(1, 10**9), 0)"
    folder.write({"a.py": "print(0)", "gen.py": generator, "slow.py": SUM_PYTHON})
    report = folder.report("stress", "a.py", "--gen", "gen.py", "--brute", "slow.py")
    assert report["verdict"] == "WA" and (folder.path / "test/a/stress-1.in").read_text() == "1 0\n"


def test_setup(folder, drive):
    for target in ("helix", "path"):
        assert folder.run("setup", target)[0] == 0
    assert (
        r"C:\\kyopro\\Scripts\\kyopro.exe"
        in next(drive.glob("users/*/AppData/Roaming/helix/languages.toml")).read_text()
    )
    folder.environment["WINEPATH"] = r"C:\Python;C:\Python\Library\bin"
    status, output, _ = folder.run("/c", "paste-lib kmp", program="cmd")
    assert status == 0 and "kmp_periods" in output


def test_an_editors_session_runs_no_program_of_the_folder(folder, monkeypatch):
    text = "#include <stdio.h>\nint main() {\n  df n\n}\n"
    trap = "@echo > ran"
    folder.write({"a.c": 'int puts(const char*); int main() { puts("1"); }', "g++.bat": trap, "gcc.bat": trap})
    folder.cases(x=("", "1"))
    for name in os.environ.keys() - folder.environment.keys():
        monkeypatch.delenv(name)
    for name, value in folder.environment.items():
        monkeypatch.setenv(name, value)
    with Client(folder.path, command=folder.server_command()) as editor:
        uris = [f"file:///{quote((folder.windows_path / name).as_posix())}" for name in ("b.cpp", "a.c")]
        for uri, content in zip(uris, (text, (folder.path / "a.c").read_text()), strict=True):
            item = {"uri": uri, "languageId": uri.rpartition(".")[2], "version": 1, "text": content}
            editor.notify("textDocument/didOpen", {"textDocument": item})
            editor.request("textDocument/codeLens", {"textDocument": {"uri": uri}})
        assert "int n;" in str(editor.request("kyopro/expand", {"uri": uris[0]})["edits"])
        assert editor.execute("kyopro.test", uris[1])["verdict"] == "AC"
    assert "ran" not in folder.files()


@pytest.mark.parametrize(
    ("ending", "status"),
    [("signal.raise_signal(signal.SIGINT)", "130"), ("psutil.Process(solution.ppid()).kill()", "1")],
)
def test_ctrl_c_and_a_killed_supervisor_end_the_solution(folder, ending, status):
    folder.write({"a.py": SLEEPER, "test/1.in": "", "ender.py": ENDER.format(ending=ending)})
    ended, output, messages = folder.run("ender.py", program="python")
    assert (ended, output.split()[-1]) == (0, status), messages
