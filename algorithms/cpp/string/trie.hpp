// A multiset of words, as a tree of their prefixes.
// Also: prefix_tree, string_trie, dictionary
// Complexity: O(length) per operation; 4 * Letters bytes per node
//
// StringTrie<Letters, First>(): no words yet. They use the characters First..First+Letters-1, by default a..z.
//   Nodes are the prefixes, numbered as they appear. Node 0 is the empty one.
//   insert(word): adds the word once more, and returns its node.
//   erase(word): removes it once; false if it is not there. Its nodes stay.
//   count(word): how often it is there.
//   count_prefix(prefix): how many words start with the prefix.
//   find(prefix): its node, or -1.
//   child(node, c): the node that is longer by c, or -1.
//   ending(node), passing(node): count and count_prefix, by node.
//   node_count(): the number of nodes.
//
// Example:
//   StringTrie<> words;
//   words.insert("car"), words.insert("cart");
//   assert(words.count("car") == 1 && words.count_prefix("ca") == 2 && words.find("cat") == -1);
#pragma once
#include <cassert>
#include <cstdint>
#include <string_view>
#include <vector>

template <int32_t Letters = 26, char First = 'a'> class StringTrie {
 public:
  int node_count() const { return (int)nodes.size(); }
  int ending(int node) const { return node < 0 ? 0 : nodes[node].ending; }
  int passing(int node) const { return node < 0 ? 0 : nodes[node].passing; }
  int count(std::string_view word) const { return ending(find(word)); }
  int count_prefix(std::string_view prefix) const { return passing(find(prefix)); }
  int insert(std::string_view word) { return add(word, 1); }
  bool erase(std::string_view word) { return count(word) > 0 ? add(word, -1), true : false; }

  int child(int node, char c) const {
    assert(0 <= node && node < node_count());
    int letter = (uint8_t)(c - First);
    return letter < Letters && nodes[node].next[letter] ? nodes[node].next[letter] : -1;
  }

  int find(std::string_view prefix) const {
    int node = 0;
    for (char c : prefix)
      if ((node = child(node, c)) < 0) break;
    return node;
  }

 private:
  struct Node {
    int32_t next[Letters], ending, passing;
  };
  std::vector<Node> nodes = std::vector<Node>(1);

  int add(std::string_view word, int32_t change) {
    int node = 0;
    nodes[0].passing += change;
    for (char c : word) {
      int letter = (uint8_t)(c - First);
      assert(letter < Letters);
      if (!nodes[node].next[letter]) nodes[node].next[letter] = (int32_t)nodes.size(), nodes.emplace_back();
      node = nodes[node].next[letter];
      nodes[node].passing += change;
    }
    nodes[node].ending += change;
    return node;
  }
};
