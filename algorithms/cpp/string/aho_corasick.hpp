// Finds many patterns in a text at once (Aho-Corasick automaton).
// Also: aho, ac_automaton, multi_pattern_search, dictionary_matching
// Complexity: O(Letters * total length of the patterns) to build, O(1) per character or reported match
//
// AhoCorasick<Letters, First>(patterns): patterns use the characters First..First+Letters-1, by default a..z,
//   and may be empty or repeated. A text may hold any character. States are the patterns' prefixes,
//   numbered as they appear. State 0 is the empty one.
//   count_each(text): how often each pattern occurs, overlaps included. Also takes O(size()).
//   for_each_match(text, report): calls report(pattern's index, start) for every occurrence, by rising end.
//   next(state, c): the state after reading c: the longest suffix that is a state.
//   matches(state): how many patterns are suffixes of the state.
//   parent(state), link(state): the state without its last character, and its longest proper suffix.
//   state_of(k): the state of pattern k.
//   size(): the number of states.
//
// Example:
//   AhoCorasick<> automaton({"he", "she", "hers"});
//   assert(automaton.count_each("she, hers") == std::vector<int>({2, 1, 1}));
#pragma once
#include <cassert>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

template <int32_t Letters = 26, char First = 'a'> class AhoCorasick {
 public:
  explicit AhoCorasick(const std::vector<std::string>& patterns) {
    std::size_t total = 1;
    for (const std::string& pattern : patterns) total += pattern.size();
    nodes.reserve(total), nodes.emplace_back();
    for (const std::string& pattern : patterns) insert(pattern);
    for (std::size_t i = 0; i < by_depth.size(); ++i) complete(by_depth[i]);
  }

  int size() const { return (int)nodes.size(); }
  int state_of(int k) const { return words[k].state; }
  int parent(int state) const { return nodes[state].parent; }
  int link(int state) const { return nodes[state].link; }
  int matches(int state) const { return nodes[state].matches; }
  int next(int state, char c) const {
    int letter = (uint8_t)(c - First);
    return letter < Letters ? nodes[state].next[letter] : 0;
  }

  std::vector<int> count_each(std::string_view text) const {
    std::vector<int> visits(size()), counts;
    int state = visits[0]++;
    for (char c : text) ++visits[state = next(state, c)];
    for (int i = size() - 1; i > 0; --i) visits[link(by_depth[i])] += visits[by_depth[i]];
    for (const Word& word : words) counts.push_back(visits[word.state]);
    return counts;
  }

  template <class Report> void for_each_match(std::string_view text, Report report) const {
    for (int end = 0, state = 0;; state = next(state, text[end++])) {
      for (int k = nodes[state].longest; k >= 0; k = words[k].shorter) report(k, end - words[k].length);
      if (end == (int)text.size()) return;
    }
  }

 private:
  // The patterns that are suffixes of a state form a list, from its `longest` along `shorter`.
  struct Node {
    int32_t next[Letters] = {}, parent = 0, link = 0, matches = 0, longest = -1;
  };
  struct Word {
    int32_t state, length, shorter;
  };
  std::vector<Node> nodes;
  std::vector<Word> words;
  std::vector<int32_t> by_depth = {0};

  void insert(const std::string& pattern) {
    int32_t state = 0;
    for (char c : pattern) {
      int letter = (uint8_t)(c - First);
      assert(letter < Letters);
      if (!nodes[state].next[letter]) nodes[state].next[letter] = (int32_t)size(), nodes.emplace_back().parent = state;
      state = nodes[state].next[letter];
    }
    ++nodes[state].matches;
    words.push_back({state, (int32_t)pattern.size(), std::exchange(nodes[state].longest, (int32_t)words.size())});
  }

  // Fills in what a state inherits from its link, which is complete already.
  void complete(int32_t state) {
    Node &node = nodes[state], &suffix = nodes[node.link];
    for (int letter = 0; letter < Letters; ++letter) {
      int32_t child = node.next[letter], fallback = state ? suffix.next[letter] : 0;
      if (child) nodes[child].link = fallback, by_depth.push_back(child);
      else node.next[letter] = fallback;
    }
    if (state == 0) return;
    int32_t* last = &node.longest;
    while (*last >= 0) last = &words[*last].shorter;
    *last = suffix.longest, node.matches += suffix.matches;
  }
};
