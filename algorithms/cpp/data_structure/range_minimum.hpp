// Range minimum, or maximum, of a fixed array in little memory: a sparse table over blocks.
// Also: linear_rmq, block_sparse_table, staticrmq
// Complexity: O(n + n/32 log n) to build; per query one look-up and at most two scans of 32 items
//
// RangeMinimum(values, less = std::less): pass std::greater<>() for the maximum.
//   prod(l, r): the minimum of [l, r), which is not empty.
//   size(): the number of items.
//
// Example:
//   std::vector<int> values = {12, 18, 8, 4};
//   assert(RangeMinimum(values).prod(0, 3) == 8 && RangeMinimum(values, std::greater<>()).prod(0, 3) == 18);
#pragma once
#include <algorithm>
#include <cassert>
#include <functional>
#include <type_traits>
#include <utility>
#include <vector>

#include "sparse_table.hpp"

template <class T, class Less = std::less<>> class RangeMinimum {
  static_assert(std::is_same_v<std::decay_t<std::invoke_result_t<Less&, const T&, const T&>>, bool>,
                "less(a, b) must compare, as std::greater<>() does; for another op use SparseTable");

 public:
  explicit RangeMinimum(std::vector<T> values, Less less = Less())
      : smaller{less}, items(std::move(values)), blocks(block_minima(), smaller) {}

  int size() const { return (int)items.size(); }

  T prod(int l, int r) const {
    assert(0 <= l && l < r && r <= size());
    int first = l / width, last = (r - 1) / width;
    if (last - first < 2) return scan(l, r, items[l]);
    // A block at an end is read only if it holds something smaller, which saves most cache misses.
    T best = blocks.prod(first + 1, last);
    if (smaller.less(blocks.prod(first, first + 1), best)) best = scan(l, (first + 1) * width, best);
    if (smaller.less(blocks.prod(last, last + 1), best)) best = scan(last * width, r, best);
    return best;
  }

 private:
  static constexpr int width = 32;
  struct Smaller {
    Less less;
    T operator()(const T& a, const T& b) const { return less(b, a) ? b : a; }
  };
  Smaller smaller;
  std::vector<T> items;
  SparseTable<T, Smaller> blocks;

  T scan(int l, int r, T best) const {
    for (; l < r; ++l) best = smaller(best, items[l]);
    return best;
  }

  std::vector<T> block_minima() const {
    std::vector<T> minima;
    for (int l = 0; l < size(); l += width) minima.push_back(scan(l, std::min(l + width, size()), items[l]));
    return minima;
  }
};
