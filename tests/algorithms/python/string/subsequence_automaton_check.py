import random
from itertools import combinations

from subsequence_automaton import SubsequenceAutomaton


def test_against_every_subsequence():
    for _ in range(100):
        text = "".join(random.choices("abc", k=random.randint(0, 7)))
        automaton = SubsequenceAutomaton(text)
        for k in range(len(text) + 1):
            parts, pattern = set(map("".join, combinations(text, k))), "".join(random.choices("aabbcx", k=k))
            assert automaton.smallest(k) == min(parts) and automaton.contains(pattern) == (pattern in parts)
            assert automaton.next(k, "b") == (text + "b").find("b", k)
