"""Damaged statements, for the tests and the benchmark of the reader."""

import re

from kyopro.base.errors import KyoproError
from kyopro.formats.statement.pages.page import read_pages
from kyopro.formats.statement.reading import read_statement
from support.statements import atcoder_page, atcoder_section, codeforces_page

PAGES = [
    atcoder_page(
        atcoder_section(
            "$1 \\le N, Q \\le 10^5$\n$1 = A_1 < \\dots < A_N \\le \\min(N^2, \\frac{10^9}{2})$\n"
            "$S$ is a string of length $N$ consisting of `a`, `b`.\n"
            "For each query of type $1$, $1 \\le l \\le r \\le N$.",
            r"N Q / A_1 A_2 \ldots A_N / S / \mathrm{query}_1 / \vdots / \mathrm{query}_Q // One of: // 1 l r / 2",
            ["2 2/1 3/ab/1 1 2/2"],
            output="Print it modulo $998244353$, with an error of at most $10^{-6}$.",
        )
    ),
    atcoder_page(
        atcoder_section(
            "$2 \\le N \\le 9$\n$1 \\le u_i, v_i \\le N$\n与えられるグラフは木\n"
            "$(u_i, v_i) \\ne (u_j, v_j)$ ($i \\ne j$)",
            r"N / u_1 v_1 / \vdots / u_{N-1} v_{N-1}",
            ["3/1 2/2 3"],
            language="ja",
        )
    ),
    codeforces_page(
        r"""
        The first line contains one integer $t$ ($1 \le t \le 10^4$) — the number of test cases.
        The first line of each test case contains two integers $n$ and $m$ ($1 \le n, m \le 100$).
        The second line contains $n$ distinct integers $a_1, a_2, \ldots, a_n$ ($a_i = -1$ or $1 \le a_i \le n$).
        Each of the next $m$ lines contains a string $s_i$ of length $n$, consisting of digits.
        It is guaranteed that the sum of $n \cdot m$ over all test cases does not exceed $10^5$.
        """,
        ["1/2 1/1 2/07"],
    ),
]
PIECES = [
    *"$(){}[]_^|,.;:=<>≤≠∈…⋮⟦⟧⟪⟫`\"'\\\n\0\u200b\ud800²٣0ni ",
    *(r"\frac", r"\sum_", r"\ldots", r"\{", "<p>", "</var>", "<pre>", "<math>", "\nInput\n", "## Input\n", "9" * 30),
    *(" if ", " or ", " prime ", " of type ", " permutation of ", " exactly one ", " at most ", " length ", "以下"),
]


def damaged_page(random):
    text = random.choice(PAGES)
    if random.random() < 0.3:
        text = re.sub(r"</?var>|\$\$\$", random.choice(["$", ""]), text)
        text = re.sub("<[^<>]*>", lambda tag: "\n" * bool(re.search("div|[pe3i]>", tag[0])), text)
    tokens = re.findall(r"<[^<>]*>|\\?\w+|.", text, re.DOTALL)
    for _ in range(random.randint(1, 8)):
        at, other = random.randrange(len(tokens)), random.randrange(len(tokens))
        tokens[at : at + random.randint(0, 2)] = random.choice([[], [random.choice(PIECES)], tokens[other : other + 4]])
    return "".join(tokens)


def outcome(text):
    """The samples and the constraints of the first problem in the text, unless it is refused."""
    try:
        return [(page.samples, read_statement(page, page.samples).constraints) for page in read_pages(text)[:1]]
    except KyoproError as error:
        assert re.search("limit|nested|too long|too many", error.message), error.message
        return []
