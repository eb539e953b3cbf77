"""The constraints that statements of our own give, in the styles of AtCoder and Codeforces."""
# A statement's sentence is easier to read on one line.
# ruff: noqa: E501

import pytest

from kyopro.formats.statement.pages.page import read_pages
from support.statements import atcoder_page, atcoder_section, codeforces_page, facts, read

N = r"The first line contains one integer $n$ ($1 \le n \le 100$)." + "\n"
LIST = N + r"The second line contains $n$ integers $a_1, a_2, \ldots, a_n$ ($0 \le a_i \le n$)." + "\n"
TESTS = r"The first line contains a single integer $t$ ($1 \le t \le 10^4$) — the number of test cases." + "\n"
WORD = r"The only line contains a string $s$ ($1 \le |s| \le 100$)"
GRAPH = r"""
The first line contains two integers $n$ and $m$ ($1 \le n, m \le 100$) — the number of cities and the number of roads.
Each of the next $m$ lines contains two integers $u$ and $v$ ($1 \le u, v \le n$).
"""
ARRAY_PICTURE = r"N / A_1 A_2 \ldots A_N"
ARRAY_BOUNDS = "$1 \\le N \\le 100$\n$0 \\le A_i \\le 100$\n"


def added(whole, base):
    """The facts that one sentence adds."""
    return [fact for fact in facts(whole) if fact not in facts(base)]


@pytest.mark.parametrize(
    ("picture", "sample", "expected"),
    [
        (ARRAY_PICTURE, "2/5 6", "input N; input A[N]"),
        (r"N / P_2 P_3 \cdots P_N", "3/1 1", "input N; input P[N-1]"),
        (r"N M / u_1 v_1 / \vdots / u_M v_M", "3 1/1 2", "input N, M; input (u, v)[M]"),
        (r"H W / A_{1,1} \dots A_{1,W} / \vdots \ddots \vdots / A_{H,1} \dots A_{H,W}", "1 2/5 6", "input H, W; input A[H][W]"),
        (r"H W / C_{1,1}C_{1,2}\dots~C_{1,W} / \vdots / C_{H,1}\dots~C_{H,W}", "1 2/#.", "input H, W; input C[H]:s"),
        (r"N / L_1 a_{1,1} \ldots a_{1,L_1} / \vdots / L_N a_{N,1} \ldots a_{N,L_N}", "1/2 5 6", "input N; input (L, a[L])[N]"),
        (r"N / k_1 / x_{1,1} / \vdots / x_{1,k_1} / \vdots / k_N / x_{N,1} / \vdots / x_{N,k_N}", "1/2/5/6", "input N; input (k; (x)[k])[N]"),
        (r"T / \mathrm{case}_1 / \vdots / \mathrm{case}_T // Each case has this format: // N K", "1/5 6", "tests T; input N, K"),
        ("T // Then $T$ test cases follow, each in this format: // N K", "1/5 6", "tests T; input N, K"),
        (
            r"Q / \text{query}_1 / \vdots / \text{query}_Q // Each query has one of these formats: // 1 l r / 2 x / 3",
            "3/1 2 3/2 9/3",
            "input Q; input (op = 1 l, r | 2 x | 3)[Q]",
        ),
        ("H W X P Q", "1 2 3/4 5", "input H, W, X; input P, Q"),
        (r"r_\mathrm{s} c_\mathrm{s} X", "1 2 0.5", "input rs, cs, X:f"),
    ],
)  # fmt: skip
def test_pictures_of_the_format(picture, sample, expected):
    known = read(atcoder_page(atcoder_section("All input values are integers.", picture, [sample])))
    assert "; ".join(it for it in facts(known) if it.startswith(("input", "tests"))) == expected


@pytest.mark.parametrize(
    ("described", "sample", "expected"),
    [
        (TESTS + LIST, "1/2/1 2", "tests t; input n; input a[n]"),
        (TESTS + "Each test case consists of two lines:\n" + LIST, "1/2/1 2", "tests t; input n; input a[n]"),
        (r"The only line contains three integer numbers $n$, $a$ and $b$ ($1 \le n, a, b \le 9$).", "1 2 3", "input n, a, b"),
        (N + r"Each of the next $n$ lines contains $n$ integers. The $j$-th integer on the $i$-th line is $b_{ij}$ ($0 \le b_{ij} \le 9$).", "2/1 2/3 4", "input n; input b[n][n]"),
        (N + r"The second line contains the permutation $p$ ($1 \le p_i \le n$).", "2/2 1", "input n; input p[n]"),
        (N + r"The next $n$ lines describe the boxes. The first integer $k$ ($1 \le k \le 9$) is the size. Then $k$ integers $x_1, \ldots, x_k$ ($1 \le x_i \le 9$) follow.", "2/1 5/2 5 6", "input n; input (k, x[k])[n]"),
        (N + r"The next $n$ lines contain three integers each. Each edge is denoted by three integers $u$, $v$, $w$ ($1 \le u, v, w \le 9$).", "1/1 2 3", "input n; input (u, v, w)[n]"),
        (r"The only line contains an integer $n$ ($1 \le n \le 9$) — the number of rooms, and an integer $k$ ($1 \le k \le n$) — the key.", "2 1", "input n, k"),
        (N + "Each of the next $n$ lines has one of these forms:\n`+ x` ($1 \\le x \\le 9$) — add $x$.\n`? l r` ($1 \\le l \\le r \\le 9$) — count.", "2/+ 1/? 1 2", 'input n; input (op = + x | ? l, r)[n]'),
        (N + "Each of the next $n$ lines begins with an integer $t$ ($1 \\le t \\le 2$).\nIf $t = 1$, two integers $i$ and $x$ follow ($1 \\le i, x \\le n$).\nIf $t = 2$, one integer $x$ follows ($1 \\le x \\le 9$).", "2/1 1 2/2 9", "input n; input (t = 1 i, x | 2 x)[n]"),
    ],
)  # fmt: skip
def test_formats_in_prose(described, sample, expected):
    known = read(codeforces_page(described, [sample]))
    assert "; ".join(it for it in facts(known) if it.startswith(("input", "tests"))) == expected
    assert not known.unread


@pytest.mark.parametrize(
    ("english", "japanese", "sample", "expected"),
    [
        (r"$A_i \ne A_j$ if $i \ne j$.", r"$i \ne j$ ならば $A_i \ne A_j$", "2/1 2", ["distinct(A)"]),
        ("The $A_i$ are pairwise distinct.", "$A_i$ は相異なる", "2/1 2", ["distinct(A)"]),
        (r"$A_1 < A_2 < \dots < A_N$", r"$A_1 < \dots < A_N$", "2/1 2", ["ascending(A)", "distinct(A)"]),
        (r"$A$ is a permutation of $(1, 2, \ldots, N)$.", r"$A$ は $(1, 2, \ldots, N)$ の順列", "2/2 1", ["permutation(A, 1..N)"]),
        ("$N$ is even.", "$N$ は偶数", "2/1 2", ["N%2 = 0"]),
        (r"The sum of $A_i$ is at most $2 \times 10^2$.", r"$A_i$ の総和は $2 \times 10^2$ 以下", "2/1 2", ["sum(A) <= 2*10^2"]),
        (r"$A_i \in \{1, 5\}$", "$A_i$ は $1, 5$ のいずれか", "2/1 5", ["one_of(A, 1, 5)"]),
        ("There is an $i$ such that $A_i = 3$.", "$A_i = 3$ となる $i$ が存在する", "2/1 3", ["some(A, 3)"]),
        (r"$A_i < i$", r"$A_i < i$", "2/0 1", ["A < index(A)"]),
        ("$N$ is a prime.", "$N$ は素数", "2/1 2", ["prime(N)"]),
        ("$A_1 = A_N = 0$", "$A_1 = A_N = 0$", "2/0 0", ["first(A, 0)", "last(A, 0)"]),
        (r"$A_i \ne A_{i+1}$", r"$A_i \ne A_{i+1}$", "2/1 2", ["neighbours_differ(A)"]),
        ("All input values are integers.", "入力はすべて整数", "2/1 2", []),
    ],
)  # fmt: skip
def test_constraints_in_both_languages(english, japanese, sample, expected):
    for language, sentence in (("en", english), ("ja", japanese)):
        base, whole = (
            read(atcoder_page(atcoder_section(ARRAY_BOUNDS + it, ARRAY_PICTURE, [sample], language=language)))
            for it in ("", sentence)
        )
        assert added(whole, base) == expected


@pytest.mark.parametrize(
    ("base", "sentence", "sample", "expected"),
    [
        (TESTS + LIST, r"It is guaranteed that the sum of $n$ over all test cases does not exceed $2 \cdot 10^5$.", "1/1/1", ["total(n) <= 2*10^5"]),
        (TESTS + WORD + " of lowercase letters.", "The total length of the words in all tests doesn't exceed $500$.", "1/ab", ["total(len(s)) <= 500"]),
        (LIST, "Each integer from $1$ to $n$ appears in this sequence exactly once.", "2/2 1", ["permutation(a, 1..n)"]),
        (LIST, "The array is sorted in non-decreasing order.", "2/1 1", ["ascending(a)"]),
        (LIST, "The array is sorted in ascending order.", "2/1 1", ["ascending(a)"]),
        (LIST, r"The numbers add up to little; in other words, $a_1 + a_2 + \ldots + a_n \le 9$.", "2/1 1", ["sum(a) <= 9"]),
        (LIST, "Each value from $1$ to $n$ appears in this sequence at least once.", "2/2 1", ["covers(a, 1..n)"]),
        (LIST, "$1 = a_1 \\le \\dots \\le a_n = n$.", "2/1 2", ["ascending(a)", "1 <= a <= n", "first(a, 1)", "last(a, n)"]),
        (WORD + " of lowercase letters.", "This string is a palindrome.", "aba", ["palindrome(s)"]),
        (WORD + " of lowercase letters.", "The string starts with `a`.", "ab", ['first(s, "a")']),
        (LIST, "The numbers are not necessarily distinct.", "2/1 2", []),
        (LIST, "It can be shown that the answer always exists.", "2/1 2", []),
        (GRAPH, "There are no self-loops or multiple edges.", "2 1/1 2", ["simple(u, v)"]),
        (GRAPH, "There is no more than one road between any two cities.", "2 1/1 2", ["simple(u, v)"]),
        (GRAPH, "The roads are one-way. The graph is simple.", "2 2/1 2/2 1", ["u != v", "distinct(u, v)"]),
        (GRAPH, "One can get from any city to any other by the roads.", "2 1/1 2", ["connected(u, v, 1..n)"]),
    ],
)  # fmt: skip
def test_sentences_of_an_input_section(base, sentence, sample, expected):
    assert added(*(read(codeforces_page(it, [sample])) for it in (f"{base} {sentence}", base))) == expected


@pytest.mark.parametrize(
    ("words", "sample", "letters"),
    [
        ("consisting of lowercase Latin letters", "ab", "a-z"),
        ("consisting of characters `0` and/or `1`", "01", "01"),
        ("of lowercase letters from `'a'` to `'e'`", "ab", "abcde"),
        ("consisting of the first $3$ Latin letters", "ab", "abc"),
        ("consisting of digits and question marks", "1?", "0-9?"),
        ("consisting of `a`, `b`, ..., `f`", "ab", "abcdef"),
    ],
)
def test_alphabets(words, sample, letters):
    assert facts(read(codeforces_page(f"{WORD} {words}.", [sample])))[2:] == [f'letters(s, "{letters}")']


@pytest.mark.parametrize(
    "sentence",
    [
        "At least two of the numbers are equal.",
        "It is guaranteed that the answer exists.",
        "The numbers are not sorted.",
        "The number of distinct values is at most $2$.",
        "If $n$ is even, all $a_i$ are distinct.",
        "The sum of any two numbers is at most $9$.",
        "All distances are distinct.",
        "Each number is a power of two.",
    ],
)
def test_a_sentence_that_is_not_understood_is_shown_and_gives_no_rule(sentence):
    whole, base = (read(codeforces_page(it, ["2/1 2"])) for it in (LIST + sentence, LIST))
    assert added(whole, base) == [f"unread: {sentence.replace('$', '')}"]


def test_a_value_without_bounds_is_shown():
    known = read(codeforces_page(N + "The second line contains $n$ integers.", ["2/1 2"]))
    assert known.unread == ("The second line contains n integers.",)


def test_bounds_for_one_type_of_query_are_only_a_guess_for_another():
    described = (
        N + "Each of the next $n$ lines has one of these forms:\n`1 x` — add.\n`2 x` ($1 \\le x \\le 9$) — count."
    )
    known = read(codeforces_page(described, ["2/1 1/2 2"]))
    assert {"1 <= x <= 9 if op = 2", "1 <= x <= 9 if op = 1 # guess"} <= set(facts(known)) and known.unread


def test_what_only_the_story_says_is_a_guess():
    known = read(codeforces_page(LIST, ["2/1 2"], story="You are given an array $a$ of distinct integers."))
    assert "distinct(a) # guess" in facts(known)


def test_a_number_beyond_any_integer_type_is_a_string():
    known = read(atcoder_page(atcoder_section(r"$1 \le N \le 10^{1000}$", "N", ["120"])))
    assert facts(known) == ["input N:s", 'letters(N, "0-9")', "no_leading_zero(N)", "1 <= len(N) <= 1000"]


@pytest.mark.parametrize(
    ("output", "expected"),
    [
        ("The absolute or relative error must not exceed $10^{-9}$.", ["tolerance 1e-09"]),
        (r"Print the count modulo $998\,244\,353$.", ["modulus 998244353"]),
        ("Print the count modulo $(10^9+7)$.", ["modulus 1000000007"]),
        ("If there are multiple solutions, print any of them.", ["several answers"]),
        ("条件を満たすものを $1$ つ出力せよ。", ["several answers"]),
        (r"Print the number of operations $k$ ($0 \le k \le 2n$), and then the operations.", ["several answers"]),
        ("You can print each letter in any case (upper or lower).", ["any case"]),
        ("Print the least sum after any number of moves. The judge is case-sensitive.", []),
    ],
)
def test_the_answer(output, expected):
    assert added(*(read(codeforces_page(N, ["1"], output=it)) for it in (output, ""))) == expected


def test_plain_text_that_has_lost_its_fractions_and_exponents():
    known = read("Input\nThe only line contains three integers n, x and y (1≤n≤105, 1≤x≤n(n+1)2, 1≤y≤(n+1)2).")
    assert facts(known)[1:] == ["1 <= n <= 10^5", "1 <= x <= n*(n+1)/2", "1 <= y <= (n+1)^2"]


def test_markdown():
    text = "# Lanterns\n## Constraints\n- $1 \\leq N<100$\n## Input\n> $N$\n## Output\nPrint it.\n"
    assert facts(read(text + "### Sample Input 1\n```\n5\n```\n")) == ["input N", "1 <= N < 100"]
    assert read_pages(text + "```input1\n5\n```\n```output1\n6\n```\nWhy.")[0].answers == ["6\n"]
