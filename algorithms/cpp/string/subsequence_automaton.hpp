// The next position of each letter in a text, for questions about its subsequences.
// Also: next_occurrence, next_array, is_subsequence, smallest_subsequence
// Complexity: O(Letters * n) to build, O(1) per step
//
// SubsequenceAutomaton<Letters, First>(text): the text uses the characters First..First+Letters-1, by default a..z.
//   next(i, c): the first position from i on that holds c, or n. i may be past the end.
//   contains(pattern): whether it is a subsequence.
//   smallest(k): the lexicographically smallest subsequence of length k <= n, in O(Letters * k).
//
// Example:
//   SubsequenceAutomaton<> text("banana");
//   assert(text.next(2, 'a') == 3 && text.contains("bnn") && text.smallest(4) == "aana");
#pragma once
#include <array>
#include <cassert>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

template <int32_t Letters = 26, char First = 'a'> class SubsequenceAutomaton {
 public:
  explicit SubsequenceAutomaton(std::string_view text) : n((int32_t)text.size()), table(n + 1) {
    table[n].fill(n);
    for (int32_t i = n - 1; i >= 0; --i) {
      int letter = (uint8_t)(text[i] - First);
      assert(letter < Letters);
      table[i] = table[i + 1];
      table[i][letter] = i;
    }
  }

  int next(int i, char c) const {
    assert(i >= 0);
    return i < n && (uint8_t)(c - First) < Letters ? table[i][(uint8_t)(c - First)] : n;
  }

  bool contains(std::string_view pattern) const {
    int used = 0;
    for (char c : pattern) used = next(used, c) + 1;
    return used <= n;
  }

  std::string smallest(int k) const {
    assert(0 <= k && k <= n);
    std::string result;
    for (int used = 0; k > 0; --k) {
      char c = First;
      while (next(used, c) + k > n) ++c;
      result += c;
      used = next(used, c) + 1;
    }
    return result;
  }

 private:
  int32_t n;
  std::vector<std::array<int32_t, Letters>> table;
};
