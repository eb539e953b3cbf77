import random
from collections import Counter

from suffix_automaton import SuffixAutomaton


def test_against_every_substring():
    for alphabet in ["ab", "abc"] * 80:
        text, other = ("".join(random.choices(letters, k=random.randint(0, 10))) for letters in (alphabet, "abc?"))
        automaton = SuffixAutomaton(text)
        counts = Counter(text[l:r] for r in range(len(text) + 1) for l in range(r))
        assert automaton.distinct_substrings() == len(counts) and (automaton.find(other) >= 0) == (other in text)
        occurrences = automaton.occurrences()
        for part, count in counts.items():
            state = automaton.find(part)
            assert occurrences[state] == count and automaton.first_end(state) == text.find(part) + len(part)
        i, j, length = automaton.longest_common(other)
        assert text[i : i + length] == other[j : j + length]
        assert length == max((len(part) for part in counts if part in other), default=0)
