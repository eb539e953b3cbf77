"""Written generators are run, and what they print keeps what the samples show."""

import contextlib
import io
import json
import random
import re
import subprocess
import sys

import pytest

from kyopro.formats.generator import generator_text
from kyopro.formats.guessing import guess_format
from kyopro.formats.parsing import parse, words_by_line
from kyopro.formats.traits import is_acyclic, is_connected, is_tree
from support.problems import PROBLEMS, texts
from support.tools import outside_data


def printed(text, seeds, *arguments):
    code, argv, state = compile(text, "gen.py", "exec"), sys.argv, random.getstate()
    try:
        for seed in seeds:
            sys.argv = ["gen.py", str(seed), *arguments]
            with contextlib.redirect_stdout(io.StringIO()) as output, contextlib.redirect_stderr(io.StringIO()):
                exec(code, {})
            yield output.getvalue()
    finally:
        sys.argv = argv
        random.setstate(state)


def inputs_for(written, count=150):
    """Each input as its lines of words, with numbers converted."""
    generated = printed(generator_text(texts(written)).text, range(count))
    return [
        [[int(it) if re.fullmatch(r"-?\d+", it) else it for it in line.split()] for line in text.splitlines()]
        for text in generated
    ]


def check_format(samples, outputs, seeds):
    format_, text = guess_format(samples, outputs), generator_text(samples, outputs).text
    shrunk = re.sub(r"\b(200000|10000|1000|500|17)\b(?= if MAX|,)", "9", text)
    for generated in (*printed(text, range(seeds)), *printed(shrunk, range(1, 6), "max")):
        assert parse(format_, words_by_line(generated)), text


@pytest.mark.parametrize("name", PROBLEMS)
def test_inputs_have_the_format(name):
    check_format(PROBLEMS[name].samples, PROBLEMS[name].outputs, 40)


def test_inputs_have_the_format_of_atcoder_problems():
    for problem in json.loads(outside_data("samples/atcoder.json").read_text("utf-8"))[::3]:
        if guess_format(problem["samples"]):
            check_format(problem["samples"], [], 10)


def edges(rows, first=1):
    return [(row[0] - first, row[1] - first) for row in rows]


def is_simple(rows):
    return len({frozenset(row[:2]) for row in rows if row[0] != row[1]}) == len(rows)


@pytest.mark.parametrize(
    ("written", "holds"),
    [
        ("4/2 4 1 3 | 5/5 1 2 4 3", lambda x: sorted(x[1]) == list(range(1, x[0][0] + 1))),
        ("4/2 0 1 3", lambda x: sorted(x[1]) == list(range(x[0][0]))),
        ("5/1 3 3 8 20 | 4/2 5 7 7", lambda x: x[1] == sorted(x[1])),
        ("5/90 31 9 8 2", lambda x: x[1] == sorted(set(x[1]), reverse=True)),
        ("4/10 3 7 25 | 3/6 40 1", lambda x: len(set(x[1])) == x[0][0]),
        ("9 4/8 3 7 1 | 5 3/2 5 1", lambda x: len(set(x[1])) == x[0][1] and max(x[1]) <= x[0][0]),
        ("4 9/8 3 7 1 | 3 5/2 5 1", lambda x: len(set(x[1])) == x[0][0] and max(x[1]) <= x[0][1]),
        ("5/3 1 4 1 5 | 3/3 3 1", lambda x: set(x[1]) <= set(range(1, x[0][0] + 1))),
        ("5/3 0 4 0 4 | 3/2 2 1", lambda x: set(x[1]) <= set(range(x[0][0]))),
        ("7/1 0 0 1 1 0 1", lambda x: set(x[1]) <= {0, 1}),
        ("7/1 -1 -1 1 1 -1 1", lambda x: set(x[1]) <= {-1, 1}),
        ("5 2/9 9 4 30 1", lambda x: 1 <= x[0][1] <= x[0][0]),
        ("5/1 1 2 2 | 4/1 2 1", lambda x: all(1 <= p <= v for v, p in enumerate(x[1], 1))),
        ("5/-1 1 1 2 2", lambda x: x[1][0] == -1 and all(1 <= p <= v for v, p in enumerate(x[1][1:], 1))),
        ("5/1 2/3 1/3 4/5 3", lambda x: is_tree(x[0][0], edges(x[1:]))),
        ("4/0 1 7/2 1 90/3 1 7", lambda x: is_tree(x[0][0], edges(x[1:], 0))),
        ("4 4/1 2/2 3/3 1/4 1 | 3 2/2 1/2 3", lambda x: is_simple(x[1:]) and is_connected(x[0][0], edges(x[1:]))),
        ("6 3/1 2/2 3/5 6", lambda x: is_simple(x[1:]) and all(1 <= u < v <= x[0][0] for u, v in x[1:])),
        ("4 5/4 2/4 1/2 3/1 3/4 3", lambda x: is_acyclic(edges(x[1:]))),
        (PROBLEMS["ranges"].written, lambda x: all(1 <= a <= b <= x[0][0] for a, b in x[2:])),
        ("abcab/3/1 3/2 2/4 5", lambda x: all(1 <= a <= b <= len(x[0][0]) for a, b in x[2:])),
        ("3/1 10/20 20/5 70", lambda x: all(a <= b for a, b in x[1:])),
        ("4/0 0/-3 2/0 2/5 -1", lambda x: len(set(map(tuple, x[1:]))) == x[0][0]),
        ("4 5 4/1 1/4 2/1 5/3 2", lambda x: all(a <= x[0][0] and b <= x[0][1] for a, b in x[1:])),
        (PROBLEMS["queries"].written, lambda x: all(len(q) == [3, 2, 4][q[0] - 1] and q[1] <= x[0][0] for q in x[2:])),
        (PROBLEMS["tagged rows"].written, lambda x: all(q[0] == 1 or q[1] <= q[2] <= x[0][0] for q in x[2:])),
        ("5/RGBBR | 2/GG", lambda x: len(x[1][0]) == x[0][0] and set(x[1][0]) <= set("RGB")),
        ("abc/abd | x/y", lambda x: len(x[0][0]) == len(x[1][0])),
        (PROBLEMS["maze"].written, lambda x: sorted(str(x).count(it) for it in "SG") == [1, 1]),
        ("4/ann/bob/carl/di", lambda x: len({word for (word,) in x[1:]}) == x[0][0]),
        ("3/0 4 9/4 0 2/9 2 0 | 2/0 1/1 0", lambda x: x[1:] == [list(column) for column in zip(*x[1:], strict=True)]),
        ("5 998244353 | 3 1000000007", lambda x: x[0][1] in (998244353, 1000000007)),
    ],
)
def test_property_is_kept(written, holds):
    inputs = inputs_for(written)
    assert [lines for lines in inputs if not holds(lines)] == []
    assert len(set(map(str, inputs))) > 20


def test_values_are_small_and_edge_cases_are_frequent():
    arrays = [lines[1] for lines in inputs_for("5/300 1 4 1 1000000000 | 2/7 7", 300)]
    assert max(map(max, arrays)) == 10
    for is_edge_case in (lambda a: len(a) == 1, lambda a: len(a) > 2 and len(set(a)) == 1, lambda a: a == sorted(a)):
        assert sum(map(is_edge_case, arrays)) >= 15


@pytest.mark.parametrize(
    ("language", "solution"),
    [
        ("cpp", "void solve() { int len; cin >> len; vector<int> cost(len); for (auto& x : cost) cin >> x; }\n"
                "int main() { int tests; cin >> tests; while (tests--) solve(); }"),
        ("c", 'int main() { scanf("%d", &tests); while (tests--) { scanf("%d", &len); '
              'for (;;) scanf("%d", &cost[i]); } }'),
        ("python", "tests = int(input())\nfor _ in range(tests):\n len = 0\n length = int(input())\n"
                   " cost = list(map(int, input().split()))\n"),
    ],
)  # fmt: skip
def test_names_come_from_the_solution(language, solution):
    problem = PROBLEMS["tests of arrays"]
    text = generator_text(problem.samples, problem.outputs, solution, language).text
    size = "length" if language == "python" else "n"
    assert f"cost = array({size}, 1, MAX_COST)" in text and "range(tests)" in text


def run(folder, text, *arguments):
    (folder / "gen.py").write_text(text)
    return subprocess.run([sys.executable, "-I", "gen.py", *arguments], cwd=folder, capture_output=True, text=True)


def test_largest_input_says_its_shape_and_bounds(tmp_path):
    text = generator_text(PROBLEMS["tree"].samples).text
    assert "guess" in text.splitlines()[0]
    done = run(tmp_path, text, "3", "max")
    assert done.stderr == "shape: star (3 of 3)\nbounds: n = 200000\n"
    size, *ends = done.stdout.split()
    assert size == "200000" and max(ends.count(end) for end in ends[:2]) == 199999


def test_skeleton_says_so_and_works_once_edited(tmp_path):
    text, is_skeleton = generator_text(["the quick brown fox\n", "hello there\n"])
    done = run(tmp_path, text, "1")
    assert is_skeleton and (done.returncode, done.stdout) == (1, "") and "skeleton" in done.stderr
    assert run(tmp_path, re.sub(r"sys\.exit.*", "", text), "1").stdout.count("\n") == 2
