"""The fixed parts of a written generator. In each function, a smaller random choice gives a simpler input."""

import re

HEAD = """\
# Usage: python gen.py SEED [max | large]
import random
import sys

# The bounds below are the true ones. Without `max`, only their small ends are used:
SMALL_SIZE = 8
SMALL_VALUE = 10
if sys.argv[2:] == ["large"]:  # Sizes stay small, but values may reach their bounds.
    SMALL_VALUE = 10**19

SHAPES = {shapes}
"""

MAIN = """\
SEED = int(sys.argv[1]) if sys.argv[1:] else 1
MAX = sys.argv[2:] == ["max"]
LINES = []
FAILURES = 0  # The more attempts have failed, the more freely values are drawn.
random.seed(SEED)
if MAX:
    SHAPE = SHAPES[(SEED - 1) % len(SHAPES)]
    print(f"shape: {{SHAPE}} ({{SHAPES.index(SHAPE) + 1}} of {{len(SHAPES)}})", file=sys.stderr)
    print("bounds: {bounds}", file=sys.stderr)
{body}
print("\\n".join(LINES))
"""

SKELETON = """\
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

_FUNCTIONS = '''\
def show(*words):
    LINES.append(" ".join(map(str, words)))

def attempt(test):
    """Starts the test again until its values keep the constraints."""
    global FAILURES, SHAPE
    start = len(LINES)
    if not MAX:
        SHAPE = random.choice(["random"] * len(SHAPES) + ["few values", "few values", "wide values"] + SHAPES)
    for FAILURES in range(30 if MAX else 300):
        try:
            return test()
        except ImpossibleError:
            del LINES[start:]
    sys.exit("no input was found that keeps the constraints")

class ImpossibleError(Exception):
    pass

def require(condition):
    if not condition:
        raise ImpossibleError

def is_shape(name):
    return SHAPE == name and not FAILURES

def pick(low, high):
    """A number in the range, which is often one of its two ends."""
    margin = (high - low + 2) // 6
    return max(low, min(high, random.randint(low - margin, high + margin)))

def fitting(value, low, high, fits):
    """The value, or one near it, that satisfies `fits`."""
    if fits is None or fits(value):
        return value
    for reach in (30, 10**5):
        for step in range(1, min(reach, high - low) + 1):
            for near in (value - step, value + step):
                if low <= near <= high and fits(near):
                    return near
        for end in filter(fits, (low, high)):
            while abs(end - value) > 1:
                middle = (end + value) // 2
                end, value = (middle, value) if fits(middle) else (end, middle)
            return end
    raise ImpossibleError

def small_range(low, high, width):
    """The part of the range that is nearest to zero."""
    require(low <= high)
    if MAX:
        return low, high
    width += FAILURES
    return max(low, min(-width, high - width // 2)), min(high, max(width, low + width // 2))

def size(low, high, fits=None, small=SMALL_SIZE):
    least, most = small_range(low, high, small)
    if MAX:
        least = max(least, most - abs(most) * FAILURES // 10)
    return fitting(pick(least, most), low, high, fits)

def shared_size(low, high, few, usual, fits=None, small=SMALL_SIZE):
    """A size that shares a budget with later ones."""
    if MAX and SHAPE != "many small":
        high = min(high, max(low, few if SHAPE == "few large" else usual))
    return size(low, high, fits, small)

def scalar(low, high, fits=None):
    if MAX and SHAPE == "random numbers":
        return number(low, high, fits)
    return size(low, high, fits, 2 * SMALL_VALUE)

def value_range(low, high):
    if low <= high <= low + (1000 if SHAPE == "wide values" else 2 if SHAPE == "few values" else 2 * SMALL_VALUE):
        return low, high
    return small_range(low, high, 3 if SHAPE == "few values" else SMALL_VALUE)

def number(low, high, fits=None):
    least, most = value_range(low, high)
    if is_shape("largest values") or is_shape("smallest values"):
        return fitting(most if SHAPE == "largest values" else least, low, high, fits)
    return fitting(random.randint(least, most) if MAX else pick(least, most), low, high, fits)

def left_end(low, high, fits=None):
    """The start of a range. The shape "largest values" makes the range as long as it can be."""
    return fitting(low, low, high, fits) if is_shape("largest values") and low <= high else number(low, high, fits)

def real(low, high, places, fits=None):
    unit = 10**places
    low, high = -int((1e-4 - low * unit) // 1), int((high * unit + 1e-4) // 1)
    least, most = small_range(low, high, SMALL_VALUE * unit)
    value = most if is_shape("largest values") else pick(least, most)
    return fitting(value, low, high, fits and (lambda it: fits(it / unit))) / unit

def choice(items):
    require(items)
    return random.choice(items)

def array(count, low, high):
    if MAX and SHAPE == "random" and low <= high:
        return [random.randint(low, high) for _ in range(count)]
    items = [number(low, high) for _ in range(count)]
    return sorted(items) if SHAPE == "sorted" else items

def distinct(count, low, high):
    require(count <= high - low + 1)
    low, high = small_range(low, high, 2 * max(SMALL_VALUE, count))
    if is_shape("largest values"):
        low = high - count + 1
    items = random.sample(range(low, min(high + 1, low + 2**62)), count)
    return sorted(items) if SHAPE == "sorted" else items

def different(count, draw, seen=None):
    """Draws until it has that many items. `draw` is told the index of the item."""
    global FAILURES
    items, seen, before = [], set() if seen is None else seen, FAILURES
    while len(items) < count:
        require(FAILURES < before + 1000 + 10 * count)
        item = draw(len(items))
        FAILURES += 1
        if item not in seen:
            seen.add(item)
            items.append(item)
            FAILURES = before
    return items

def columns(rows, width):
    return [[row[column] for row in rows] for column in range(width)]

def with_sum(items, low, high, least, most):
    """Moves some items, within their bounds, until the sum is between `least` and `most`."""
    require(least <= most)
    excess = sum(items) - min(max(sum(items), least), most)
    for index in random.sample(range(len(items)), len(items)) if excess else []:
        moved = min(max(items[index] - excess, low), high)
        excess, items[index] = excess + moved - items[index], moved
    require(excess == 0)
    return items

def planted(items, wanted, first=None, last=None):
    """Gives the list these ends, and puts each wanted item that is missing in a place of its own."""
    ends = {place: item for place, item in ((0, first), (len(items) - 1, last)) if item is not None}
    require(len(items) >= len({first, last} - {None}))
    for place, item in ends.items():
        if first != last and items.count(item) == 1:  # Swapping keeps the items distinct.
            items[items.index(item)] = items[place]
        items[place] = item
    places = {item: index for index, item in enumerate(items)}
    missing = [item for item in dict.fromkeys(wanted) if item not in places]
    free = sorted(set(range(len(items))) - set(ends) - {places.get(item) for item in wanted})
    require(len(missing) <= len(free))
    for item, index in zip(missing, random.sample(free, len(missing))):
        items[index] = item
    return items

def planted_letters(words, wanted, **ends):
    letters = iter(planted(list("".join(words)), wanted, **ends))
    return ["".join(next(letters) for _ in it) for it in words]

def changing(count, draw):
    """Draws items, each of which differs from the one before it."""
    items = []
    while len(items) < count:
        items += different(1, lambda _: draw(len(items)), set(items[-1:]))
    return items

def is_prime(n):
    bases = (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37)
    if n < 2 or any(n % base == 0 for base in bases):
        return n in bases
    halves = [(n - 1) >> shift for shift in range(1, ((n - 1) & (1 - n)).bit_length())]
    return all(pow(base, halves[-1], n) == 1 or any(pow(base, it, n) == n - 1 for it in halves) for base in bases)

def word(length, letters):
    if is_shape("largest values") or is_shape("smallest values"):
        return letters[-1 if SHAPE == "largest values" else 0] * length
    if not MAX and SHAPE != "wide values" and len(letters) > 4:  # With few letters, they repeat.
        letters = letters[: (2 if SHAPE == "few values" else 3) + FAILURES]
    return "".join(random.choices(letters, k=length))

def digits(length, letters):
    """A number with no leading zero."""
    return word(1, letters.replace("0", "") or "0") + word(length - 1, letters)

def changing_word(length, letters):
    return "".join(changing(length, lambda _: word(1, letters)))

def palindrome(length, letters):
    half = word((length + 1) // 2, letters)
    return half + half[: length // 2][::-1]

def balanced(length, letters):
    """Balanced brackets. The shape "largest values" nests them as deeply as it can."""
    brackets, depth = [], 0
    for left in range(length, 0, -1):
        brackets.append("(" if depth == 0 else ")" if depth == left else word(1, letters))
        depth += 1 if brackets[-1] == "(" else -1
    return "".join(brackets)

def symmetric(count, draw, zero):
    rows = [[draw() for _ in range(row)] + [zero] for row in range(count)]
    return [[rows[max(row, column)][min(row, column)] for column in range(count)] for row in range(count)]

def parent(vertex, first):
    """An earlier vertex."""
    return vertex - 1 if SHAPE == "path" else first if SHAPE == "star" else random.randint(first, vertex - 1)

def relabelled(edges, first, last, order):
    """The two lists of ends. Their order is "any", "rising", "kept", or "rooted" at the first vertex."""
    names = random.sample(range(first, last + 1), min(last - first + 1, max(map(max, edges), default=0) + 1))
    if order == "rooted":
        names.sort(key=lambda name: name != first)
    edges = [(names[u], names[v]) for u, v in edges]
    if order == "rising":
        edges = [sorted(edge) for edge in edges]
    return columns([edge[::-1] if order == "any" and random.randrange(2) else edge for edge in edges], 2)

def tree(first, last, order):
    return relabelled([(parent(v, 0), v) for v in range(1, last - first + 1)], first, last, order)

def graph(count, first, last, order, connected=False, repeats=False, loops=False):
    vertices = min(last - first + 1, 10**6)
    pairs = vertices * (vertices - 1) // 2
    spanning = min(count, vertices - 1) if connected or SHAPE in ("path", "star") else 0
    require(count <= pairs or (repeats and (pairs or loops)))
    edges = [(parent(v, 0), v) for v in range(1, spanning + 1)]
    while repeats and len(edges) < count:
        ends = random.choices(range(vertices), k=2) if loops else random.sample(range(vertices), 2)
        edges.append(sorted(ends))
    if not repeats:
        edges = set(edges)
        for pair in random.sample(range(pairs), count):
            v = int((1 + (1 + 8 * pair) ** 0.5) / 2)
            if len(edges) < count:
                edges.add((pair - v * (v - 1) // 2, v))
        edges = sorted(edges)
    return relabelled(edges, first, last, order)
'''

FUNCTIONS = {re.findall(r"\w+", text)[1]: text.strip() for text in _FUNCTIONS.split("\n\n")}
SHAPES_OF_FUNCTION = {
    "shared_size": ("many small", "few large"),
    "number": ("largest values",),
    "real": ("largest values",),
    "distinct": ("largest values", "sorted"),
    "word": ("largest values",),
    "array": ("sorted", "smallest values"),
    "parent": ("path", "star"),
    "scalar": ("random numbers",),
}
RESERVED = {*FUNCTIONS, *re.findall(r"\b[A-Z_]{3,}\b", HEAD + MAIN), "random", "sys", "one_test", "row", "it"}
