// The median of a changing multiset, and the total distance of the items from it.
// Also: median, dynamic_median, sliding_median, two_heaps
// Complexity: O(log n) per operation
//
// RunningMedian<T>(): empty. T is long long by default.
//   add(x), discard(x), size(): as in TopKSum.
//   lower(), upper(): the two middle items, which are one if the size is odd. There must be an item.
//   distance_sum(): the sum of |x - lower()|, the least cost of making the items equal.
//
// Example:
//   RunningMedian middle;
//   middle.add(1), middle.add(9), middle.add(4), middle.add(6);
//   assert(middle.lower() == 4 && middle.upper() == 6 && middle.distance_sum() == 10);
#pragma once
#include "top_k_sum.hpp"

template <class T = long long> class RunningMedian {
 public:
  int size() const { return items.size(); }
  T lower() const { return items.kth(); }
  T upper() const { return size() % 2 ? items.kth() : items.next(); }
  SumType<T> distance_sum() const { return items.rest_sum() - items.sum() + (size() % 2 ? lower() : T()); }

  void add(T x) {
    items.add(x);
    items.set_k((size() + 1) / 2);
  }

  bool discard(T x) {
    bool found = items.discard(x);
    items.set_k((size() + 1) / 2);
    return found;
  }

 private:
  TopKSum<T> items{0, true};
};
