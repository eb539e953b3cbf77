// The smallest automaton of all substrings of a text, built one character at a time.
// Also: sam, dawg, longest_common_substring, substring_automaton
// Complexity: O(Letters * n) to build, O(1) per character read
//
// SuffixAutomaton<Letters, First>(text = ""): the text uses the characters First..First+Letters-1, by default a..z.
//   A state stands for the substrings that end at the same positions. State 0 is the empty one.
//   extend(c): appends c to the text.
//   size(): the number of states, at most 2n + 1.
//   next(state, c), find(pattern): the state after one more character, or of a pattern; -1 if it does not occur.
//   length(state), link(state): its longest substring's length, and the state of the longest suffix outside it.
//   first_end(state): where its first occurrence ends, exclusive.
//   occurrences(): for each state, how often each of its substrings occurs. O(n log n).
//   distinct_substrings(): how many different non-empty ones the text has, in O(1).
//   longest_common(other): (i, j, length) of a longest substring that is at i in the text and at j in other.
//
// Example:
//   SuffixAutomaton<> automaton("banana");
//   assert(automaton.distinct_substrings() == 15 && automaton.occurrences()[automaton.find("ana")] == 2);
//   assert(std::get<2>(automaton.longest_common("canal")) == 3);
#pragma once
#include <algorithm>
#include <cassert>
#include <cstdint>
#include <numeric>
#include <string_view>
#include <tuple>
#include <vector>

template <int32_t Letters = 26, char First = 'a'> class SuffixAutomaton {
 public:
  explicit SuffixAutomaton(std::string_view text = "") {
    nodes.reserve(2 * text.size() + 1);
    for (char c : text) extend(c);
  }

  int size() const { return (int)nodes.size(); }
  int length(int state) const { return nodes[state].length; }
  int link(int state) const { return nodes[state].link; }
  int first_end(int state) const { return nodes[state].first_end; }
  long long distinct_substrings() const { return distinct; }

  void extend(char c) {
    int letter = (uint8_t)(c - First);
    assert(letter < Letters);
    int32_t state = last, added = (int32_t)size();
    nodes.emplace_back();
    nodes[added].length = nodes[added].first_end = nodes[last].length + 1;
    for (; state >= 0 && !nodes[state].next[letter]; state = nodes[state].link) nodes[state].next[letter] = added;
    int32_t suffix = state < 0 ? 0 : nodes[state].next[letter];
    if (state >= 0 && length(suffix) > length(state) + 1) {
      // Only the shorter substrings of that state end here too, so they get a state of their own.
      int32_t longer = suffix;
      suffix = (int32_t)size();
      nodes.push_back(nodes[longer]);
      nodes[suffix].length = nodes[state].length + 1;
      nodes[longer].link = suffix;
      for (; state >= 0 && nodes[state].next[letter] == longer; state = nodes[state].link)
        nodes[state].next[letter] = suffix;
    }
    nodes[added].link = suffix;
    distinct += length(added) - length(suffix);
    last = added;
  }

  int next(int state, char c) const {
    int letter = (uint8_t)(c - First);
    return state >= 0 && letter < Letters && nodes[state].next[letter] ? nodes[state].next[letter] : -1;
  }

  int find(std::string_view pattern) const {
    int state = 0;
    for (char c : pattern) state = next(state, c);
    return state;
  }

  std::vector<int> occurrences() const {
    std::vector<int> count(size()), order(size());
    std::iota(order.begin(), order.end(), 0);
    std::sort(order.begin(), order.end(), [&](int a, int b) { return length(a) > length(b); });
    for (int state : order) {
      count[state] += length(state) == first_end(state);  // It holds a prefix of the text.
      if (state > 0) count[link(state)] += count[state];
    }
    return count;
  }

  std::tuple<int, int, int> longest_common(std::string_view other) const {
    std::tuple<int, int, int> best;
    for (int j = 0, state = 0, matched = 0; j < (int)other.size(); ++j) {
      while (state > 0 && next(state, other[j]) < 0) {
        state = link(state);
        matched = length(state);
      }
      if (next(state, other[j]) < 0) continue;
      state = next(state, other[j]);
      if (++matched > std::get<2>(best)) best = {first_end(state) - matched, j + 1 - matched, matched};
    }
    return best;
  }

 private:
  struct Node {
    int32_t next[Letters] = {}, link = -1, length = 0, first_end = 0;
  };
  std::vector<Node> nodes = std::vector<Node>(1);
  int32_t last = 0;
  long long distinct = 0;
};
