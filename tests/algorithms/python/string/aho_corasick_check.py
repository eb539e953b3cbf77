import random

from aho_corasick import AhoCorasick


def compare(patterns, text):
    automaton, found = AhoCorasick(patterns), []
    expected = [(k, i) for k, word in enumerate(patterns) for i in range(len(text) + 1) if text.startswith(word, i)]
    automaton.for_each_match(text, lambda *match: found.append(match))
    assert sorted(found) == expected
    assert automaton.count_each(text) == [sum(k == i for k, _ in expected) for i in range(len(patterns))]
    for k, word in enumerate(patterns):
        assert automaton.matches(automaton.state_of(k)) == sum(map(word.endswith, patterns))


def test_against_every_position():
    for _ in range(200):
        patterns = ["".join(random.choices("ab", k=random.randint(0, 4))) for _ in range(random.randint(0, 6))]
        compare(patterns, "".join(random.choices("aabb?", k=random.randint(0, 12))))
