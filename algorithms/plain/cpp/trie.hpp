// A trie of lower-case words in its textbook form, to read and change.
//
// PlainTrie(): words of the letters a to z. insert(word) returns the word's node, and find(prefix) the node or -1.
#pragma once
#include <array>
#include <string>
#include <vector>

struct PlainTrie {
  struct Node {
    std::array<int, 26> child{};  // 0 means no child, since node 0 is the root.
    int passing = 0;              // The number of words that start with this node's letters.
    int ending = 0;               // The number of words that end here.
  };
  std::vector<Node> nodes = {Node()};
  int insert(const std::string& word) {
    int v = 0;
    ++nodes[v].passing;
    for (char c : word) {
      if (nodes[v].child[c - 'a'] == 0) {
        nodes[v].child[c - 'a'] = nodes.size();
        nodes.emplace_back();
      }
      v = nodes[v].child[c - 'a'];
      ++nodes[v].passing;
    }
    ++nodes[v].ending;
    return v;
  }
  int find(const std::string& prefix) const {
    int v = 0;
    for (char c : prefix) {
      v = nodes[v].child[c - 'a'];
      if (v == 0) return -1;
    }
    return v;
  }
};
