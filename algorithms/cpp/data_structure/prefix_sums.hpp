// Range sums of a fixed array.
// Also: prefix_sum, cumulative_sum, cumsum, partial_sums, static_range_sum
// Complexity: O(n) to build, O(1) per query
//
// PrefixSums<T>(values): T is the values' type by default, and for integers has at least 64 bits.
//   prefix(r): the sum of [0, r).
//   sum(l, r): the sum of [l, r).
//   lower_bound(target): the first i with prefix(i + 1) >= target, or n. No item may be negative. O(log n).
//   size(): n.
//
// Example:
//   PrefixSums sums(std::vector<int>{3, 1, 4, 1});
//   assert(sums.sum(1, 3) == 5 && sums.lower_bound(5) == 2);
#pragma once
#include <algorithm>
#include <cassert>
#include <vector>

#include "sum_type.hpp"

template <class T> class PrefixSums {
 public:
  template <class Item> explicit PrefixSums(const std::vector<Item>& values) : sums(values.size() + 1) {
    for (int i = 0; i < size(); ++i) sums[i + 1] = sums[i] + T(values[i]);
  }

  int size() const { return (int)sums.size() - 1; }
  T prefix(int r) const { return sum(0, r); }

  T sum(int l, int r) const {
    assert(0 <= l && l <= r && r <= size());
    return sums[r] - sums[l];
  }

  int lower_bound(T target) const {
    return (int)(std::lower_bound(sums.begin() + 1, sums.end(), target) - sums.begin()) - 1;
  }

 private:
  std::vector<T> sums;
};

template <class Item> PrefixSums(std::vector<Item>) -> PrefixSums<SumType<Item>>;
