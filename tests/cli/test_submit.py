import json
import os
import socket
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from kyopro.problem import offers
from kyopro.problem.judges import judge_of
from kyopro.problem.loopback import serving
from support.companion import free_port
from support.contest_folder import SUM_C, SUM_PYTHON
from support.extension import ask_for_code, code_offered
from support.terminal import wait_until

CODEFORCES = "https://codeforces.com/contest/1850/problem/A"
ATCODER = "https://atcoder.jp/contests/abc300/tasks/abc300_a"
ATCODER_FORM = "https://atcoder.jp/contests/abc300/submit?taskScreenName=abc300_a"


class Desktop:
    """A clipboard and a browser that write down what they get."""

    def __init__(self, folder):
        self.folder, self.port = folder, free_port()

    def solve(self, url, name="a.py", text=SUM_PYTHON):
        files = {name: text, "test/a/1.in": "1 2", "test/a/1.out": "3"}
        self.folder.write({**files, "test/a/problem.json": json.dumps({"url": url, "time_limit": 20})})

    def submit(self, *arguments):
        return self.folder.run("submit", *arguments, "--port", self.port)

    def got(self, program):
        path = self.folder.path / "bin" / f"{program}.got"
        return path.read_text() if path.exists() else None

    def submit_to_extension(self, *arguments):
        with self.folder.start("submit", *arguments, "--port", self.port) as process:
            offer = wait_until(lambda: code_offered(self.port) or process.poll() is not None)
            output, messages = process.communicate()
        assert process.returncode == 0 and "cph-submit took" in output, messages
        assert self.got("xclip") is None and self.got("browser") is None
        return offer


@pytest.fixture
def desktop(folder, monkeypatch):
    programs = {"xclip": 'cat > "$0.got"', "pbcopy": 'cat > "${0%/*}/xclip.got"', "browser": 'echo "$1" > "$0.got"'}
    for name, script in programs.items():
        folder.write({f"bin/{name}": f"#!/bin/sh\n{script}\n"})
        (folder.path / "bin" / name).chmod(0o755)
    monkeypatch.setenv("PATH", f"{folder.path / 'bin'}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setenv("BROWSER", str(folder.path / "bin/browser"))
    monkeypatch.setenv("DISPLAY", ":unused")
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    return Desktop(folder)


def test_the_extension_gets_the_bundle(desktop):
    desktop.solve(CODEFORCES, "a.c", '#include "sum.h"\n')
    desktop.folder.write({"sum.h": SUM_C})
    offer = desktop.submit_to_extension("a.c")
    assert "scanf" in offer.pop("sourceCode")
    assert offer == {"empty": False, "problemName": "1850A", "url": CODEFORCES, "languageId": 43}


def test_a_listener_on_the_port_hands_the_code_over_once(desktop, user_config):
    (user_config / "config.toml").write_text("submit_languages = { py = 31 }")
    desktop.solve(CODEFORCES)
    with serving(desktop.port, print):
        assert ask_for_code(desktop.port) == {"empty": True}
        assert desktop.submit_to_extension("a.py")["languageId"] == 31
        assert ask_for_code(desktop.port) == {"empty": True}


def test_of_many_requests_one_gets_the_code_and_no_web_page_does():
    with serving(port := free_port()):
        offer = offers.Offer(port, {"sourceCode": "secret"})
        for headers in ({"Origin": "https://page.example"}, {"Origin": "null"}, {"Host": "page.example"}):
            assert ask_for_code(port, **headers) == 403
        assert ask_for_code(port, **{"cph-submit": ""}) == 404
        with ThreadPoolExecutor(8) as pool:
            assert list(filter(None, pool.map(code_offered, [port] * 8))) == [{"empty": False, "sourceCode": "secret"}]
        assert offer.close()


def test_an_offer_that_a_killed_command_left_behind_expires(monkeypatch):
    with serving(port := free_port()):
        with monkeypatch.context() as earlier:
            then = time.time_ns() - 6 * 10**9
            earlier.setattr(time, "time_ns", lambda: then)
            offer = offers.Offer(port, {"sourceCode": "old"})
        assert ask_for_code(port) == {"empty": True} and not offer.close()


def test_with_no_extension_the_bundle_is_copied_and_the_offer_is_withdrawn(desktop):
    desktop.solve(CODEFORCES)
    with serving(desktop.port):
        status, output, messages = desktop.submit("a.py")
        assert ask_for_code(desktop.port) == {"empty": True}
    assert status == 0 and "did not ask" in messages and "not submitted yet" in output
    assert (desktop.got("xclip"), desktop.got("browser")) == (
        SUM_PYTHON,
        "https://codeforces.com/contest/1850/submit/A\n",
    )


def test_another_tool_on_the_port_is_named_and_never_spoken_to(desktop):
    desktop.solve(CODEFORCES)
    with socket.create_server(("127.0.0.1", desktop.port)) as other:
        assert f"holds port {desktop.port}" in desktop.submit("a.py")[2]
        other.setblocking(False)
        with pytest.raises(BlockingIOError):
            other.accept()
    assert desktop.got("xclip") == SUM_PYTHON


@pytest.mark.parametrize(
    ("name", "text", "objection"),
    [
        ("a.py", "print(4)", "did not pass"),
        ("a.py", SUM_PYTHON + "#" * (1 << 19), "AtCoder takes 512 KB"),
        ("a.py", "# kyopro 0.2.0 kmp\n" + SUM_PYTHON, "kmp has no URL"),
        ("a.c", "#ifndef LOCAL\n#error\n#endif\n" + SUM_C, "does not compile by itself"),
    ],
    ids=["wrong", "large", "no origin", "local macro"],
)
def test_a_fault_stops_a_submission_unless_the_user_insists(desktop, user_config, name, text, objection):
    (user_config / "config.toml").write_text('languages.c.compile = "-DLOCAL"')
    desktop.solve(ATCODER, name, text)
    status, _, messages = desktop.submit(name)
    assert status == 1 and objection in messages and (desktop.got("xclip"), desktop.got("browser")) == (None, None)
    assert desktop.submit(name, "--force")[0] == 0 and desktop.got("browser") == f"{ATCODER_FORM}\n"


def test_a_solution_with_no_case_is_built_and_said_to_be_untested(desktop):
    desktop.folder.write({"a.py": SUM_PYTHON, "b.py": "print("})
    status, output, _ = desktop.submit("a.py")
    assert (
        status == 0 and "only built" in output and (desktop.got("xclip"), desktop.got("browser")) == (SUM_PYTHON, None)
    )
    assert desktop.submit("b.py")[0] == 1 and desktop.got("xclip") == SUM_PYTHON


def test_the_form_stays_closed_when_nothing_was_copied(desktop):
    desktop.solve(ATCODER)
    desktop.folder.write({"bin/xclip": "#!/bin/sh\nexit 1", "bin/pbcopy": "#!/bin/sh\nexit 1"})
    status, _, messages = desktop.submit("a.py")
    with open(messages.splitlines()[0].rpartition(" in ")[2]) as kept:
        assert (status, kept.read(), desktop.got("browser")) == (1, SUM_PYTHON, None)


@pytest.mark.parametrize(
    ("url", "task", "form"),
    [
        (
            "https://codeforces.com/problemset/problem/4/b2?locale=en",
            "4B2",
            "https://codeforces.com/contest/4/submit/B2",
        ),
        ("https://codeforces.com/gym/102/problem/A", "", "https://codeforces.com/gym/102/submit/A"),
        ("https://codeforces.com/group/x/contest/5/problem/A", "", "https://codeforces.com/group/x/contest/5/submit/A"),
        ("https://codeforces.com.page.example/contest/1/problem/A", "", None),
        ("https://page.example/codeforces.com/contest/1/problem/A", "", None),
        ("https://cses.fi/problemset/task/1068/", "1068", "https://cses.fi/problemset/submit/1068/"),
        ("https://open.kattis.com/problems/hello", "", "https://open.kattis.com/problems/hello/submit"),
        (f"{ATCODER}?lang=en", "", ATCODER_FORM),
        ("file:///etc/passwd", "", ""),
    ],
)
def test_the_extension_is_offered_only_the_problems_that_it_knows(url, task, form):
    assert (judge_of(url).task, judge_of(url).form) == (task, url if form is None else form)
