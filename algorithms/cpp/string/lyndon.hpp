// Splits a sequence into words that are smaller than all their rotations, and never rise (Duval).
// Also: lyndon_factorization, lyndon_words, duval
// Complexity: O(n)
// Rare: yes
//
// lyndon_borders(s): where the words start, and then n. Strings compare as std::string does.
//
// Example:
//   assert(lyndon_borders("banana") == std::vector<int>({0, 1, 3, 5, 6}));
#pragma once
#include <type_traits>
#include <vector>

#include "as_sequence.hpp"

template <class Seq> std::vector<int> lyndon_borders(const Seq& s) {
  using Compared = std::conditional_t<std::is_same_v<SequenceItem<Seq>, char>, unsigned char, SequenceItem<Seq>>;
  int n = (int)as_sequence(s).size();
  std::vector<int> borders = {0};
  while (borders.back() < n) {
    // s[start..end) repeats a Lyndon word of length `period`.
    int start = borders.back(), end = start + 1, period = 1;
    for (; end < n && !(Compared(s[end]) < Compared(s[end - period])); ++end)
      if (Compared(s[end - period]) < Compared(s[end])) period = end + 1 - start;
    while (borders.back() + period <= end) borders.push_back(borders.back() + period);
  }
  return borders;
}
