import contextlib
import http.client
import json
import queue
import socket
import sys

import psutil
import pytest
from hypothesis import given
from hypothesis import strategies as st

from kyopro.judge.cases import add_case, find_cases, find_problem
from kyopro.library.templates import template_text
from kyopro.receive.listener import Listener
from kyopro.receive.saving import safe_stem, save_problem
from kyopro.settings import Settings
from support.contest_folder import SUM_PYTHON, ContestFolder
from support.terminal import wait_until

PROBLEM = {
    "name": "A. Bob's Sum",
    "group": "Round 1",
    "url": "https://example.com/1/A",
    "memoryLimit": 256,
    "timeLimit": 1500,
    "tests": [{"input": "1 2\n", "output": "3\n"}, {"input": "2 2\n", "output": "4\n"}],
    "input": {"type": "stdin"},
    "output": {"type": "stdout"},
    "batch": {"id": "1", "size": 1},
}


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


def post(port, body=PROBLEM, headers=None, host="127.0.0.1"):
    connection = http.client.HTTPConnection(host, port, timeout=20)
    data = body if isinstance(body, bytes) else json.dumps(body).encode()
    connection.request("POST", "/", data, {"Content-Type": "application/json", **(headers or {})})
    with connection.getresponse() as response:
        return response.status


def start_listener(path, port):
    events = queue.SimpleQueue()
    listener = Listener(path, Settings(listen_port=port), events.put, events.put, events.put)
    listener.start()
    return listener, lambda: events.get(timeout=20)


@pytest.fixture
def folder(tmp_path):
    return ContestFolder(tmp_path)


@pytest.fixture
def listening(tmp_path):
    listener, next_event = start_listener(tmp_path, free_port())
    assert next_event() is True
    yield listener, next_event
    listener.stop()


def test_a_contest_arrives_in_order(listening):
    listener, next_event = listening
    for letter, origin in zip("AB", ("chrome-extension://abc", "moz-extension://abc"), strict=True):
        assert (
            post(listener.port, PROBLEM | {"name": letter, "url": f"https://e.com/{letter}"}, {"Origin": origin}) == 200
        )
    sources = [next_event(), next_event()]
    assert [source.name for source in sources] == ["A.cpp", "B.cpp"]
    assert sources[0].read_text() == template_text(Settings(), "cpp")
    assert [case.read_expected() for case in find_cases(sources[1])] == [b"3\n", b"4\n"]
    assert find_problem(sources[1])[:4] == ("B", "https://e.com/B", 1.5, 256)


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
    assert next_event() is False
    first.stop()
    assert next_event() is True
    post(first.port)
    assert next_event().parent.name == "second"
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
    source = save_problem(PROBLEM, tmp_path, Settings())
    cases = tmp_path / "test" / source.stem
    source.write_text("mine")
    (cases / "sample-1.out").write_text("edited\n")
    (cases / "problem.json").write_text((cases / "problem.json").read_text().replace("1.5", "9"))
    add_case(source, b"5 5\n", b"10\n")
    corrected = PROBLEM | {"tests": [PROBLEM["tests"][0], {"input": "2 3\n", "output": "5\n"}]}
    assert save_problem(corrected, tmp_path, Settings()) == source
    assert (source.read_text(), find_problem(source).time_limit) == ("mine", 9)
    assert [case.read_expected() for case in find_cases(source)] == [b"edited\n", b"5\n", b"10\n"]


def test_a_users_case_with_a_samples_name_stays(folder):
    folder.write({"test/A_Bobs_Sum/sample-1.in": "mine\n"})
    for _ in range(2):
        source = save_problem(PROBLEM, folder.path, Settings())
        assert sorted(case.read_input() for case in find_cases(source)) == [b"1 2\n", b"2 2\n", b"mine\n"]


def test_two_problems_with_one_title_get_a_source_each(tmp_path):
    other = PROBLEM | {"url": "https://example.com/2/A", "tests": []}
    names = [save_problem(problem, tmp_path, Settings()).name for problem in (PROBLEM, other, other)]
    assert names == ["A_Bobs_Sum.cpp", "A_Bobs_Sum_2.cpp", "A_Bobs_Sum_2.cpp"]


def test_from_the_page_to_a_verdict(folder):
    port = free_port()
    folder.write({"editor.py": f"import sys; open(sys.argv[1], 'w').write({SUM_PYTHON!r})"})
    editor = f"'{sys.executable}' editor.py"
    process = folder.start("listen", "--port", port, "--dir", "round", "--extension", "py", "--open", editor)
    source = folder.path / "round/A_Bobs_Sum.py"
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
