"""The notation of the constraints file, and checking inputs against it."""

import random
import re
from pathlib import Path

import pytest

from kyopro.base.errors import KyoproError
from kyopro.formats.constraints import Source
from kyopro.formats.notation import constraints_text, read_constraints
from kyopro.formats.validation import first_violation

# Each row has the constraints, a valid input, an invalid one, and the line to blame. A slash ends a line.
CASES = [
    ("input n, a[n] / 1 <= a <= 1e9", "2/1 1000000000", "2/1 1000000001", 2),
    ("input n, a[n]", "0", "3//1 2", 3),
    ("input n", "1", "1/2", 2),
    ("input n", "-1", "x", 1),
    ("input n q / input (l r)[q] / 1 <= l <= r <= n", "3 2/1 3/2 2", "3 2/1 3/3 2", 3),
    ("input h, w, a[h][w] / h*w <= 4 / abs(a) < 2", "2 2/1 0/0 -1", "2 2/1 0/0 -2", 3),
    ("tests t / input n / total(n) <= 5 / t <= 2", "2/2/3", "2/3/3", 1),
    ("tests t / input n, a[n] / sum(a) = n", "2/1/1/2/0 2", "2/1/1/2/1 2", 4),
    ("input n, (k, a[k])[n] / distinct(a)", "2/2 1 2/1 1", "2/1 1/2 2 2", 3),
    ("input n, (k; a[k])[n] / all_distinct(a)", "2/1/1/1/2", "2/1/1/1/1", 5),
    ('input h, w, s[h]:s / len(s) = w / letters(s, ".#a-c") # guess', "2 2/.#/ab", "2 2/.#/ad", 3),
    ('input h, s[h]:s / once(s, "S")', "2/.S/..", "2/.S/S.", 2),
    ("input s:s / input a[len(s)] / no_leading_zero(s)", "10/1 2", "01/1 2", 1),
    ('input n, (s[n]:s) / one_of(s, "ab", "c")', "2/ab c", "2/ab d", 2),
    ("input q, (op = 1 a, b | 2 a, b | 3)[q] / a < b if op = 2", "3/1 2 1/3/2 1 2", "2/3/2 2 1", 3),
    ('input q, (op = + x | "(")[q] / some(op, "(")', "2/+ 1/(", "1/+ 1", 2),
    ("input n / n % 2 = 1", "3", "4", 1),
    ("input n, (x:f, y:f)[n] / decimals(x, y, 1) / 0.5 <= x / distinct(x, y)", "2/0.5 1/0.5 2", "1/0.55 1", 2),
    ("input n, (a)[n] / ascending(a)", "3/1/1/2", "3/1/3/2", 4),
    ("input n, p[n] / permutation(p, 0..n-1)", "2/1 0", "2/1 2", 2),
    ("input n, p[n-1] / parents(p, 1..n)", "3/3 1", "3/3 2", 2),
    ("input n, p[n] / parents(p, 1..n) / p < index(p)", "3/-1 1 1", "3/-1 3 1", 2),
    ("input n, k, (u, v)[n*k-1] / tree(u, v, 1..n*k)", "3 1/1 2/3 2", "3 1/1 2/2 1", 2),
    ("input n, m, (u, v)[m] / simple(u, v)", "3 2/1 2/3 2", "3 2/1 2/2 1", 3),
    ("input n, m, (u, v)[m] / connected(u, v, 1..n)", "1 0", "4 3/1 2/2 3/1 3", 2),
    ("input n, m, (u, v)[m] / acyclic(u, v)", "2 2/1 2/1 2", "2 2/1 2/2 1", 2),
    ("input n, a[n][n] / symmetric(a)", "2/0 3/3 0", "2/0 3/3 1", 3),
    ("input n, (p)[n] / prime(p)", "3/2/41/1000000000000000003", "2/97/3215031751", 3),
    ("input s:s, t:s / palindrome(s) / balanced(t)", "aba (()())", "aba ())(", 1),
    ("input s:s / palindrome(s)", "abba", "ab", 1),
    ("tests t / input n, a[n] / first(a, 0) / last(a, n)", "2/2/0 2/3/0 9 3", "2/2/0 2/3/0 9 2", 5),
    ('input h, s[h]:s / first(s, ".") / last(s, "#")', "2/.#/##", "2/.#/#.", 3),
    ("input n, (a)[n] / neighbours_differ(a)", "3/1/2/1", "3/1/2/2", 4),
    ("input s:s / neighbours_differ(s)", "aba", "abb", 1),
    ("input n, m, c[n] / covers(c, 1..m)", "3 2/2 1 2", "3 2/2 2 2", 2),
    ("input in, is / 2^in >= is > min(1, in)", "3 8", "3 9", 1),
]


def read(text):
    return read_constraints(text.replace(" / ", "\n"))


@pytest.mark.parametrize(("text", "valid", "invalid", "line"), CASES)
def test_an_input_is_checked(text, valid, invalid, line):
    constraints = read(text)
    assert read_constraints(constraints_text(constraints)) == constraints
    assert first_violation(constraints, valid.replace("/", "\r\n")) is None
    assert first_violation(constraints, invalid.replace("/", "\n")).line == line


def test_a_violation_names_the_values_and_the_rule():
    violation = first_violation(read("input n, (l, r)[n] / 1 <= l <= r <= 2e5"), "2\n1 2\n5 4\n")
    assert str(violation) == "line 3: l = 5, r = 4 breaks `1 <= l <= r <= 2*10^5`"


def test_each_fact_keeps_its_source():
    constraints = read(
        "input n # statement / n > 0 # weak guess / n < 9 # my own note / tolerance 1e-6 # statement / modulus 1e9+7"
        " / several answers / any case / unread: No # is adjacent."
    )
    assert read_constraints("\ufeff" + constraints_text(constraints).replace("\n", "\r\n")) == constraints
    assert [rule.source for rule in constraints.rules] == [Source.WEAK_GUESS, Source.USER]
    assert (constraints.tolerance.value, constraints.modulus.value) == (1e-6, 10**9 + 7)
    assert constraints.unread == ("No # is adjacent.",)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("version 2", "1: this kyopro reads version 1"),
        ("input n / 1 <= m", "2: no `input` line has the name `m`"),
        ("version 1 / tests t", "2: `tests` must be followed by `input` lines"),
        ("input n\rinput a[n]\rfirst(a, a)", "3: `a` must not depend on a list"),
        ("input a[n], n", "1: the size `n` must be"),
        ("input n / input n", "2: two values have the name `n`"),
        ("input n, (a, b[n]", "1: expected `)`"),
        ("input s:s / s <= 5", "2: `s` is a string"),
        ("input n, m, a[n], b[m] / a < b", "2: `b` and `a` differ in length"),
        ("input n, a[n] / sorted(a)", "2: `sorted` is none of the properties"),
        ("input n, a[n] / permutation(a)", "2: expected arguments as in `permutation(p, 1..n)`"),
        ("input n / n <= exit(1)", "2: `exit(1)` is not a number"),
    ],
)
def test_a_mistake_is_reported_with_its_line(text, message):
    with pytest.raises(KyoproError, match=re.escape(message)):
        read(text)


def test_damaged_files_are_read_or_refused():
    dice = random.Random(1)
    pieces = [*'()[],;|=<"#:^-/%0', "..", "n", "a", "len(", "sum(", "9^9^9", " if ", "1.5"]
    accepted = 0
    for _ in range(3000):
        text, valid, invalid, _ = dice.choice(CASES)
        at = dice.randrange(len(text))
        try:
            constraints = read(text[:at] + dice.choice(pieces) + text[at + dice.randrange(3) :])
        except KyoproError:
            continue
        accepted += 1
        assert read_constraints(constraints_text(constraints)) == constraints
        for input_ in (valid, invalid):
            first_violation(constraints, input_.replace("/", "\n"))
    assert accepted > 50


def test_the_manuals_example_is_read():
    page = (Path(__file__).parents[2] / "docs/constraints.md").read_text(encoding="utf-8")
    assert first_violation(read_constraints(page.split("```")[1]), "1\n2 1\n5 -5\n1 2\n") is None
