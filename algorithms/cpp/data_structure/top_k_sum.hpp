// The sum of the k largest, or smallest, items of a changing multiset.
// Also: top_k, k_largest_sum, k_smallest_sum, priority_sum, two_multisets
// Complexity: O(log n) per operation, and per step by which k changes
//
// TopKSum<T>(k, smallest = false): empty. Its top is the k largest items, or the k smallest, or everything
//   while there are fewer. T is long long by default. Sums of integers have 64 bits.
//   add(x): inserts x.
//   discard(x): removes one x; false if there is none.
//   set_k(k): changes k.
//   sum(), rest_sum(): the sum of the top, and of the other items.
//   kth(), next(): the last item of the top, and the first of the others. It must exist.
//   size(): the number of items.
//
// Example:
//   TopKSum best(2);
//   best.add(5), best.add(1), best.add(8), best.add(7), best.discard(8);
//   assert(best.sum() == 12 && best.kth() == 5 && best.rest_sum() == 1);
#pragma once
#include <cassert>
#include <iterator>
#include <set>

#include "sum_type.hpp"

template <class T = long long> class TopKSum {
 public:
  explicit TopKSum(int count, bool smallest = false) : top(Order{smallest}), rest(Order{smallest}) { set_k(count); }

  int size() const { return (int)(top.size() + rest.size()); }
  SumType<T> sum() const { return top_total; }
  SumType<T> rest_sum() const { return total - top_total; }

  T kth() const {
    assert(!top.empty());
    return *top.rbegin();
  }

  T next() const {
    assert(!rest.empty());
    return *rest.begin();
  }

  void add(T x) {
    bool in_top = !top.empty() && top.key_comp()(x, kth());
    (in_top ? top : rest).insert(x);
    account(x, in_top);
  }

  bool discard(T x) {
    bool in_top = !top.empty() && !top.key_comp()(kth(), x);
    auto& part = in_top ? top : rest;
    auto at = part.find(x);
    if (at == part.end()) return false;
    part.erase(at);
    account(-SumType<T>(x), in_top);
    return true;
  }

  void set_k(int count) {
    assert(count >= 0);
    k = count;
    while ((int)top.size() > k) {
      top_total -= kth();
      rest.insert(rest.begin(), top.extract(std::prev(top.end())));
    }
    while ((int)top.size() < k && !rest.empty()) {
      top_total += next();
      top.insert(top.end(), rest.extract(rest.begin()));
    }
  }

 private:
  struct Order {
    bool smallest;
    bool operator()(const T& a, const T& b) const { return smallest ? a < b : b < a; }
  };
  int k = 0;
  std::multiset<T, Order> top, rest;
  SumType<T> top_total = 0, total = 0;

  void account(SumType<T> change, bool in_top) {
    total += change;
    if (in_top) top_total += change;
    set_k(k);
  }
};
