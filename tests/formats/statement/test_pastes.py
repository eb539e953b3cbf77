"""Pages that Chromium draws with the judges' renderers and copies, in HTML and in plain text."""

import pytest

from support.pastes import copying
from support.statements import atcoder_page, atcoder_section, codeforces_page, facts, read

BOUNDS = r"""
$2 \leq N \leq 2 \times 10^5$
$N-1 \leq M \leq \min\left(\frac{N(N-1)}{2}, 10^5\right)$
$1 \leq u_i < v_i \leq N$
$|w_i| < 2^{30}$
"""
PICTURE = r"N M / S / u_1 v_1 w_1 / u_2 v_2 w_2 / \vdots / u_M v_M w_M"
SAMPLES = ["2 1/#./1 2 -5"]
ENGLISH = atcoder_section(
    BOUNDS + "$S$ is a string of length $N$ consisting of `#` and `.`.\nThe given graph is simple and connected.",
    PICTURE,
    SAMPLES,
    output=r"The error may be at most $10^{-6}$.",
)
JAPANESE = atcoder_section(
    BOUNDS + "$S$ は `#` と `.` からなる長さ $N$ の文字列\n与えられるグラフは単純かつ連結",
    PICTURE,
    SAMPLES,
    output=r"誤差が $10^{-6}$ 以下であれば正解とする。",
    language="ja",
)
ON_ATCODER = [
    "input N, M",
    "input S:s",
    "input (u, v, w)[M]",
    "2 <= N <= 2*10^5",
    "N-1 <= M <= min(N*(N-1)/2, 10^5)",
    "1 <= u < v <= N",
    "abs(w) < 2^30",
    'letters(S, "#.")',
    "len(S) = N",
    "simple(u, v)",
    "connected(u, v, 1..N)",
    "tolerance 1e-06",
]
CODEFORCES = codeforces_page(
    r"""
    The first line contains a single integer $t$ ($1 \le t \le 10^4$) — the number of test cases.
    The first line of each test case contains three integers $n$, $a$ and $k$ ($1 \le n, a \le 2 \cdot 10^5$, $0 \le k \le n^2$).
    The second line contains $n$ integers $b_1, b_2, \ldots, b_n$ ($0 \le b_i < 2^{30}$, $b_i \le b_{i+1}$).
    The third line contains a string $s$ of length $n$, consisting of characters `L` and `R`.
    It is guaranteed that the sum of $n$ over all test cases does not exceed $200\,000$.
    """,  # noqa: E501
    ["1/2 7 4/5 6/LR"],
    output="Print the count modulo $10^9 + 7$.",
)
ON_CODEFORCES = [
    "tests t",
    "input n, a, k",
    "input b[n]",
    "input s:s",
    "1 <= t <= 10^4",
    "1 <= n, a <= 2*10^5",
    "0 <= k <= n^2",
    "0 <= b < 2^30",
    "ascending(b)",
    'letters(s, "LR")',
    "len(s) = n",
    "total(n) <= 200000",
    "modulus 1000000007",
]


@pytest.fixture(scope="module")
def copy():
    with copying() as copy:
        yield copy


@pytest.mark.parametrize(
    ("page", "renderer", "expected"),
    [
        (atcoder_page(ENGLISH), "katex", ON_ATCODER),
        (atcoder_page(JAPANESE), "katex", ON_ATCODER),
        (atcoder_page(JAPANESE, ENGLISH), "katex", ON_ATCODER),
        (CODEFORCES, "mathjax", ON_CODEFORCES),
        (CODEFORCES, "mathjax twice", ON_CODEFORCES),
    ],
    ids=["English", "Japanese", "both languages", "Codeforces", "Codeforces with doubled formulas"],
)
@pytest.mark.slow
def test_each_form_of_a_page_gives_the_same_constraints(copy, page, renderer, expected):
    paste = copy(page, renderer)
    assert renderer[:5] in paste.html.lower() and "\\le" not in paste.plain
    for text in (page, paste.html, paste.plain, paste.plain.replace("\n", "\r\n")):
        assert facts(read(text)) == expected
