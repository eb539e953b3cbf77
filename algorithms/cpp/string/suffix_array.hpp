// The sorted order of all suffixes of a sequence, and their common prefixes (SA-IS).
// Also: sais, sa_is, lcp, lcp_array, suffix_sort, distinct_substrings
// Complexity: O(n) for a string; other items are sorted first, in O(n log n)
//
// sorted_suffixes(s): the starts of the n non-empty suffixes, in lexicographic order. s is a string,
//   compared as std::string does, or a vector of anything with <.
// suffix_lcp(s, order): for each i < n - 1, the length of the common prefix of the suffixes at
//   order[i] and order[i + 1].
//
// Example:
//   std::vector<int> order = sorted_suffixes("banana");
//   assert(order == std::vector<int>({5, 3, 1, 0, 4, 2}));
//   assert(suffix_lcp("banana", order) == std::vector<int>({1, 3, 0, 0, 2}));
#pragma once
#include <algorithm>
#include <cassert>
#include <cstdint>
#include <numeric>
#include <string_view>
#include <type_traits>
#include <vector>

namespace suffix_array_detail {
// A suffix is rising if it is smaller than the next one, and a valley if it is the first of a run of rising ones.
// Given the valleys in order, sorts all suffixes. Given them in any order, sorts them as far as the next valley.
template <class Item>
void induce(const Item* s, int32_t n, const std::vector<int32_t>& bucket, std::vector<int32_t>& valleys, int* order) {
  std::vector<int32_t> edge(bucket.begin() + 1, bucket.end());
  std::fill(order, order + n, 0);
  for (auto at = valleys.rbegin(); at != valleys.rend(); ++at) order[--edge[s[*at]]] = *at;
  std::copy(bucket.begin(), bucket.end() - 1, edge.begin());
  order[edge[s[n - 1]]++] = n - 1;
  for (int32_t i = 0; i < n; ++i) {
    int32_t p = (int32_t)order[i];
    if (p > 0 && s[p - 1] >= s[p]) order[edge[s[p - 1]]++] = p - 1;
  }
  std::copy(bucket.begin() + 1, bucket.end(), edge.begin());
  auto sorted = valleys.end();
  for (int32_t i = n - 1; i >= 0; --i) {
    int32_t p = (int32_t)order[i];
    if (p == 0) continue;
    bool rising = i >= edge[s[p]];
    if (s[p - 1] < s[p] + rising) order[--edge[s[p - 1]]] = p - 1;
    else if (rising) *--sorted = p;
  }
}

// Items lie in [0, alphabet). The depth of the recursion is at most log n.
template <class Item> void sort_suffixes(const Item* s, int32_t n, int32_t alphabet, int* order) {
  if (n == 0) return;
  std::vector<int32_t> bucket(alphabet + 1), valleys(n / 2 + 1);
  for (int32_t i = 0; i < n; ++i) ++bucket[s[i] + 1];
  std::partial_sum(bucket.begin(), bucket.end(), bucket.begin());
  int32_t m = 0;
  for (int32_t i = n - 1, rising = 0; i > 0; --i) {
    int32_t before = s[i - 1] < s[i] + rising;
    valleys[m] = i, m += rising > before, rising = before;
  }
  valleys.resize(m);
  std::reverse(valleys.begin(), valleys.end());
  if (m > 1) {
    std::vector<int32_t> sorted = valleys, names(m);
    induce(s, n, bucket, sorted, order);
    // Each piece from one valley to the next gets a name, which makes a shorter problem.
    for (int32_t k = 0; k < m; ++k) order[valleys[k] / 2] = k;
    int32_t name_count = 0, last_start = 0, last_length = 0;
    for (int32_t start : sorted) {
      int32_t k = (int32_t)order[start / 2], length = k + 1 < m ? valleys[k + 1] - start + 1 : 0;
      name_count += !length || length != last_length || !std::equal(s + start, s + start + length, s + last_start);
      names[k] = name_count - 1, last_start = start, last_length = length;
    }
    if (name_count < m) {
      sort_suffixes(names.data(), m, name_count, order);
      for (int32_t k = 0; k < m; ++k) sorted[k] = valleys[order[k]];
    }
    valleys.swap(sorted);
  }
  induce(s, n, bucket, valleys, order);
}
}  // namespace suffix_array_detail

inline std::vector<int> sorted_suffixes(std::string_view s) {
  std::vector<int> order(s.size());
  suffix_array_detail::sort_suffixes((const uint8_t*)s.data(), (int32_t)s.size(), 256, order.data());
  return order;
}

template <class T, class... Upper> auto sorted_suffixes(const std::vector<T>& s, Upper...) {
  static_assert(sizeof...(Upper) == 0, "write sorted_suffixes(s), with no upper bound");
  int32_t n = (int32_t)s.size();
  std::vector<int> order(n);
  std::iota(order.begin(), order.end(), 0);
  std::sort(order.begin(), order.end(), [&](int a, int b) { return s[a] < s[b]; });
  std::vector<int32_t> ranks(n);
  for (int i = 1; i < n; ++i) ranks[order[i]] = ranks[order[i - 1]] + (s[order[i - 1]] < s[order[i]]);
  suffix_array_detail::sort_suffixes(ranks.data(), n, n, order.data());
  return order;
}

template <class Seq> std::vector<int> suffix_lcp(const Seq& s, const std::vector<int>& order) {
  int32_t n = (int32_t)order.size();
  if constexpr (std::is_class_v<Seq>) assert(s.size() == order.size());
  if (n == 0) return {};
  std::vector<int32_t> common(n, n);  // At first, the suffix that follows each one in the order.
  for (int32_t i = 0; i + 1 < n; ++i) common[order[i]] = (int32_t)order[i + 1];
  for (int32_t i = 0, length = 0; i < n; ++i) {
    int32_t j = common[i], limit = n - std::max(i, j);
    while (length < limit && s[i + length] == s[j + length]) ++length;
    common[i] = length;
    length -= length > 0;
  }
  std::vector<int> lcp(n - 1);
  for (int32_t i = 0; i + 1 < n; ++i) lcp[i] = common[order[i]];
  return lcp;
}
