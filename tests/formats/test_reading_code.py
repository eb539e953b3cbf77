"""A brute force starts as the solution's own reading code. In the texts, `@` is the note, and `~` marks a lost line."""

import subprocess
import sys

import pytest

from kyopro.formats.reading_code import NOTE, names_read, reading_code
from support.documents import PRELUDE, expanded, in_main, output_of

CPP = [
    """int main() {
  int n; // size
  scanf("%d", &n);
  vector<vector<int>> g(n);
  rep(i,n-1) {
    int u, v;
    cin >> u >> v;
    g[u-1].push_back(v-1);
  }
  // @
~  int answer = n;
~  cout << answer;
~  return 0;
}
""",
    """void solve() {
  int n;
  cin >> n;
  // @
~  cout << n;
}
int main() {
  int t; cin >> t;
  while (t--) solve();
~  return 0;
}
""",
    """int main() {
  int t; cin >> t;
  while (t--) {
    int n; cin >> n;
    // @
~    if (n) { puts("YES"); continue; }
  }
~  puts("");
}
""",
    """template <class T> void in(T& x) { cin >> x; }
#define INT(x) int x; in(x)
inline int read() { int c = getchar(), x = 0; x = c - 48; return x; }
int main() {
  INT(n);
  int m = read();
  // @
#ifdef LOCAL
~  cerr << n;
#endif
~  cout << n + m;
}
""",
    """int main() {
  rep(i,1) {
    int t; cin >> t;
    if (t == 1) {
      int x; cin >> x;
      // @
~      t += x;
    } else {
      int l; cin >> l;
      // @
~      cout << l;
    }
  }
}
""",
    """int n;
void input() { cin >> n; n--; }
int main() {
  input();
  // @
~  cout << n;
}
""",
    """int main() {
  int n;
  while (cin >> n) {
    // @
~    cout << n;
  }
}
""",
]
PYTHON = [
    """import sys
input = sys.stdin.readline
n = int(input())
g = []
for _ in range(n - 1):
    u, v = map(int, input().split())
    g.append((u, v))
# @
~print(len(g))
""",
    """def ints():
    return map(int, input().split())
def solve():
    (n,) = ints()
    # @
~    print(n)
def main():
    for _ in range(1):
        solve()
if __name__ == "__main__":
    main()
""",
    """import sys
data = sys.stdin.read().split()
n = int(data[0])
a = [int(x) for x in data[1:]]
# @
~a.sort()
~print(a[0])
""",
    """out = []
for _ in range(int(input()) - 1):
    a = input()
    # @
~    out.append(a)
~print(" ".join(out))
""",
    """for _ in range(int(input()) - 1):
    a = input()
    # @
~    print(a)
""",
]


def solution_and_start(written):
    lines = written.splitlines(keepends=True)
    solution = "".join(line.removeprefix("~") for line in lines if "@" not in line)
    return solution, "".join(line for line in lines if line[0] != "~").replace("@", NOTE)


@pytest.mark.parametrize("written", CPP)
def test_cpp(written):
    solution, start = solution_and_start(PRELUDE + written)
    found = reading_code(solution, "cpp")
    assert sorted(found.splitlines()) == sorted(start.splitlines())
    assert reading_code(solution.replace("\n", "\r\n"), "cpp") == found.replace("\n", "\r\n")
    assert output_of(found, "2\n1 2\n") == ""


def test_librarys_own_reader():
    body = "FastInput in;\nint n = in.read(), k = in.read();\nvector<int> a(n);\nin >> a;\ncout << a[k];"
    solution, _ = expanded(in_main(body, PRELUDE + "[fast_io]\n"))
    assert reading_code(solution, "cpp") == solution.replace("cout << a[k];", f"// {NOTE}")
    assert [read.name for read in names_read(solution, "cpp")] == ["n", "k", "a"]


def test_function_that_gives_the_answer_still_returns():
    solution = 'int solve() { int n; scanf("%d", &n); n++; n++; return n; }\nint main() { printf("%d", solve()); }\n'
    assert output_of("#include <stdio.h>\n" + reading_code(solution, "c"), "5") == "0"


@pytest.mark.parametrize("written", PYTHON)
def test_python(written):
    solution, start = solution_and_start(written)
    assert reading_code(solution, "python") == start
    done = subprocess.run([sys.executable, "-c", start], input="2\n1 2\n", capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, "")


@pytest.mark.parametrize(
    ("language", "solution"),
    [
        ("cpp", ""),
        ("cpp", 'int main() { puts("cin >> n"); }'),
        ("cpp", "int main() { goto end; cin >> n; end: ; }"),
        ("python", "print(1)"),
        ("python", "n = int(input("),
        ("rust", "fn main() {}"),
    ],
)
def test_no_reading_code(language, solution):
    assert reading_code(solution, language) is None
