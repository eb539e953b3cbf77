# A trie of words in its textbook form, to read and change.
#
# PlainTrie(): node 0 is the root. insert(word) returns the word's node, and find(prefix) the node or -1.
class PlainTrie:
    def __init__(self) -> None:
        self.child: list[dict[str, int]] = [{}]
        self.passing = [0]  # The number of words that start with each node's letters.
        self.ending = [0]  # The number of words that end at each node.

    def insert(self, word: str) -> int:
        v = 0
        self.passing[v] += 1
        for letter in word:
            if letter not in self.child[v]:
                self.child[v][letter] = len(self.child)
                self.child.append({})
                self.passing.append(0)
                self.ending.append(0)
            v = self.child[v][letter]
            self.passing[v] += 1
        self.ending[v] += 1
        return v

    def find(self, prefix: str) -> int:
        v = 0
        for letter in prefix:
            if letter not in self.child[v]:
                return -1
            v = self.child[v][letter]
        return v
