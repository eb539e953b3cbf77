"""The lines at which a large number goes into an int."""

from pathlib import Path

import pytest

from kyopro.languages.known import CPP
from kyopro.languages.language import SearchPath

HEAD = """using ll = long long;
#define rep(i,n) for (int i = 0; i < (n); ++i)
struct Node { int total; };
int main() {
  int n, sum; ll big; vector<ll> a(n); vector<vector<int>> dp; Node node;
"""


def narrowings(line, start="", wide=()):
    return CPP.narrowings(Path("a.cpp"), f"{start}{HEAD}  {line}\n}}\n", SearchPath(), wide)


@pytest.mark.parametrize(
    "line",
    [
        "sum += a[0];",
        "rep(i,n) sum += min(a[i], big);",
        "if (n) sum -= big; else n = 0;",
        "int area = a[0] * a[1];",
        "int x = 0, y = big + 1, z = 0;",
        "dp[n][a[0]] = dp[n - 1][0] + a[1];",
        "node.total *= big;",
        "for (auto x : a) sum += x;",
    ],
)
def test_a_sum_or_product_that_goes_into_an_int(line):
    assert narrowings(line) == [(6, "")]


@pytest.mark.parametrize(
    "line",
    [
        "big += a[0];",
        "sum += n;",
        "sum = a[0];",
        "sum += a[0] > 0;",
        "sum += a.size();",
        "sum = (sum + big) % 1000;",
        "int middle = (big + a[0]) / 2;",
        "sum += (int)big;",
        "sum += unknown(big);",
        "int* place = dp[0].data() + big;",
        "auto f = [=]() { return big + 1; };",
    ],
)
def test_other_assignments_are_left_out(line):
    assert not narrowings(line)


def test_an_int_that_is_defined_to_be_long_is_wide_enough():
    assert not narrowings("sum += a[0];", "#define int long long\n")


@pytest.mark.parametrize(
    ("line", "names"),
    [
        ("cin >> big >> n;", ["n"]),
        ('rep(i,3) scanf("%d", &dp[i][0]);', ["dp"]),
        ("cin >> a[0] >> sum;", []),
        ("sum = big >> n; sum = sum & n;", []),
    ],
)
def test_a_wide_value_of_the_input_that_is_read_into_an_int(line, names):
    assert narrowings(line, wide={"N", "big", "a", "dp"}) == [(6, name) for name in names]
