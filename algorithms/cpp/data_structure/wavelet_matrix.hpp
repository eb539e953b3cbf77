// The k-th smallest item, and counts by value, in any range of a fixed array.
// Also: wavelet, wavelet_tree, range_kth_smallest, range_frequency, range_median, merge_sort_tree
// Complexity: O(n log n) to build, O(log n) per query
//
// WaveletMatrix(values): the values need only <.
//   kth_smallest(l, r, k): item k of [l, r) if it were sorted; 0 <= k < r - l.
//   count_less(l, r, x): how many items of [l, r) are below x.
//   count(l, r, x): how many equal x.
//   count_between(l, r, low, high): how many lie in [low, high); low <= high.
//
// Example:
//   WaveletMatrix items(std::vector<int>{5, -1, 9, 5, 2});
//   assert(items.kth_smallest(1, 5, 1) == 2 && items.count_between(0, 4, 0, 9) == 2);
#pragma once
#include <algorithm>
#include <cassert>
#include <cstdint>
#include <vector>

#include "../misc/coordinate_compression.hpp"
#include "sum_type.hpp"

template <class T> class WaveletMatrix {
 public:
  using Key = SumType<T>;  // A long long that is looked up among ints is not cut short.

  explicit WaveletMatrix(const std::vector<T>& values)
      : n((int)values.size()), keys(std::vector<Key>(values.begin(), values.end())) {
    std::vector<int> ranks;
    for (const T& x : values) ranks.push_back(keys.index(x));
    while (keys.size() >> rows.size()) rows.emplace_back(n / 32 + 1);
    for (int bit = (int)rows.size(); bit--;) {
      std::vector<Block>& row = rows[bit];
      for (int i = 0; i < n; ++i) row[i / 32].zeros |= (uint32_t)(~ranks[i] >> bit & 1) << i % 32;
      for (int i = 0; i < n / 32; ++i) row[i + 1].before = row[i].before + __builtin_popcount(row[i].zeros);
      std::stable_partition(ranks.begin(), ranks.end(), [&](int rank) { return ~rank >> bit & 1; });
    }
  }

  T kth_smallest(int l, int r, int k) const {
    assert(0 <= l && r <= n && 0 <= k && k < r - l);
    int rank = 0;
    for (int bit = (int)rows.size(); bit--;) {
      int smaller = zeros_before(bit, r) - zeros_before(bit, l);
      bool one = k >= smaller;
      if (one) k -= smaller;
      rank = 2 * rank + one;
      l = follow(bit, one, l);
      r = follow(bit, one, r);
    }
    return T(keys[rank]);
  }

  int count_less(int l, int r, const Key& x) const { return count_below_rank(l, r, keys.lower_bound(x)); }

  int count(int l, int r, const Key& x) const {
    return count_below_rank(l, r, keys.upper_bound(x)) - count_less(l, r, x);
  }

  int count_between(int l, int r, const Key& low, const Key& high) const {
    assert(!(high < low));
    return count_less(l, r, high) - count_less(l, r, low);
  }

 protected:
  struct Block {
    uint32_t zeros, before;
  };
  int n;
  CoordinateCompression<Key> keys;
  std::vector<std::vector<Block>> rows;  // One for each bit of a rank. From a row to the next, zeros move to the front.

  int zeros_before(int bit, uint32_t i) const {
    Block block = rows[bit][i / 32];
    return block.before + __builtin_popcount(block.zeros & ((1u << i % 32) - 1));
  }

  // Where the boundary i lands in the next row, among the ones or among the zeros.
  int follow(int bit, bool one, int i) const {
    return one ? zeros_before(bit, n) + i - zeros_before(bit, i) : zeros_before(bit, i);
  }

  int count_below_rank(int l, int r, int rank) const {
    assert(0 <= l && l <= r && r <= n);
    int total = 0;
    for (int bit = (int)rows.size(); bit--;) {
      bool one = rank >> bit & 1;
      if (one) total += zeros_before(bit, r) - zeros_before(bit, l);
      l = follow(bit, one, l);
      r = follow(bit, one, r);
    }
    return total;
  }
};
