import random
from collections import deque

from mo_algorithm import mo_sweep


def compare(ranges):
    window, popped, seen = deque(), [], {}
    mo_sweep(
        ranges,
        window.appendleft,
        window.append,
        lambda i: popped.append(window.popleft() == i),
        lambda i: popped.append(window.pop() == i),
        lambda k: seen.update({k: list(window)}),
    )
    assert all(popped) and seen == {k: list(range(l, r)) for k, (l, r) in enumerate(ranges)}


def test_the_window_is_each_range():
    for count in range(60):
        compare([sorted(random.choices(range(20), k=2)) for _ in range(count)])
