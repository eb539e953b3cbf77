// A longest common subsequence of two strings or vectors.
// Also: lcs, common_subsequence, diff
// Complexity: O(n m) time; O(m) memory for the length, n m bits for the pairs
//
// lcs_length(a, b): its length.
// lcs_pairs(a, b): the positions (i, j) of its items in a and in b, ascending.
// lcs_items(a, b): the subsequence itself, as a string or vector like a.
//
// Example:
//   assert(lcs_length("axyb", "abyxb") == 3 && lcs_items("stone", "longest") == "one");
#pragma once
#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "../string/as_sequence.hpp"

namespace longest_common_subsequence_detail {
// Calls visit(row) for i = 1..n, where row[j] is the length for a[0..i) and b[0..j). Returns the last length.
template <class A, class B, class Visit> int sweep(const A& a, const B& b, Visit visit) {
  std::vector<int> row(b.size() + 1), above = row;
  for (const auto& item : a) {
    row.swap(above);
    for (std::size_t j = 0; j < b.size(); ++j)
      row[j + 1] = item == b[j] ? above[j] + 1 : std::max(above[j + 1], row[j]);
    visit(row);
  }
  return row.back();
}
}  // namespace longest_common_subsequence_detail

template <class A, class B> int lcs_length(const A& a, const B& b) {
  return longest_common_subsequence_detail::sweep(as_sequence(a), as_sequence(b), [](const auto&) {});
}

template <class A, class B> std::vector<std::pair<int, int>> lcs_pairs(const A& first, const B& second) {
  const auto& a = as_sequence(first);
  const auto& b = as_sequence(second);
  std::vector<std::vector<bool>> needed;  // [i][j]: whether a[0..i] and b[0..j] have less in common without b[j]
  longest_common_subsequence_detail::sweep(a, b, [&](const std::vector<int>& row) {
    needed.emplace_back(b.size());
    for (std::size_t j = 0; j < b.size(); ++j) needed.back()[j] = row[j + 1] > row[j];
  });
  std::vector<std::pair<int, int>> pairs;
  for (int i = (int)a.size() - 1, j = (int)b.size() - 1; i >= 0 && j >= 0;) {
    if (a[i] == b[j]) pairs.emplace_back(i--, j--);
    else if (needed[i][j]) --i;
    else --j;
  }
  std::reverse(pairs.begin(), pairs.end());
  return pairs;
}

template <class A, class B> auto lcs_items(const A& a, const B& b) {
  OwnedSequence<A> items;
  for (auto [i, j] : lcs_pairs(a, b)) items.push_back(a[i]);
  return items;
}
