// Borders, periods and pattern search in any sequence (Knuth-Morris-Pratt).
// Also: prefix_function, failure_function, string_search, border, period, pattern_matching
// Complexity: O(n)
//
// kmp_table(s): for each i, the length of the longest proper border of s[0..i].
// kmp_search(text, pattern): every start position, ascending, overlaps included.
//   An empty pattern matches at 0..n.
// kmp_periods(s): for each i, the shortest period of s[0..i].
//
// Example:
//   assert(kmp_search("abababc", "aba") == std::vector<int>({0, 2}));
//   assert(kmp_periods("abababcaa") == std::vector<int>({1, 2, 2, 2, 2, 2, 7, 7, 8}));
#pragma once
#include <cstdint>
#include <cstring>
#include <iterator>
#include <type_traits>
#include <vector>

namespace kmp_detail {
// A string literal or char buffer ends at its first NUL.
template <class Seq> int length(const Seq& s) {
  if constexpr (std::is_convertible_v<const Seq&, const char*>) return (int32_t)std::strlen(s);
  else return (int32_t)std::size(s);
}
}  // namespace kmp_detail

template <class Seq> std::vector<int> kmp_table(const Seq& s) {
  int n = kmp_detail::length(s);
  std::vector<int> border(n);
  for (int i = 1, k = 0; i < n; ++i) {
    while (k > 0 && !(s[i] == s[k])) k = border[k - 1];
    if (s[i] == s[k]) ++k;
    border[i] = k;
  }
  return border;
}

template <class Text, class Pattern> std::vector<int> kmp_search(const Text& text, const Pattern& pattern) {
  int n = kmp_detail::length(text), m = kmp_detail::length(pattern);
  std::vector<int> border = kmp_table(pattern), starts;
  if (m == 0) {
    for (int i = 0; i <= n; ++i) starts.push_back(i);
    return starts;
  }
  for (int i = 0, k = 0; i < n; ++i) {
    while (k == m || (k > 0 && !(text[i] == pattern[k]))) k = border[k - 1];
    if (text[i] == pattern[k]) ++k;
    if (k == m) starts.push_back(i + 1 - m);
  }
  return starts;
}

template <class Seq> std::vector<int> kmp_periods(const Seq& s) {
  std::vector<int> period = kmp_table(s);
  for (int i = 0; i < (int32_t)period.size(); ++i) period[i] = i + 1 - period[i];
  return period;
}
