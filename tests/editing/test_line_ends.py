"""Enter at the end of a finished line accepts nothing, and an unfinished one still gets its completions."""

from functools import cache

import pytest

from kyopro.base.settings import Settings
from kyopro.editing.libraries import Library
from kyopro.languages.known import LANGUAGES
from support.documents import PRELUDE
from support.typist import accepted_in

PYTHON = """\
import sys, random
from math import gcd, factorial
import sys, bisect
from itertools import (accumulate,
    comb
)
from heapq import *
key = min
for i, prim in enumerate(a): x = prim
with open(0) as f, f as dij:
    pass
def f(a, dijk
      , b):
    global n, fenw
    ans %= mod
    ans += MOD
    s = m
    d = dist
    push = heappush
    return primes
g = lambda a, siev: fact
y = [
    s
    for s, conv
    in z
]
[key
 for i in z]
df n,m
df (a,b)[n],s:rle
"""
CPP = """\
enum Kind {
  one,
  dij
};
namespace geo
{
struct Poi
{
  int get() const
  {
    return size
      + 1;
  }
};
}
string
name() {
  vector<int> dij
    = {};
  int a = 1, fen
    = 2;
  cout << a << endl
    << a;
  df t:zz
  rep(i,n) df a:l
  df (a,b)[n]:seg
  std::cin,1,dij
  if (a) a++;
  else
    do
      a--;
    while (a);
}
"""


@cache
def library(language):
    return Library(Settings(), LANGUAGES[language])


@pytest.mark.parametrize("with_rest", [False, True])
@pytest.mark.parametrize(("language", "text"), [("python", PYTHON), ("cpp", PRELUDE + CPP)], ids=["python", "cpp"])
def test_finished_lines(language, text, with_rest):
    accepted = accepted_in(text, library(language), with_rest)
    assert [(line, item.label) for line, item in accepted if item.kind != "shorthand"] == []


@pytest.mark.parametrize(
    ("language", "text", "label"),
    [
        ("python", "x = di", "di"),
        ("python", "def main():\n    d = dijk", "dijkstra"),
        ("python", "def main():\n    d = dijkstra", "dijkstra"),
        ("python", "from math import *\ndef main():\n    uf = Dsu", "Dsu"),
        ("python", "def main():\n    return 1 + kmp_t", "kmp_table"),
        ("python", "import bisect\ndef main():\n    bisect", "bisect"),
        ("python", "for x in kmp_t", "kmp_table"),
        ("cpp", "int main() {\n  int x = a * kmp_t", "kmp_table"),
        ("cpp", "int main() {\n  f(init, kmp_t", "kmp_table"),
        ("cpp", "int main() {\n  vector<Ds", "Dsu"),
        ("cpp", "struct A {\n  Ds", "Dsu"),
        ("cpp", "void f(Dsu& d);\nint main() {\n  Dsu", "Dsu"),
    ],
)
def test_unfinished_lines(language, text, label):
    ((_, item),) = accepted_in(text, library(language))
    assert item.label.lower().startswith(label.lower())
