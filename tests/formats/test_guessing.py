"""Formats are guessed from samples, and inputs are split into their tests."""

import json
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kyopro.formats.constraints import Source
from kyopro.formats.df_lines import df_lines
from kyopro.formats.from_samples import constraints_from_samples
from kyopro.formats.generator.writing import generator_text
from kyopro.formats.guessing import guess_format
from kyopro.formats.notation import constraints_text, read_constraints
from kyopro.formats.splitting import split_tests
from kyopro.languages.known import CPP, LANGUAGES
from support.atcoder_samples import guessed_shape, true_shape
from support.problems import PROBLEMS, texts
from support.tools import outside_data


def offered(written, answers="", language="cpp"):
    constraints = constraints_from_samples(texts(written), texts(answers))
    return [tuple(line) for line in df_lines(constraints, LANGUAGES[language])]


@pytest.mark.parametrize("name", PROBLEMS)
def test_format(name):
    problem = PROBLEMS[name]
    format_ = guess_format(problem.samples, problem.outputs)
    assert format_.has_tests == problem.has_tests
    lines = [text.replace(":l", "") for text, _ in offered(problem.written, problem.answers)[:2]]
    assert problem.line.replace(":l", "") in lines


@pytest.mark.parametrize("name", ["word", "maze", "tree", "tests of arrays"])
def test_the_way_a_sample_is_saved_makes_no_difference(name):
    problem = PROBLEMS[name]
    as_saved = ["\ufeff" + text.replace(" ", " \t").replace("\n", " \r\n").rstrip() for text in problem.samples]
    assert guess_format([*as_saved, ""], problem.outputs) == guess_format(problem.samples, problem.outputs)


@pytest.mark.slow
def test_true_shapes_of_atcoder_problems():
    problems = json.loads(outside_data("samples/atcoder.json").read_text("utf-8"))
    right = sum(guessed_shape(guess_format(problem["samples"])) == true_shape(problem) for problem in problems)
    assert right >= 0.97 * len(problems)


@pytest.mark.parametrize(
    ("language", "written", "lines"),
    [
        ("python", "3/10/4/4/1 | 2/7/5/1", [("df n; df k,(a)[n]", "the whole input")]),
        ("python", "2/10000000000 1", [("df n,a[n]", "the whole input")]),
        ("python", "3 5 7 1 | 2 8 8", []),
        ("python", "3/5 1 9 | 4/1 2 3 4 5 6", [("df n,a[n*(n-1)//2]", "the whole input")]),
        ("cpp", "3/5 1 9 | 4/1 2 3 4 5 6", [("df n,a[n*(n-1)/2]:l", "the whole input")]),
        ("cpp", "4/1 50/2 1 3/1 7/2 2 2", [("df q,(op=1 a:l|2 b:l,c:l)[q]", "the whole input")]),
        ("python", "4/+ 50/? 1 3/+ 7/? 2 2", [('df q,(op="+" a|"?" b,c)[q]', "the whole input")]),
        ("c", "4/+ 50/? 1 3/+ 7/? 2 2", [("df q", "the whole input up to the queries")]),
        ("cpp", "2/1/5/3/2 2 1", [("df n,a[n]:l", "one test"), ("df t", "the number of tests")]),
        ("c", "2 3/#../..#", [("df h,w,s[h][w]:c", "the whole input")]),
        ("c", "hello", []),
    ],
)
def test_lines_suit_the_language(language, written, lines):
    assert offered(written, language=language) == lines


@pytest.mark.parametrize(
    ("written", "line"),
    [
        ("3/20 7 45 | 5/1000 30 99 12 640", "df n,a[n]:l"),
        ("5/3 1 4 1 5 | 3/3 3 1", "df n,a[n]:l"),
        ("4/2 4 1 3", "df n,a[n]"),
        ("4 4/1 2 9/2 3 9/3 1 7/4 1 8", "df n,m,(a,b,c:l)[m]"),
        ("3 100/20 5 70 | 4 1000/350 600 25 480", "df n,k:l,a[n]:l"),
        ("5/01101 | 7/1011001", "df n,s:s"),
        ("1 2/4 6 | 5 2/-7 1", "df a:l,b:l,c:l,d:l"),
        ("1 2/4 6 | 5 3/-7 1 8", "df n:l,m,a[m]:l"),
        ("3 2/1 2/2 3/3 4/2 5/5 6 | 3 2/1 2/2 3/3 4/2 5/3 6", "df n,m,(a,b)[n*m-1]"),
    ],
)
def test_chance_in_the_samples_does_not_mislead(written, line):
    assert offered(written)[0][0] == line


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("input N, K, A[N] / 1 <= K <= N <= 2e5 / 1 <= A <= 100", "df N,K,A[N]"),
        ("input N, A[N] / 1 <= N <= 2e5 / 1 <= A <= 1e5", "df N,A[N]:l"),
        ("input N, M, X[M] / 1 <= M <= 2e5 / 1 <= X <= N <= 1e12", "df N:l,M,X[M]:l"),
        ("input N, M, (U, V)[M] / 1 <= U, V <= N <= 2e5", "df N,M,(U,V)[M]"),
        ("input N, A[2^N], s:s, B[len(s)-1] / 0 <= A, B <= 1", "df N,A[1<<N],s:s,B[s.size()-1]"),
        ("input n, a[1e3], b[(n+1)^2], c[9/n^3] / 0 <= a, b, c <= 1", "df n,a[1000],b[(n+1)*(n+1)],c[9/(n*n*n)]"),
        ("input n, a[3^n]", "df n"),
    ],
)
def test_stated_bounds_give_the_widths(text, line):
    assert df_lines(read_constraints(text.replace(" / ", "\n")), CPP)[0].text == line


@pytest.mark.parametrize(
    ("solution", "written", "lines"),
    [
        ("int main() {\n  df n,k,g:tree(n*k)\n}", "2 2/1 2/2 3/2 4", ["input (u, v)[n*k-1]", "tree(u, v, 1..n*k)"]),
        ("df q,(t=1 x|2 x,y|3)[q]", "2/1 5/2 6 7", ["input (t = 1 x | 2 x, y | 3)[q]"]),
        ("df x,y,z,w-1 // Two points.", "1 2/4 6", ["input x, y", "input z, w"]),
        ("def solve():\n  df n,cost[n]\ndf tc\n", "1/2/7/8", ["tests tc", "input n", "input (cost)[n]"]),
    ],
)
def test_the_users_df_line_outranks_a_guess(solution, written, lines):
    constraints = constraints_from_samples(texts(written), [], solution)
    assert constraints.format.source is Source.DF_LINE
    assert set(lines) <= {line.partition("#")[0].strip() for line in constraints_text(constraints).splitlines()}


@pytest.mark.parametrize("solution", ["df n", "df a[n],n", "df n,(a", "df n,a[f(n)]", "df = 1"])
def test_a_df_line_that_does_not_fit_is_ignored(solution):
    assert constraints_from_samples(["2\n5 9\n"], [], solution) == constraints_from_samples(["2\n5 9\n"])


@pytest.mark.parametrize(
    "written",
    ["", "the quick brown fox | hello there", "1 2/3/4 5 6 | 7", "7 1 9/40/3 3 8 1 20/60 70/90 11 12 13/50 50/99"],
)
def test_nothing_fits(written):
    assert guess_format(texts(written)) is None


def test_huge_sample_is_left_out():
    assert guess_format(["100000\n" + "7 " * 100000, "2\n5 9\n"]) == guess_format(["2\n5 9\n"])


WORDS = st.sampled_from(
    ["0", "1", "2", "3", "-1", "9" * 19, "9" * 5000, "1.5", "ab", "01", '"', "\\", "²", "\udcff", "{"]
)


@settings(max_examples=60, deadline=None)
@given(st.lists(st.lists(st.lists(WORDS, max_size=3).map(" ".join), max_size=5).map("\n".join), max_size=2))
def test_any_samples_are_survived(samples):
    compile(generator_text(constraints_from_samples(samples)).text, "gen.py", "exec")
    for text in samples:
        tests = split_tests(text, samples)
        assert tests is None or "".join(tests).split() == text.split()[1:]


@pytest.mark.parametrize("name", PROBLEMS)
def test_only_tests_are_split(name):
    problem = PROBLEMS[name]
    text = problem.samples[-1]
    tests = split_tests(text, problem.samples, problem.outputs)
    if not problem.has_tests:
        assert tests is None
        return
    assert f"{len(tests)}\n" + "".join(tests) == text
    for test in tests:
        assert split_tests(f"1\n{test}", problem.samples, problem.outputs) == [test]


def test_large_input_is_split_as_it_was_made():
    dice, problem = random.Random(1), PROBLEMS["tests of trees"]
    sizes = [dice.randint(1, 9) for _ in range(3000)]
    tests = [f"{n}\n" + "".join(f"{dice.randint(1, v)} {v + 1}\n" for v in range(1, n)) for n in sizes]
    text = f"{len(tests)}\n{''.join(tests)}".replace("\n", "\r\n")
    assert split_tests(text, problem.samples, problem.outputs) == tests


@pytest.mark.parametrize(
    ("written", "answers"),
    [
        ("3/1 2/3 4/5 6", "21"),
        ("3/1 2/3 4/5 6", ""),
        ("3/10 2/3 4/50 6", "2/3/1"),
        ("2/2/5 7/3/1 1 9", "4"),
        ("3/2 0/3 3/1 2/2 3/1 3/5 2/1 4/2 5", "0/1/2"),
    ],
)
def test_uncertain_split_is_not_claimed(written, answers):
    assert split_tests(texts(written)[0], texts(written), texts(answers)) is None


def test_a_known_format_splits_what_the_samples_cannot():
    known = read_constraints("tests t\ninput a, b")
    assert split_tests("2\n1 2\n3 4\n", [], [], known) == ["1 2\n", "3 4\n"]


def test_input_of_another_shape_is_not_split():
    problem = PROBLEMS["tests of arrays"]
    assert split_tests("2\n2\n1 2 3\n1\n1\n", problem.samples, problem.outputs) is None
