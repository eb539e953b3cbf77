"""Written generators are run, and what they print keeps the constraints."""

import contextlib
import io
import json
import random
import re
import subprocess
import sys

import pytest

from kyopro.formats.checksums import is_unedited
from kyopro.formats.expressions import leaves
from kyopro.formats.from_samples import completed, constraints_from_samples
from kyopro.formats.generator.writing import generator_text
from kyopro.formats.notation import constraints_text, read_constraints
from kyopro.formats.properties import is_balanced, is_tree
from kyopro.formats.validation import ParsedInput, first_violation
from support.problems import PROBLEMS, texts
from support.tools import outside_data

# ` / ` ends a line. The bounds are modest, so that the largest inputs are quick to check.
CONSTRAINTS = [
    "input n, k / 1 <= n <= 100 / 1 <= k <= n^3",
    "input n, m / 2 <= n <= m <= 300",
    "input a, b, c / 1 <= a < b < c <= 1e18 / a + b + c <= 1e18",
    "input n / 3 <= n <= 199 / n % 2 = 1",
    "input n, k / 1 <= k <= n <= 500 / n % k = 0",
    "input x, y / 100 <= x <= 999 / -1e9 <= y <= -50 / x != 100",
    "input h, w, a[h][w] / 1 <= h, w <= 300 / h*w <= 300 / abs(a) <= 1e9",
    "input n, k, a[n], q, (l, r)[q] / 1 <= n, q <= 99 / 1 <= k <= min(9, n) / a = 5 / 1 <= l, r <= n / r-l+1 >= k",
    "input n, q, (l, r)[q] / 1 <= n <= 20 / 1 <= q <= min(99, n*(n+1)/2) / 1 <= l <= r <= n / distinct(l, r)",
    "input n, m, x[m] / 1 <= m <= n <= 99 / 1 <= x <= n / ascending(x) / distinct(x)",
    "input n, x[n] / 1 <= n <= 99 / 1 <= x <= 50 / descending(x) / distinct(x)",
    "input k, cold[k], hot[k] / 1 <= k <= 99 / 1 <= hot < cold <= 1e9",
    "input n, p[n] / 2 <= n <= 99 / 1 <= p <= n / p != index(p)",
    "input n, p[n-1] / 2 <= n <= 99 / 1 <= p <= index(p)",
    "input n, p[n] / 1 <= n <= 99 / parents(p, 0..n-1) / -1 <= p",
    "input n, p[2*n] / 1 <= n <= 99 / permutation(p, 0..2*n-1)",
    "input n, s, a[n] / 1 <= n <= 99 / 1 <= s <= 1000 / 1 <= a <= 20 / sum(a) = s",
    "input n, a[n], k / 1 <= n <= 99 / 0 <= a <= 1e9 / 1 <= k <= sum(a) <= 1e9",
    "input n, (k, a[k])[n] / 1 <= n, k <= 300 / sum(k) <= 300 / 1 <= a <= 1e9 / all_distinct(a)",
    "input n, (k; (x, y)[k])[n] / 1 <= n, k <= 9 / 0 <= x, y <= 3 / distinct(x, y)",
    "tests t / input n, a[n] / 1 <= t <= 50 / 2 <= n <= 200 / total(n) <= 400 / 1 <= a <= n",
    "tests t / input n, m, a[n][m] / 1 <= t <= 50 / 1 <= n, m <= 99 / total(n*m) <= 500 / 0 <= a <= 1",
    "tests t / input n, a[n][n] / 1 <= t <= 50 / 1 <= n <= 99 / total(n^2) <= 900 / 0 <= a <= 9 / symmetric(a)",
    "tests t / input n, q / 1 <= t <= 50 / 1 <= n, q <= 99 / total(n) + total(q) <= 150",
    'tests t / input s:s; k / 1 <= t <= 9 / total(len(s)) <= 99 / 1 <= k <= len(s)*(len(s)+1)/2 / letters(s, "a-z")',
    'input s:s; t:s / 1 <= len(t) <= len(s) <= 99 / s != t / letters(s, t, "ab")',
    'input n, s[n]:s / 1 <= n <= 99 / 1 <= len(s) <= 99 / sum(len(s)) <= 300 / distinct(s) / letters(s, "a-z")',
    'input h, w, s[h]:s / 1 <= h, w <= 20 / len(s) = w / letters(s, ".#SG") / once(s, "S", "G") / some(s, "#")',
    'input s:s / len(s) <= 99 / letters(s, "0-9") / no_leading_zero(s)',
    'input n, (c:c, x)[n] / 1 <= n <= 99 / letters(c, "+-") / one_of(x, 1, 5, 50) / x <= n',
    "input n, (x:f, y:f)[n] / 1 <= n <= 99 / 0 < x < y <= 1.5 / decimals(x, y, 2) / distinct(x, y)",
    "input n, (u, v, w)[n-1] / 2 <= n <= 99 / 1 <= u < v <= n / tree(u, v, 1..n) / 1 <= w <= 9",
    "input n, k, (u, v)[n*k-1] / 1 <= n, k / n*k <= 99 / tree(u, v, 1..n*k)",
    "input n, m, (u, v)[m] / 1 <= n <= 99 / 0 <= m <= 200 / 1 <= u, v <= n / simple(u, v)",
    "input n, m, (u, v)[m] / 2 <= n <= 99 / m <= 50 / connected(u, v, 0..n-1) / simple(u, v) / u > v",
    "input n, m, (u, v)[m] / 1 <= n, m <= 99 / connected(u, v, 1..n) / u != v",
    "input n, m, (u, v)[m] / 2 <= n, m <= 99 / 1 <= u, v <= n / acyclic(u, v) / distinct(u, v)",
    "input n, m, (u, v)[m] / 2 <= n <= 9 / 1 <= m <= n*(n-1) / 1 <= u, v <= n / u != v / distinct(u, v)",
    "input n, q, (op = 1 a, b | 2 a, b | 3 a)[q] / 1 <= n, q <= 99 / 1 <= a, b <= n / a < b if op = 2 / some(op, 3)",
    "input n, q, (t, a, b)[q] / 1 <= n, q <= 99 / 0 <= t <= 1 / 1 <= a <= n / a <= b <= n if t = 1 / abs(b) <= 500",
    'input q, (op = add k, x[k] | "?" s:s)[q] / 1 <= q, k <= 9 / 1 <= x <= 9 / len(s) <= 3 / letters(s, "ab")',
    "input n, b[n], x / 1 <= n <= 99 / 1 <= b < x <= 1e5 / ascending(b) / distinct(b)",
    "input n, b[n], x / 0 <= n <= 9 / 1 <= b <= 99 / 1 <= x <= 99 / x != b",
    "input n, (x, w)[n] / 1 <= n <= 99 / 1 <= x, w <= 99 / distinct(x) / distinct(x, w)",
    "input n, m, l[m], r[m] / 2 <= n <= 20 / 1 <= m <= 99 / 1 <= l < r <= n / simple(l, r)",
    "input n, x[n], y[n] / 1 <= n <= 99 / 1 <= x, y <= 12 / distinct(x, y)",
    "input n, k, a[k] / 1 <= k <= n <= 99 / 1 <= a <= n / ascending(a) / distinct(a) / some(a, 1)",
    "input n, k, a[k] / 2 <= k <= n <= 99 / 0 <= a <= 200 / ascending(a) / distinct(a) / first(a, 1) / last(a, n)",
    "input n, p[n] / 1 <= n <= 99 / permutation(p, 1..n) / first(p, 1) / last(p, n)",
    "input h, w, a[h][w] / 2 <= h, w <= 20 / 0 <= a <= 9 / first(a, 0) / last(a, 0)",
    'input h, w, s[h]:s / 1 <= h, w <= 20 / len(s) = w / letters(s, ".#") / first(s, ".") / last(s, ".")',
    'input s:s / len(s) <= 99 / letters(s, "01") / first(s, "1")',
    "input n, z[n] / 1 <= n <= 99 / 1 <= z <= 99 / sum(z) <= 500 / sum(z) % 2 = 1",
    "input r:f / 0 < r < 1 / decimals(r, 18)",
    "input n, p, a[n] / 1 <= n <= 20 / 1 <= p, a <= 1e18 / n < p / prime(p, a)",
    "input n, a[n] / 1 <= n <= 99 / 1 <= a <= 2 / neighbours_differ(a)",
    "input n, m, c[n] / 1 <= n, m <= 99 / covers(c, 1..m)",
    'input n, s:s, t:s / 1 <= n <= 99 / len(s) = n / len(t) <= 9 / letters(t, "ab") / balanced(s) / palindrome(t)',
    'input n, s[n]:s / 1 <= n <= 9 / len(s) <= 20 / letters(s, "RGB") / neighbours_differ(s)',
    "input h, w, a[h][w] / 0 <= h, w <= 9 / 0 <= a <= 1e9 / some(a, 7) / once(a, 0, 1) / first(a, 2)",
    'input h, w, s[h][w]:c / 1 <= h, w <= 9 / letters(s, ".#S") / once(s, "S") / some(s, "#")',
    'input h, w, s[h]:s / 1 <= h, w <= 9 / len(s) = w / letters(s, ".#S") / once(s, "S") / first(s, ".")',
    'input n, s[n]:s / 1 <= n <= 20 / letters(s, "01") / symmetric(s)',
    "input n, a[n] / 1 <= n <= 99 / -1 <= a <= n / once(a, -1) / some(a, 3) / some(a, 5) / last(a, 2)",
    "input n, a[n] / 1 <= n <= 99 / 0 <= a <= 1e9 / first(a, 0) / last(a, 0)",
    "input n, p[n] / 1 <= n <= 99 / permutation(p, 1..n) / first(p, 3)",
    "input n, a[n] / 1 <= n <= 20 / 1 <= a <= 30 / ascending(a) / neighbours_differ(a)",
    "input q, (op = 1 x | 2 | 3)[q] / 1 <= q, x <= 9 / once(op, 2) / last(op, 3)",
    "input in, max, i, size[in], j[in] / 1 <= in, max, i <= 9 / 1 <= size <= j <= max",
]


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


def written_for(written):
    return generator_text(constraints_from_samples(texts(written))).text


def inputs_for(written, count=60):
    """Each input as its lines of words, with numbers converted."""
    return [
        [[int(it) if re.fullmatch(r"-?\d+", it) else it for it in line.split()] for line in text.splitlines()]
        for text in printed(written_for(written), range(count))
    ]


def read(text):
    return read_constraints(text.replace(" / ", "\n"))


def largest_inputs(text):
    return printed(text, range(1, len(json.loads(re.search(r"SHAPES = (.*)", text)[1])) + 1), "max")


def check_inputs(constraints, seeds):
    text, unkept = generator_text(constraints)
    assert unkept == ()
    small = list(printed(text, range(seeds)))
    for generated in (*small, *largest_inputs(text)):
        assert first_violation(constraints, generated) is None, text
    assert max(len(it.split()) for it in small) < 500


def check_guess(samples, outputs, seeds):
    guessed = constraints_from_samples(samples, outputs)
    text = constraints_text(guessed)
    assert [first_violation(read(text), sample) for sample in samples] == [None] * len(samples), text
    text = re.sub(r"<= (2\*10\^5|10\^4|1000|500|50)\b", "<= 12", text).replace("<= 17 ", "<= 4 ")
    check_inputs(read(text), seeds)


@pytest.mark.parametrize("text", CONSTRAINTS)
def test_inputs_keep_the_constraints(text):
    check_inputs(read(text), 40)


@pytest.mark.parametrize(
    "text",
    [
        "input n, a[n][n] / n <= 9 / symmetric(a)",
        "input n, s[n]:s / n <= 9 / symmetric(s)",
        "input n, a[n][n] / n <= 9 / once(a, -1, 0) / first(a, 0)",
        'input h, s[h]:s / h <= 9 / once(s, "S") / some(s, "#")',
    ],
)
def test_missing_bounds_are_guessed_to_suit_the_rules(text):
    check_inputs(completed(read(text), [], [], ""), 10)


@pytest.mark.parametrize("name", PROBLEMS)
def test_samples_and_inputs_keep_the_guesses(name):
    check_guess(PROBLEMS[name].samples, PROBLEMS[name].outputs, 15)


@pytest.mark.slow
def test_guesses_for_atcoder_problems():
    for problem in json.loads(outside_data("samples/atcoder.json").read_text("utf-8"))[::8]:
        if constraints_from_samples(problem["samples"]).format:
            check_guess(problem["samples"], [], 5)


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("tests t / input n, a[n] / t <= 50 / 1 <= n / total(n) <= 400 / a = 9", [{"n": 400}, {"t": 50, "n": 8}]),
        ("tests t / input n / t <= 50 / 1 <= n <= 100 / total(n) <= 200", [{"t": 2, "n": 100}]),
        ("input h, w, a[h][w] / 1 <= h, w / h*w <= 400 / a = 0", [{"h": 400}, {"w": 400}, {"h": 20, "w": 20}]),
        ("input n, (k, a[k])[n] / 1 <= n, k / sum(k) <= 400 / a = 0", [{"n": 400}, {"k": 400}]),
        ("input n, q, (l, r)[q] / 1 <= n, q <= 99 / 1 <= l <= r <= n", [{"q": 99, "l": 1, "r": 99}]),
        ("tests t / input n; s:s / t <= 9 / 3 <= n <= 400 / len(s) = n / total(n) <= 400", [{"n": 400}]),
        ("input n, a[n] / 1 <= n <= 99 / abs(a) <= 1e9", [{"n": 99, "a": 10**9}, {"a": -(10**9)}]),
    ],
)  # fmt: skip
def test_largest_inputs_reach_the_bounds(text, wanted):
    constraints = read(text)
    inputs = [ParsedInput(constraints.format.value, it) for it in largest_inputs(generator_text(constraints).text)]
    for values in wanted:
        assert any(all(set(leaves(it.values[name])) == {values[name]} for name in values) for it in inputs), values


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        ("input n, a[n][n], b[n][n] / 1 <= n <= 5 / 1 <= a, b <= 9", "a < b"),
        ("input q, (op = 1 k, x[k] | 2)[q] / 1 <= q, k, x <= 9", "5 <= sum(x) if op = 1"),
        ('input s:s / len(s) <= 9 / first(s, "a")', "palindrome(s)"),
        ("input n, s[n]:s / 1 <= n <= 5 / len(s) <= 9", 'some(s, "ab")'),
        ('input n, s[n]:s / 1 <= n <= 5 / letters(s, "01") / symmetric(s)', "palindrome(s)"),
    ],
)
def test_a_rule_that_cannot_be_kept_is_named(text, rule):
    written, unkept = generator_text(read(f"{text} / {rule}"))
    assert len(unkept) == 1 and f"# This generator does not keep: {rule}\n" in written
    assert len(set(printed(written, range(5)))) > 1


def test_an_edit_is_told_from_other_line_ends():
    text = written_for("2/1 5")
    assert is_unedited(text) and is_unedited(text.replace("\n", "\r\n"))
    assert not is_unedited(text.replace("SMALL_SIZE = 8", "SMALL_SIZE = 9"))


def forms_tree(lines, first):
    return is_tree(range(first, first + lines[0][0]), [row[:2] for row in lines[1:]])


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
        ("5/1 2/3 1/3 4/5 3", lambda x: forms_tree(x, 1)),
        ("4/0 1 7/2 1 90/3 1 7", lambda x: forms_tree(x, 0)),
        ("4 4/1 2/2 3/3 1/4 1 | 3 2/2 1/2 3", lambda x: is_simple(x[1:]) and len(x) >= x[0][0]),
        ("6 3/1 2/2 3/5 6", lambda x: is_simple(x[1:]) and all(1 <= u < v <= x[0][0] for u, v in x[1:])),
        ("4 5/4 2/4 1/2 3/1 3/4 3", lambda x: not any([v, u] in x[1:] for u, v in x[1:])),
        (PROBLEMS["ranges"].written, lambda x: all(1 <= a <= b <= x[0][0] for a, b in x[2:])),
        ("abcab/3/1 3/2 2/4 5", lambda x: all(1 <= a <= b <= len(x[0][0]) for a, b in x[2:])),
        ("3/1 10/20 20/5 70", lambda x: all(a <= b for a, b in x[1:])),
        ("4/0 0/-3 2/0 2/5 -1", lambda x: len(set(map(tuple, x[1:]))) == x[0][0]),
        ("4 5 4/1 1/4 2/1 5/3 2", lambda x: all(a <= x[0][0] and b <= x[0][1] for a, b in x[1:])),
        (PROBLEMS["queries"].written, lambda x: all(len(q) == [3, 2, 4][q[0] - 1] and q[1] <= x[0][0] for q in x[2:])),
        (PROBLEMS["tagged rows"].written, lambda x: all(q[0] == 1 or q[1] <= q[2] <= x[0][0] for q in x[2:])),
        ("5/RGBBR | 2/GG", lambda x: len(x[1][0]) == x[0][0] and set(x[1][0]) <= set("RGB")),
        ("4/()() | 6/(())() | 2/()", lambda x: is_balanced(x[1][0])),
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
    assert len(set(map(str, inputs))) > 10


def test_values_are_small_and_edge_cases_are_frequent():
    arrays = [lines[1] for lines in inputs_for("5/300 1 4 1 1000000000 | 1/7", 300)]
    assert max(map(max, arrays)) == 10
    for is_edge_case in (lambda a: len(a) == 1, lambda a: len(a) > 2 and len(set(a)) == 1, lambda a: a == sorted(a)):
        assert sum(map(is_edge_case, arrays)) >= 15


def test_a_vertex_is_not_taken_for_a_type_of_query():
    assert max(row[0] for lines in inputs_for("6 4/1 5/2 3/1 6/2 1") for row in lines[1:]) > 4


def run(folder, text, *arguments):
    (folder / "gen.py").write_text(text)
    return subprocess.run([sys.executable, "-I", "gen.py", *arguments], cwd=folder, capture_output=True, text=True)


def test_largest_input_says_its_shape_and_bounds(tmp_path):
    done = run(tmp_path, written_for(PROBLEMS["tree"].written), "3", "max")
    assert done.stderr == "shape: star (3 of 3)\nbounds: n <= 200000, a <= 200000, b <= 200000\n"
    size, *ends = done.stdout.split()
    assert size == "200000" and max(ends.count(end) for end in ends[:2]) == 199999


def test_skeleton_says_so_and_works_once_edited(tmp_path):
    text = written_for("the quick brown fox | hello there")
    done = run(tmp_path, text, "1")
    assert (done.returncode, done.stdout) == (1, "") and "skeleton" in done.stderr
    assert run(tmp_path, re.sub(r"sys\.exit.*", "", text), "1").stdout.count("\n") == 2
