import random

from edit_distance import edit_distance, edit_steps


def fewest(a, b):
    if not a or not b:
        return len(a + b)
    return min(fewest(a[1:], b[1:]) + (a[0] != b[0]), fewest(a[1:], b) + 1, fewest(a, b[1:]) + 1)


def test_against_recursion():
    for _ in range(150):
        a, b = (random.choices("abc", k=random.randint(0, 5)) for _ in range(2))
        steps, rest, made = edit_steps(a, b), a[::-1], []
        for step in steps:
            item = None if step == "I" else rest.pop()
            if step != "D":
                made.append(item if step == "=" else b[len(made)])
        assert made == b and not rest
        assert edit_distance(a, b) == len(steps) - steps.count("=") == fewest(a, b)
