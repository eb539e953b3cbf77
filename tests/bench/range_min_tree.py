"""Times the Python RangeMinTree against LazySegmentTree with integer tags, on range additions and range minima.

Run it with the interpreter in question, such as pypy3. Each time is the least CPU time of three fresh processes.
"""

import random
import subprocess
import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "algorithms/python/data_structure"))

from lazy_segment_tree import LazySegmentTree
from range_trees import RangeMinTree

SIZE = 200_000


def measure(method):
    random.seed(1)
    numbers = range(-(10**9), 10**9)
    values = random.choices(numbers, k=SIZE)
    steps = [(random.getrandbits(1), *sorted(random.sample(range(SIZE), 2)), x) for x in values]
    start = time.process_time()
    if method == "RangeMinTree":
        tree = RangeMinTree(values)
        add = tree.add
    else:
        tree = LazySegmentTree(values, 2**62, lambda a, b: a if a < b else b, 0, lambda f, x: f + x, lambda f, g: f + g)
        add = tree.apply
    answer = 0
    for adds, left, right, x in steps:
        if adds:
            add(left, right, x)
        else:
            answer ^= tree.prod(left, right)
    print(time.process_time() - start, answer)


def compare():
    runs = {"RangeMinTree": [], "LazySegmentTree": []}
    for method in [*runs] * 3:
        runs[method].append(subprocess.check_output([sys.executable, __file__, method], text=True).split())
    if len({answer for results in runs.values() for _, answer in results}) != 1:
        raise SystemExit("the answers differ")
    for method, results in runs.items():
        print(f"{method}: {min(float(seconds) for seconds, _ in results):.2f} s")


if __name__ == "__main__":
    measure(sys.argv[1]) if sys.argv[1:] else compare()
