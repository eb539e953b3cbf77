// The different palindromes in a text, found one character at a time (palindromic tree).
// Also: palindromic_tree, palindrome_tree, pam, distinct_palindromes
// Complexity: O(Letters * n) to build
// Rare: yes
//
// Eertree<Letters, First>(text = ""): the text uses the characters First..First+Letters-1, by default a..z. Node 0
//   has the length -1 and node 1 is empty. The others are the palindromes, numbered as they appear.
//   extend(c): appends c, and returns the node of the longest palindrome that ends there.
//   size(): the number of nodes, two more than of palindromes.
//   length(node), parent(node), link(node): its length, itself without both ends, and its longest proper suffix.
//   longest_at(i): the node of the longest palindrome that ends with character i.
//   occurrences(): for each palindrome's node, how often it occurs.
//
// Example:
//   Eertree<> tree("abaa");
//   assert(tree.size() - 2 == 4 && tree.length(tree.longest_at(2)) == 3 && tree.occurrences()[2] == 3);
#pragma once
#include <cassert>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

template <int32_t Letters = 26, char First = 'a'> class Eertree {
 public:
  explicit Eertree(std::string_view start = "") : nodes(2) {
    nodes[0].length = -1;
    for (char c : start) extend(c);
  }

  int size() const { return (int)nodes.size(); }
  int length(int node) const { return nodes[node].length; }
  int parent(int node) const { return nodes[node].parent; }
  int link(int node) const { return nodes[node].link; }
  int longest_at(int i) const { return longest[i]; }

  int extend(char c) {
    int letter = (uint8_t)(c - First);
    assert(letter < Letters);
    text += c;
    int32_t inner = extendable(longest.empty() ? 1 : longest.back());
    if (!nodes[inner].next[letter]) {
      Node node;
      node.length = nodes[inner].length + 2;
      node.parent = inner;
      node.link = inner == 0 ? 1 : nodes[extendable(nodes[inner].link)].next[letter];
      nodes[inner].next[letter] = (int32_t)size();
      nodes.push_back(node);
    }
    longest.push_back(nodes[inner].next[letter]);
    return longest.back();
  }

  std::vector<int> occurrences() const {
    std::vector<int> count(size());
    for (int node : longest) ++count[node];
    for (int node = size() - 1; node >= 2; --node) count[link(node)] += count[node];
    return count;
  }

 private:
  struct Node {
    int32_t next[Letters] = {}, length = 0, parent = 0, link = 0;
  };
  std::vector<Node> nodes;
  std::vector<int32_t> longest;
  std::string text;

  // The longest suffix of the node that has the newest character before it too.
  int32_t extendable(int32_t node) const {
    for (;; node = nodes[node].link) {
      int before = (int)text.size() - 2 - length(node);
      if (before >= 0 && text[before] == text.back()) return node;
    }
  }
};
