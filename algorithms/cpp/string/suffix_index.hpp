// Compares any two substrings, and finds patterns, over a suffix array.
// Also: lcp_query, lce, longest_common_extension, substring_compare, substring_search
// Complexity: O(n) to build for a string, one range minimum per comparison, O(m log n) per pattern
//
// SuffixIndex(s): for a string, or a vector of anything with < and ==.
//   order, rank: the suffixes' starts in lexicographic order, and the place of each start in that order.
//   common_prefix(i, j): the length of the common prefix of s[i..) and s[j..), for i, j <= n.
//   compare(l, r, other_l, other_r): -1, 0 or 1 as s[l..r) is less than, equal to or greater than the other.
//   find(pattern): the range (l, r) for which order[l..r) are the starts of the pattern.
//   count(pattern): how often it occurs, overlaps included.
//
// Example:
//   SuffixIndex index("banana");
//   assert(index.common_prefix(1, 3) == 3 && index.compare(0, 2, 2, 4) < 0 && index.count("ana") == 2);
#pragma once
#include <algorithm>
#include <cassert>
#include <string>
#include <utility>
#include <vector>

#include "../data_structure/range_minimum.hpp"
#include "as_sequence.hpp"
#include "suffix_array.hpp"

template <class Seq> class SuffixIndex {
  using Text = OwnedSequence<Seq>;
  Text text;

 public:
  std::vector<int> order, rank;

  explicit SuffixIndex(const Seq& s)
      : text(as_sequence(s).begin(), as_sequence(s).end()),
        order(sorted_suffixes(text)),
        rank(order.size()),
        neighbours(suffix_lcp(text, order)) {
    for (int k = 0; k < (int)order.size(); ++k) rank[order[k]] = k;
  }

  int common_prefix(int i, int j) const {
    int n = (int)order.size();
    assert(0 <= i && i <= n && 0 <= j && j <= n);
    if (i == j || i == n || j == n) return n - std::max(i, j);
    return neighbours.prod(std::min(rank[i], rank[j]), std::max(rank[i], rank[j]));
  }

  int compare(int l, int r, int other_l, int other_r) const {
    assert(l <= r && other_l <= other_r && std::max(r, other_r) <= (int)order.size());
    int length = r - l, other_length = other_r - other_l;
    if (common_prefix(l, other_l) < std::min(length, other_length)) return rank[l] < rank[other_l] ? -1 : 1;
    return (length > other_length) - (length < other_length);
  }

  std::pair<int, int> find(const Text& pattern) const {
    int n = (int)text.size(), length = (int)pattern.size();
    auto head = [&](int i) { return Text(text.begin() + i, text.begin() + std::min<int>(i + length, n)); };
    auto first = std::partition_point(order.begin(), order.end(), [&](int i) { return head(i) < pattern; });
    auto last = std::partition_point(first, order.end(), [&](int i) { return head(i) == pattern; });
    return {(int)(first - order.begin()), (int)(last - order.begin())};
  }

  int count(const Text& pattern) const {
    auto [l, r] = find(pattern);
    return r - l;
  }

 private:
  RangeMinimum<int> neighbours;
};
