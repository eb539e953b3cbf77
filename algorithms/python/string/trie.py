# A multiset of words, as a tree of their prefixes.
# Also: prefix_tree, string_trie, dictionary
# Complexity: O(length) per operation
#
# StringTrie(): no words yet. Nodes are the prefixes, numbered as they appear. Node 0 is the empty one.
#   insert(word): adds the word once more, and returns its node.
#   erase(word): removes it once; False if it is not there. Its nodes stay.
#   count(word): how often it is there.
#   count_prefix(prefix): how many words start with the prefix.
#   find(prefix): its node, or -1.
#   child(node, c): the node that is longer by c, or -1.
#   ending(node), passing(node): count and count_prefix, by node.
#   node_count(): the number of nodes.
#
# Example:
#   words = StringTrie()
#   words.insert("car"), words.insert("cart")
#   assert words.count("car") == 1 and words.count_prefix("ca") == 2 and words.find("cat") == -1


class StringTrie:
    def __init__(self) -> None:
        self.children: list[dict[str, int]] = [{}]
        self.endings, self.passings = [0], [0]

    def node_count(self) -> int:
        return len(self.children)

    def ending(self, node: int) -> int:
        return self.endings[node] if node >= 0 else 0

    def passing(self, node: int) -> int:
        return self.passings[node] if node >= 0 else 0

    def child(self, node: int, c: str) -> int:
        return self.children[node].get(c, -1) if node >= 0 else -1

    def find(self, prefix: str) -> int:
        node = 0
        for c in prefix:
            node = self.child(node, c)
        return node

    def count(self, word: str) -> int:
        return self.ending(self.find(word))

    def count_prefix(self, prefix: str) -> int:
        return self.passing(self.find(prefix))

    def insert(self, word: str) -> int:
        return self._add(word, 1)

    def erase(self, word: str) -> bool:
        present = self.count(word) > 0
        if present:
            self._add(word, -1)
        return present

    def _add(self, word: str, change: int) -> int:
        node = 0
        self.passings[0] += change
        for c in word:
            node = self.children[node].setdefault(c, len(self.children))
            if node == len(self.children):
                self.children.append({})
                self.endings.append(0)
                self.passings.append(0)
            self.passings[node] += change
        self.endings[node] += change
        return node
