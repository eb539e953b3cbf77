"""Model-written problems with a planted bug each, and generators of size about 50 with values up to 10^9.

A program is the same text for the solution and the brute force, but for `BUG`. `least` is a failing input with the
fewest tokens that the generator can print.
"""

from typing import NamedTuple


class Bug(NamedTuple):
    generator: str
    program: str
    least: str


SEEDED = "import random, sys\nfrom random import randint\nrandom.seed(int(sys.argv[1]))\n"
READER = "import sys\nwords = iter(sys.stdin.read().split())\nnum = lambda: int(next(words))\n"


def _array(low, high, least_size=1):
    return f"{SEEDED}n = randint({least_size}, 50)\nprint(n)\nprint(*[randint({low}, {high}) for _ in range(n)])\n"


def _many(one_test):
    head, _, body = one_test.partition("argv[1]))\n")
    return f"{head}argv[1]))\nt = randint(1, 10)\nprint(t)\nfor _ in range(t):\n " + body.replace("\n", "\n ")


ARRAY, SIGNED = _array(1, 10**9), _array(-(10**9), 10**9)
READ_ARRAY = "a = [num() for _ in range(num())]\n"
PERMUTATION = f"{SEEDED}n = randint(1, 50)\np = list(range(1, n + 1))\nrandom.shuffle(p)\nprint(n)\nprint(*p)\n"
DISTINCT = f"{SEEDED}n = randint(2, 50)\nprint(n)\nprint(*sorted(random.sample(range(1, 10**9), n)))\n"
STRING = f"{SEEDED}n = randint(1, 50)\nprint(n)\nprint(''.join(random.choice('abc') for _ in range(n)))\n"
WORDS = (
    f"{SEEDED}n = randint(1, 50)\nprint(n)\nfor _ in range(n): print(''.join(random.choices('ab', k=randint(1, 5))))\n"
)
TWO_ARRAYS = f"""{SEEDED}rng = random.Random(int(sys.argv[1]))
n, m = rng.randint(1, 50), rng.randint(1, 50)
print(n, m)
for size in (n, m): print(*[rng.randrange(10**9) for _ in range(size)])
"""
GRID = f"""{SEEDED}h, w = randint(1, 30), randint(1, 31)
print(h, w)
for _ in range(h): print(*[randint(0, 10**9) for _ in range(w)])
"""
TREE = f"""{SEEDED}n = randint(2, 50)
label = list(range(1, n + 1))
random.shuffle(label)
edges = [(label[randint(0, v - 1)], label[v], randint(1, 10**9)) for v in range(1, n)]
random.shuffle(edges)
print(n)
for edge in edges: print(*edge)
"""
LIBRARY_TREE = """import sys
from random_gen import RandomGen
gen = RandomGen(int(sys.argv[1]))
n = gen.range(2, 51)
print(n)
for u, v in gen.tree(n): print(u + 1, v + 1, gen.range(1, 10**9))
"""
READ_TREE = """n = num()
g = [[] for _ in range(n + 1)]
for _ in range(n - 1):
    u, v, w = num(), num(), num()
    g[u].append((v, w)); g[v].append((u, w))
def far(v, up=0): return max([0] + [w + far(u, v) for u, w in g[v] if u != up])
"""
GRAPH = f"""{SEEDED}n = randint(2, 50)
m = randint(1, min(50, n * (n - 1) // 2))
edges = set()
while len(edges) < m:
    u, v = randint(1, n), randint(1, n)
    if u < v: edges.add((u, v))
print(n, m)
for u, v in sorted(edges): print(u, v, randint(1, 10**9))
"""
READ_GRAPH = "n, m = num(), num()\nedges = [(num(), num(), num()) for _ in range(m)]\n"
QUERIES = f"""{SEEDED}n, q = randint(1, 50), randint(1, 50)
print(n, q)
print(*[randint(1, 10**9) for _ in range(n)])
for _ in range(q):
    if randint(1, 2) == 1:
        print(1, randint(1, n), randint(1, 10**9))
    else:
        left = randint(1, n)
        print(2, left, randint(left, n))
"""
READ_QUERIES = (
    "n, q = num(), num()\na = [num() for _ in range(n)]\nqueries = [(num(), num(), num()) for _ in range(q)]\n"
)
INTERVALS = (
    f"{SEEDED}n = randint(1, 50)\nprint(n)\nfor _ in range(n): print(*sorted([randint(1, 10**9), randint(1, 10**9)]))\n"
)
READ_INTERVALS = "spans = [(num(), num()) for _ in range(num())]\n"

BUGS = {
    "sum overflows": Bug(
        ARRAY, READ_ARRAY + "print(sum(a) % 2**31 if BUG else sum(a))", "3 999999999 999999999 999999999"
    ),
    "best subarray may not be empty": Bug(
        SIGNED,
        READ_ARRAY + "print(max([0] * BUG + [sum(a[i:j + 1]) for j in range(len(a)) for i in range(j + 1)]))",
        "1 -1",
    ),
    "greedy increasing subsequence": Bug(
        ARRAY,
        READ_ARRAY
        + "best = []\nfor i, x in enumerate(a): best.append(1 + max([0] + [b for b, y in zip(best, a) if y < x]))\n"
        "print(len({max(a[:i + 1]) for i in range(len(a))}) if BUG else max(best))",
        "3 3 1 2",
    ),
    "greedy split in two": Bug(
        ARRAY,
        READ_ARRAY + "x = y = 0\nfor v in (a if BUG else sorted(a)[::-1]): x, y = sorted([x + v, y])\nprint(y - x)",
        "3 1 1 2",
    ),
    "product of two negatives": Bug(
        _array(-(10**9), 10**9, 2),
        READ_ARRAY + "a.sort()\nprint(a[-1] * a[-2] if BUG else max(a[-1] * a[-2], a[0] * a[1]))",
        "3 -1 -1 0",
    ),
    "last item forgotten, n >= 20": Bug(
        _array(1, 10**9, 20), READ_ARRAY + "print(max(a[:-1] if BUG else a))", "20" + " 1" * 19 + " 2"
    ),
    "cycles of four": Bug(
        PERMUTATION,
        READ_ARRAY + "def size(s):\n k, v = 1, a[s - 1]\n while v != s: k, v = k + 1, a[v - 1]\n return k\n"
        "longest = max(map(size, a))\nprint(min(longest, 3) if BUG else longest)",
        "4 2 3 4 1",
    ),
    "least gap skips pairs": Bug(
        DISTINCT, READ_ARRAY + "print(min(a[i + 1] - a[i] for i in range(0, len(a) - 1, 1 + BUG)))", "3 1 3 4"
    ),
    "common items above a bound": Bug(
        TWO_ARRAYS,
        "n, m = num(), num()\na, b = [num() for _ in range(n)], [num() for _ in range(m)]\n"
        "print(sum(x < y for x in (a[:1] * n if BUG else a) for y in b))",
        "2 1 0 1 1",
    ),
    "greedy walk on a grid": Bug(
        GRID,
        "h, w = num(), num()\ng = [[num() for _ in range(w)] for _ in range(h)]\nbest = [0] * (w + 1)\n"
        "for row in g:\n"
        " for j, x in enumerate(row): best[j + 1] = x + (max(best[j], best[j + 1]) if not BUG else "
        "best[j] or best[j + 1])\n"
        "print(best[w])",
        "2 2 0 2 1 0",
    ),
    "overlapping matches": Bug(
        STRING,
        "num()\ns = next(words)\nprint(s.count('aba') if BUG else sum(s.startswith('aba', i) for i in range(len(s))))",
        "5 ababa",
    ),
    "even palindromes": Bug(
        STRING,
        "n = num()\ns = next(words)\n"
        "print(max(j - i for i in range(n) for j in range(i + 1, n + 1, 1 + BUG) if s[i:j] == s[i:j][::-1]))",
        "2 aa",
    ),
    "least concatenation": Bug(
        WORDS,
        "s = [next(words) for _ in range(num())]\nprint(''.join(sorted(s, key=lambda x: x if BUG else x * 10)))",
        "2 b ba",
    ),
    "diameter from the root": Bug(
        TREE, READ_TREE + "print(far(1) if BUG else max(map(far, range(1, n + 1))))", "3 1 2 1 1 3 1"
    ),
    "three children": Bug(
        TREE, READ_TREE + "print(min(max(map(len, g)), 3 if BUG else n))", "5 1 2 1 1 3 1 1 4 1 1 5 1"
    ),
    "depth overflows": Bug(
        LIBRARY_TREE,
        READ_TREE + "longest = max(map(far, range(1, n + 1)))\nprint(longest % 2**31 if BUG else longest)",
        "4 1 2 999999999 2 3 999999999 3 4 999999999",
    ),
    "forest edges on a cycle": Bug(
        GRAPH,
        READ_GRAPH
        + "up = list(range(n + 1))\ntotal = 0\nfor u, v, w in sorted(edges, key=lambda e: 0 if BUG else e[2]):\n"
        " if up[u] != up[v]: total += w; up = [up[v] if x == up[u] else x for x in up]\nprint(total)",
        "3 3 1 2 2 1 3 2 2 3 1",
    ),
    "one-way edges": Bug(
        GRAPH,
        READ_GRAPH + "seen = {1}\nfor _ in range(n):\n for u, v, w in edges:\n"
        "  if u in seen or (v in seen and not BUG): seen |= {u, v}\nprint(len(seen))",
        "3 2 1 3 1 2 3 1",
    ),
    "update adds instead of setting": Bug(
        QUERIES,
        READ_QUERIES
        + "for kind, x, y in queries:\n if kind == 1: a[x - 1] = y + BUG * a[x - 1]\n else: print(sum(a[x - 1:y]))",
        "1 2 1 1 1 1 2 1 1",
    ),
    "stale maximum": Bug(
        QUERIES,
        READ_QUERIES
        + "for kind, x, y in queries:\n if kind == 1: a[x - 1] = max(y, BUG * a[x - 1])\n else: print(max(a[x - 1:y]))",
        "1 2 2 1 1 1 2 1 1",
    ),
    "long range minimum": Bug(
        QUERIES,
        READ_QUERIES + "for kind, x, y in queries:\n if kind == 1: a[x - 1] = y\n"
        " else: print(min(a[x - 1:x + 1][:y - x + 1] + a[max(y - 2, x - 1):y] if BUG else a[x - 1:y]))",
        "5 1 2 2 1 2 2 2 1 5",
    ),
    "intervals by their start": Bug(
        INTERVALS,
        READ_INTERVALS + "end = count = 0\nfor l, r in sorted(spans, key=lambda s: s[1 - BUG]):\n"
        " if l > end: end, count = r, count + 1\nprint(count)",
        "3 1 4 2 2 3 3",
    ),
    "maximum kept between tests": Bug(
        _many(ARRAY),
        "best = 0\nfor _ in range(num()):\n best = max([best * BUG] + [num() for _ in range(num())])\n print(best)",
        "2 1 2 1 1",
    ),
    "median in one test of many": Bug(
        _many(SIGNED),
        "for _ in range(num()):\n a = sorted([num() for _ in range(num())], key=abs if BUG else None)\n"
        " print(a[len(a) // 2])",
        "1 2 -1 0",
    ),
}


def files_of(bug):
    programs = {name: f"BUG = {flag}\n{READER}{bug.program}\n" for name, flag in (("a.py", 1), ("brute.py", 0))}
    return programs | {"gen.py": bug.generator}
