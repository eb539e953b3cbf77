import contextlib
import json
import queue
import socket
import sys

import psutil
import pytest
from hypothesis import given
from hypothesis import strategies as st

from kyopro.base.errors import KyoproError, UsageError
from kyopro.base.settings import Settings
from kyopro.languages.known import CPP
from kyopro.library.template_variables import ProblemFacts
from kyopro.library.templates import new_solution
from kyopro.problem.cases import add_case, find_cases, find_problem
from kyopro.problem.receiving.contests import contest_of
from kyopro.problem.receiving.listener import Listener
from kyopro.problem.receiving.moving import move_cases
from kyopro.problem.receiving.paths import fields_of, source_path
from kyopro.problem.receiving.saving import save_problem
from support.companion import PROBLEM, free_port, post, problem
from support.contest_folder import SUM_PYTHON
from support.terminal import wait_until


def safe_stem(title):
    return source_path("", fields_of(title, "", ""), "cpp").stem


def start_listener(path, port):
    events = queue.SimpleQueue()
    listener = Listener(path, Settings(listen_port=port), events.put, events.put, events.put)
    listener.start()
    return listener, lambda: events.get(timeout=20)


@pytest.fixture
def listening(tmp_path):
    listener, next_event = start_listener(tmp_path, free_port())
    assert next_event() == "listening"
    yield listener, next_event
    listener.stop()


def test_a_contest_arrives_in_order(listening):
    listener, next_event = listening
    for letter, origin in zip("AB", ("chrome-extension://abc", "moz-extension://abc"), strict=True):
        assert post(listener.port, problem(letter, 2), {"Origin": origin}) == 200
    post(listener.port, problem("C", batch=None))
    received = [next_event() for _ in range(3)]
    assert [(it.is_first, it.is_last) for it in received] == [(True, False), (False, True), (True, True)]
    sources = [it.source for it in received]
    assert [source.name for source in sources] == ["A_Sum.cpp", "B_Sum.cpp", "C_Sum.cpp"]
    assert (sources[0].read_text(), received[0].cursor) == new_solution(Settings(), CPP, ProblemFacts())
    assert [case.read_expected() for case in find_cases(sources[1])] == [b"3\n", b"4\n"]
    assert find_problem(sources[1])[:4] == ("B. Sum", problem("B")["url"], 1.5, 256)


def test_it_listens_on_both_loopbacks_and_nowhere_else(listening):
    port = listening[0].port
    bound = {it.laddr.ip for it in psutil.Process().net_connections() if it.laddr.port == port}
    has_ipv6 = any(it.address == "::1" for addresses in psutil.net_if_addrs().values() for it in addresses)
    assert bound == {"127.0.0.1", *["::1"] * has_ipv6}
    assert {post(port, host=host) for host in bound} == {200}


def test_what_is_refused_writes_nothing(listening, tmp_path):
    listener, _ = listening
    refused = [
        (403, PROBLEM, {"Origin": "https://example.com"}),
        (403, PROBLEM, {"Origin": "null"}),
        (403, PROBLEM, {"Host": f"localhost.example.com:{listener.port}"}),
        (415, PROBLEM, {"Content-Type": "text/plain"}),
        (413, PROBLEM, {"Content-Length": str(65 << 20)}),
        (411, PROBLEM, {"Content-Length": "-1"}),
        (400, b"{", {}),
        (400, b"[" * 100_000, {}),
        (400, PROBLEM | {"tests": [{"input": 1}]}, {}),
        (400, PROBLEM | {"timeLimit": "soon"}, {}),
    ]
    assert [post(listener.port, body, headers) for _, body, headers in refused] == [it[0] for it in refused]
    listener.stop()
    assert not list(tmp_path.iterdir())


def test_slow_clients_keep_nobody_out(listening):
    port = listening[0].port
    with contextlib.ExitStack() as stack:
        for _ in range(150):
            stack.enter_context(socket.create_connection(("127.0.0.1", port))).sendall(b"POST / HTTP/1.1\r\nHo")
        assert post(port) == 200


def test_a_second_listener_waits_and_takes_over(listening, tmp_path):
    first, _ = listening
    second, next_event = start_listener(tmp_path / "second", first.port)
    assert next_event() == "waiting"
    first.stop()
    assert next_event() == "listening"
    post(first.port)
    assert next_event().source.parent.name == "second"
    second.stop()


@pytest.mark.parametrize(
    ("title", "stem"),
    [
        ("A. Bob's Sum", "A_Bobs_Sum"),
        ("../../.bashrc", "bashrc"),
        ("B - 高橋くん？", "B_高橋くん"),
        ("-rf $(x) `y`\n", "rf_x_y"),
        ("CON", "CON_problem"),
        ("random", "random_problem"),
        ("???\ud800", "problem"),
    ],
)
def test_file_names(title, stem):
    assert safe_stem(title) == stem


@given(st.text(max_size=200))
def test_any_title_gives_a_short_plain_name(title):
    stem = safe_stem(title)
    assert 0 < len(stem.encode()) < 100 and not set(stem) & set("/\\.:*?\"<>|-$' \0\n")


def test_receiving_again_keeps_what_the_user_made(tmp_path):
    source, _ = save_problem(PROBLEM, tmp_path, Settings())
    cases = tmp_path / "test" / source.stem
    source.write_text("mine")
    (cases / "sample-1.out").write_text("edited\n")
    (cases / "problem.json").write_text((cases / "problem.json").read_text().replace("1.5", "9"))
    add_case(source, b"5 5\n", b"10\n")
    corrected = PROBLEM | {"tests": [PROBLEM["tests"][0], {"input": "2 3\n", "output": "5\n"}]}
    assert save_problem(corrected, tmp_path, Settings())[0] == source
    assert (source.read_text(), find_problem(source).time_limit) == ("mine", 9)
    assert [case.read_expected() for case in find_cases(source)] == [b"edited\n", b"5\n", b"10\n"]


def test_a_users_case_with_a_samples_name_stays(folder):
    folder.write({"test/A_Bobs_Sum/sample-1.in": "mine\n"})
    for _ in range(2):
        source, _ = save_problem(PROBLEM, folder.path, Settings())
        assert sorted(case.read_input() for case in find_cases(source)) == [b"1 2\n", b"2 2\n", b"mine\n"]


def test_two_problems_with_one_title_get_a_source_each(tmp_path):
    other = PROBLEM | {"url": "https://example.com/2/A", "tests": []}
    names = [save_problem(it, tmp_path, Settings())[0].name for it in (PROBLEM, other, other)]
    assert names == ["A_Bobs_Sum.cpp", "A_Bobs_Sum_2.cpp", "A_Bobs_Sum_2.cpp"]


def test_a_source_that_cph_received_from_another_page_is_not_reused(folder):
    theirs = {"name": PROBLEM["name"], "url": "https://example.com/2/A", "tests": []}
    folder.write({"A_Bobs_Sum.cpp": "// mine", ".cph/.A_Bobs_Sum.cpp_0123abcd.prob": json.dumps(theirs)})
    names = [save_problem(it, folder.path, Settings())[0].name for it in (PROBLEM, theirs)]
    assert names == ["A_Bobs_Sum_2.cpp", "A_Bobs_Sum.cpp"]


@pytest.mark.parametrize(
    ("title", "group", "url", "path"),
    [
        ("E2. Cuts", "Codeforces - Round 9", "https://codeforces.com/contest/1850/problem/E2", "codeforces/1850/E2"),
        ("B. Cuts", "Codeforces - Round 9", "https://codeforces.com/problemset/problem/4/B?a=b", "codeforces/4/B"),
        ("Ex - Cuts", "AtCoder - ABC 300", "https://atcoder.jp/contests/abc300/tasks/abc300_h", "atcoder/abc300/Ex"),
        ("A Long Way", "CSES - Problem Set", "https://cses.fi/problemset/task/1068", "cses/Problem_Set/A_Long_Way"),
        ("Cuts", "", "https://open.kattis.com/problems/cuts", "kattis/practice/Cuts"),
        ("../..", "../.. - NUL", "", "other/NUL_problem/problem"),
    ],
)
def test_path_fields(title, group, url, path):
    assert source_path("{judge}/{contest}/{index}", fields_of(title, group, url), "py").as_posix() == f"{path}.py"


@pytest.mark.parametrize(
    ("pattern", "path"),
    [("{contest}/", "7/A_Sum.cpp"), ("{index}\\main.py", "A/main.py"), ("{contest}.{index}", "7.A.cpp")],
)
def test_path_patterns(pattern, path):
    assert source_path(pattern, fields_of("A. Sum", "", problem("A")["url"]), "cpp").as_posix() == path


@pytest.mark.parametrize("pattern", ["{letter}", "{name", "{name.__class__}", "{}", "../{name}", "/a", "C:{name}"])
def test_a_wrong_pattern_is_refused(pattern):
    with pytest.raises(UsageError, match="whose fields are"):
        source_path(pattern, fields_of("A", "", ""), "cpp")


@pytest.mark.parametrize("pattern", ["", "{contest}/{index}", "{contest}/{index}/main"])
def test_a_contests_problems_find_each_other(tmp_path, pattern):
    settings = Settings(listen_path=pattern)
    sources = {it: save_problem(problem(it), tmp_path, settings)[0] for it in ("B", "A10", "A2")}
    save_problem(problem("C", group="Judge - Round 8"), tmp_path, settings)
    assert contest_of(sources["B"]) == [(f"{it}. Sum", sources[it]) for it in ("A2", "A10", "B")]
    assert contest_of(tmp_path / "mine.cpp") == []


def renamed(folder, old, new):
    (folder.path / new).parent.mkdir(exist_ok=True)
    (folder.path / old).rename(folder.path / new)
    move_cases(folder.path / old, folder.path / new)
    return sorted(case.read_input() for case in find_cases(folder.path / new))


def test_a_renamed_solution_takes_its_own_cases_along(folder):
    cph = json.dumps({"tests": [{"input": "3", "output": ""}]})
    folder.write({"a.py": "", "test/a/1.in": "1", "a_input0.txt": "2", ".cph/.a.py_01.prob": cph, "test/a.in": "all"})
    folder.write({"test/a/problem.json": '{"checker": "test/a/c.py", "interactor": "i.py"}', "ab_input0.txt": "other"})
    assert renamed(folder, "a.py", "old/b.py") == [b"1\n", b"2\n", b"3\n"]
    assert [case.read_input() for case in find_cases(folder.path / "a.py")] == [b"all\n"]
    moved = find_problem(folder.path / "old/b.py")
    assert (moved.checker, moved.interactor) == ("test/b/c.py", "../i.py")


def test_renaming_overwrites_nothing_and_leaves_a_twin_its_cases(folder):
    folder.write({"a.py": "", "a.cpp": "", "test/a/1.in": "1", "test/c/1.in": "kept"})
    assert renamed(folder, "a.py", "b.py") == [b"1\n"] and find_cases(folder.path / "a.cpp")
    with pytest.raises(KyoproError, match="exists already"):
        renamed(folder, "b.py", "c.py")
    assert [(folder.path / f"test/{it}/1.in").read_text() for it in "bc"] == ["1", "kept"]


def test_from_the_page_to_a_verdict(folder):
    port = free_port()
    folder.write({"editor.py": f"import sys; open(sys.argv[1], 'w').write({SUM_PYTHON!r})"})
    editor = f"'{sys.executable}' editor.py"
    process = folder.start("listen", "--port", port, "--dir", "round", "--path", "{index}.py", "--open", editor)
    source = folder.path / "round/A.py"
    try:
        assert "Listening" in process.stderr.readline()
        assert post(port, headers={"Cookie": "unrelated"}) == 200
        assert process.stdout.readline() == f"{source}\n"
        wait_until(lambda: source.read_text() == SUM_PYTHON)
    finally:
        process.terminate()
    assert process.communicate()[1] == ""
    report = folder.report("test", source)
    assert (report["verdict"], report["time_limit"], len(report["cases"])) == ("AC", 1.5, 2)
