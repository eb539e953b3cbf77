"""The fixed parts of a written generator. In each, a smaller random choice gives a simpler input."""

HEAD = """\
# This generator is a guess from the samples: check it against the statement.
# Usage: python gen.py SEED [max]
import random
import sys

MAX = sys.argv[2:] == ["max"]

# Small bounds serve stress tests; with `max`, put the statement's largest here.
{bounds}

SHAPES = {shapes}
SEED = int(sys.argv[1]) if sys.argv[1:] else 1
random.seed(SEED)
if MAX:
    SHAPE = SHAPES[(SEED - 1) % len(SHAPES)]
{many_tests}\
    print(f"shape: {{SHAPE}} ({{SHAPES.index(SHAPE) + 1}} of {{len(SHAPES)}})", file=sys.stderr)
    print(f"bounds: {report}", file=sys.stderr)
else:
    SHAPE = random.choice(["random"] * {weight} + SHAPES)
"""

SKELETON = """\
# No guess: no input format fits the samples, so this generator is a skeleton to fill in.
# Usage: python gen.py SEED [max]
import random
import sys

MAX = sys.argv[2:] == ["max"]
MAX_N = 200000 if MAX else 8
MAX_A = 10**9 if MAX else 10

# Delete this line once the code below prints the problem's input.
sys.exit(f"{sys.argv[0]} is a skeleton: edit it to print the problem's input")

random.seed(int(sys.argv[1]))
n = MAX_N if MAX else random.randint(1, MAX_N)
print(n)
print(*[random.randint(1, MAX_A) for _ in range(n)])
"""

# A function comes after those that it calls.
FUNCTIONS = {
    "pick": '''\
def pick(low, high):
    """Often one of the two ends."""
    margin = (high - low + 2) // 6
    return max(low, min(high, random.randint(low - margin, high + margin)))
''',
    "size": """\
def size(low, high):
    return max(low, high) if MAX else pick(low, max(low, high))
""",
    "number": """\
def number(low, high):
    if SHAPE == "all equal":
        return high
    return random.randint(low, high) if MAX else pick(low, high)
""",
    "array": """\
def array(count, low, high):
    if SHAPE == "all equal":
        return [size(low, high)] * count
    items = [number(low, high) for _ in range(count)]
    return sorted(items) if SHAPE == "sorted" else items
""",
    "distinct": """\
def distinct(count, low, high):
    # No sample repeats a value. If the statement allows repeats, write `choices` for `sample`.
    items = random.sample(range(low, max(high + 1, low + count)), k=count)
    return sorted(items) if SHAPE == "sorted" else items
""",
    "interval": '''\
def interval(low, high, gap=0):
    """Two ends, at least `gap` apart."""
    if SHAPE == "all equal":
        return low, high
    left, right = sorted([number(low, high - gap), number(low, high - gap)])
    return left, right + gap
''',
    "points": '''\
def points(count, xs, ys):
    """Distinct pairs from two ranges."""
    cells = random.sample(range(len(xs) * len(ys)), count)
    return [(xs[cell // len(ys)], ys[cell % len(ys)]) for cell in cells]
''',
    "word": """\
def word(length, letters):
    if SHAPE == "all equal":
        return letters[0] * length
    if len(letters) > 4 and not MAX:  # Few letters, so that they repeat.
        letters = letters[: random.choice([2, 3, len(letters)])]
    return "".join(random.choice(letters) for _ in range(length))
""",
    "grid": '''\
def grid(height, width, letters, once):
    """Each letter of `once` stands in one cell."""
    cells = list(word(height * width, letters))
    for letter, cell in zip(once, random.sample(range(len(cells)), len(once))):
        cells[cell] = letter
    return ["".join(cells[row * width : (row + 1) * width]) for row in range(height)]
''',
    "spelled": '''\
def spelled(code, letters):
    """A different word for each positive number."""
    return spelled((code - 1) // len(letters), letters) + letters[(code - 1) % len(letters)] if code else ""
''',
    "symmetric": """\
def symmetric(n, low, high):
    rows = [array(i, low, high) + [0] for i in range(n)]
    return [[rows[max(i, j)][min(i, j)] for j in range(n)] for i in range(n)]
""",
    "parent": '''\
def parent(v, first):
    """An earlier vertex."""
    return v - 1 if SHAPE == "path" else first if SHAPE == "star" else random.randint(first, v - 1)
''',
    "relabel": '''\
def relabel(n, edges, first, order):
    """Renames the vertices. The order of an edge's ends is "any", "sorted", "kept", or "rooted" at the first vertex."""
    names = random.sample(range(first, first + n), n)
    if order == "rooted":
        names.sort(key=lambda name: name != first)
    edges = [(names[u], names[v]) for u, v in edges]
    if order == "sorted":
        return [sorted(edge) for edge in edges]
    return [(v, u) if order == "any" and random.randrange(2) else (u, v) for u, v in edges]
''',
    "tree": """\
def tree(n, first, order):
    return relabel(n, [(parent(v, 0), v) for v in range(1, n)], first, order)
""",
    "graph": '''\
def graph(n, m, first, order, connected):
    """No loops and no repeated edges."""
    spanning = min(m, n - 1) if connected or SHAPE in ("path", "star") else 0
    edges = {(parent(v, 0), v) for v in range(1, spanning + 1)}
    for pair in random.sample(range(n * (n - 1) // 2), m):
        if len(edges) == m:
            break
        v = int((1 + (1 + 8 * pair) ** 0.5) / 2)
        edges.add((pair - v * (v - 1) // 2, v))
    return relabel(n, sorted(edges), first, order)
''',
}
