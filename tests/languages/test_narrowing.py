"""The lines at which a long long sum goes into an int."""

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


def narrows(line, start=""):
    return CPP.narrowing_lines(Path("a.cpp"), f"{start}{HEAD}  {line}\n}}\n", SearchPath()) == [6 + start.count("\n")]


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
    assert narrows(line)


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
    assert not narrows(line)


def test_an_int_that_is_defined_to_be_long_is_wide_enough():
    assert not narrows("sum += a[0];", "#define int long long\n")
