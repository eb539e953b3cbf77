import random

from trie import StringTrie


def test_against_a_list():
    trie, words, prefixes = StringTrie(), [], {""}
    for _ in range(400):
        word = "".join(random.choices("ab", k=random.randint(0, 5)))
        assert (trie.find(word) >= 0) == (word in prefixes) and trie.node_count() == len(prefixes)
        assert trie.count(word) == words.count(word)
        assert trie.count_prefix(word) == sum(other.startswith(word) for other in words)
        if random.random() < 0.6:
            assert trie.insert(word) == trie.find(word)
            words.append(word)
            prefixes |= {word[:k] for k in range(6)}
        else:
            assert trie.erase(word) == (word in words)
            if word in words:
                words.remove(word)
