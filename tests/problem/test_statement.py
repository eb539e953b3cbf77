"""`kyopro statement` and its command in the editor: what is saved, and what is refused."""

import json
from pathlib import Path

import pytest

from support.contest_folder import ContestFolder
from support.lsp_client import RICH, Client
from support.statements import codeforces_page
from support.tools import run_script

DESCRIBED = r"""
The first line contains one integer $n$ ($1 \le n \le 2 \cdot 10^5$).
The second line contains $n$ integers $a_1, a_2, \ldots, a_n$ ($1 \le a_i \le 10^9$).
"""
OUTPUT = r"Print the mean. It is correct if its absolute or relative error does not exceed $10^{-6}$."
PAGE = codeforces_page(DESCRIBED, ["3/5 1 5"], output=OUTPUT)


@pytest.fixture
def problem(tmp_path):
    folder = ContestFolder(tmp_path)
    folder.write({"b.py": "", "test/b/sample-1.in": "3\n5 1 5\n", "test/b/sample-1.out": "0\n", "page.html": PAGE})
    return folder


def saved_lines(folder):
    return [" ".join(line.split()) for line in (folder.path / "test/b/constraints.txt").read_text().splitlines()]


def test_a_saved_page_gives_the_constraints_file(problem):
    status, output, _ = problem.run("statement", "b.py", "page.html", "--json")
    result = json.loads(output)
    assert (status, result["tolerance"], result["modulus"], result["unread"]) == (0, 1e-6, None, [])
    assert (result["several_answers"], result["ignore_case"]) == (False, False)
    assert Path(result["path"]) == Path("test/b/constraints.txt")
    assert {"input a[n] # statement", "1 <= n <= 2*10^5 # statement"} <= set(saved_lines(problem))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_page_on_standard_input(problem, encoding):
    done = run_script("kyopro", "statement", "b.py", "-", stdin=PAGE.encode(encoding), cwd=problem.path)
    assert b"1 <= a <= 10^9" in done.stdout and b"read the format and 2 rules" in done.stderr


@pytest.mark.parametrize(
    ("page", "reason"),
    [
        ("int main() {}", "no statement"),
        ("", "no statement"),
        (codeforces_page(DESCRIBED, ["2/7 7"]), "its samples differ"),
        (codeforces_page(DESCRIBED, ["3/5 1 5"], title="B2. Lanterns (hard version)"), "it is 'B2. Lanterns (hard"),
        (codeforces_page("The only line contains two integers $x$ and $y$.", []), "fits this problem's samples"),
    ],
    ids=["code", "empty", "samples", "title", "fragment"],
)
def test_the_wrong_text_changes_nothing(problem, page, reason):
    problem.write({"page.html": page, "test/b/problem.json": '{"name": "B1. Lanterns (easy version)"}'})
    if "B2" not in page:
        problem.write({"test/b/problem.json": '{"name": "B. Lanterns"}'})
    before = problem.files()
    status, _, messages = problem.run("statement", "b.py", "page.html")
    assert status == 1 and reason in messages and problem.files() == before


def test_the_problem_is_picked_from_a_whole_contest(problem):
    other = codeforces_page(r"The only line contains an integer $k$ ($1 \le k \le 9$).", ["4"], title="A. Kites")
    problem.write({"page.html": other + PAGE})
    assert problem.run("statement", "b.py", "page.html")[0] == 0
    assert "input a[n] # statement" in saved_lines(problem)


def test_an_edited_file_is_kept_and_an_unchanged_one_is_not(problem):
    for _ in range(2):
        assert json.loads(problem.run("statement", "b.py", "page.html", "--json")[1])["backup"] is None
    path = problem.path / "test/b/constraints.txt"
    path.write_text(edited := path.read_text().replace("10^9", "10^8"))
    assert "the earlier file is now constraints-old-1.txt" in problem.run("statement", "b.py", "page.html")[2]
    assert path.with_name("constraints-old-1.txt").read_text() == edited != path.read_text()


def test_a_rule_that_a_sample_breaks_is_dropped_and_reported(problem):
    problem.write({"page.html": codeforces_page(DESCRIBED + "All $a_i$ are distinct.", ["3/5 1 5"])})
    result = json.loads(problem.run("statement", "b.py", "page.html", "--json")[1])
    assert result["dropped"] == ["sample 1, line 2: a = 5 breaks `distinct(a)`"]
    assert result["unread"] == ["All a_i are distinct."]


def test_the_summary_names_a_rule_that_the_generator_cannot_keep(problem):
    described = r"""
    The first line contains one integer $n$ ($1 \le n \le 9$).
    Each of the next $n$ lines contains $n$ integers $a_{i,j}$ ($0 \le a_{i,j} \le 9$).
    The sum of $a_{i,j}$ is at least $5$.
    """
    problem.write({"c.py": "", "page.html": codeforces_page(described, ["2/1 2/3 4"])})
    assert "the generator cannot keep 5 <= sum(a)" in problem.run("statement", "c.py", "page.html")[2]


def test_a_format_that_is_not_understood_is_guessed_from_the_samples(problem):
    problem.write({"page.html": codeforces_page("See the picture.", ["3/5 1 5"], output=OUTPUT)})
    assert "format was not understood" in problem.run("statement", "b.py", "page.html")[2]
    assert {"unread: See the picture.", "tolerance 1e-06 # statement"} <= set(saved_lines(problem))
    problem.run("constraints", "b.py")
    assert {"input a[n] # guess", "unread: See the picture."} <= set(saved_lines(problem))


def test_the_users_own_rules_stay_and_the_generator_follows(problem):
    problem.run("new", "gen", "b.py")
    assert json.loads(problem.run("statement", "b.py", "page.html", "--json")[1])["backup"] is None
    assert "10**9" in (problem.path / "test/b/gen.py").read_text()
    with open(problem.path / "test/b/constraints.txt", "a") as file:
        file.write("n % 2 = 1\n")
    problem.run("statement", "b.py", "page.html")
    assert "n%2 = 1" in saved_lines(problem)


def test_the_command_in_an_editor(problem, monkeypatch):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "WSL_DISTRO_NAME"):
        monkeypatch.delenv(name, raising=False)
    with Client(problem.path, capabilities=RICH | {"experimental": {"kyopro": {"results": True}}}) as client:
        uri = client.open("b.py", "")
        assert client.execute("kyopro.statement", uri) == {"needs_text": True}
        assert client.execute("kyopro.statement", uri, "print(1)") is None
        assert "no statement" in client.params_of("window/showMessage")[-1]["message"]
        result = client.execute("kyopro.statement", uri, "<div>coloured text</div>", PAGE)
        assert (result["tolerance"], result["summary"]) == (1e-6, "read the format and 2 rules")
