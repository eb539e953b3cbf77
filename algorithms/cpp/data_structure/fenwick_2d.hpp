// Sums over rectangles of a grid whose cells change.
// Also: fenwick_tree_2d, bit_2d, bit2d
// Complexity: O(rows * columns) memory, O(log rows * log columns) per operation
//
// Fenwick2d<T>(rows, columns): a grid of zeros. T is long long by default.
//   add(row, column, x): adds x to a cell.
//   sum(top, left, bottom, right): the sum over the rows [top, bottom) and the columns [left, right).
//
// Example:
//   Fenwick2d<long long> grid(3, 4);
//   grid.add(0, 1, 5), grid.add(2, 3, 7);
//   assert(grid.sum(0, 0, 3, 3) == 5 && grid.sum(0, 1, 3, 4) == 12);
#pragma once
#include <cassert>
#include <vector>

#include "fenwick.hpp"

template <class T = long long> class Fenwick2d {
 public:
  Fenwick2d(int rows, int columns) : tree(rows, Fenwick<T>(columns)) {}

  void add(int row, int column, T x) {
    assert(0 <= row && row < (int)tree.size());
    for (; row < (int)tree.size(); row |= row + 1) tree[row].add(column, x);
  }

  T sum(int top, int left, int bottom, int right) const {
    assert(0 <= top && top <= bottom && bottom <= (int)tree.size());
    T total = T();
    for (; bottom > top; bottom &= bottom - 1) total += tree[bottom - 1].sum(left, right);
    for (; top > bottom; top &= top - 1) total -= tree[top - 1].sum(left, right);
    return total;
  }

 private:
  std::vector<Fenwick<T>> tree;
};
