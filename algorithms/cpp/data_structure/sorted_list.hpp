// A sorted multiset with access by rank.
// Also: ordered_set, ordered_multiset, order_statistic_tree, indexed_set, sorted_multiset, pbds, double_ended_heap
// Complexity: O(log n) per operation, and a move of up to 512 items per change; suits a few million items
//
// SortedList<T>(), SortedList(values): empty, or with the given values. They need only <. A range-for
//   visits them in order.
//   add(x): inserts x, also if it is there already.
//   discard(x): removes one x; false if there is none.
//   list[k]: the k-th smallest item.
//   pop(k): removes the k-th smallest item and returns it.
//   bisect_left(x), bisect_right(x): how many items are below x, and how many are at most x.
//   at_most(x), at_least(x): the nearest item on that side of x, as a std::optional.
//   count(x), contains(x), size(), empty(), begin(), end(): as in std::multiset. Changes invalidate iterators.
//
// Example:
//   SortedList items(std::vector<int>{5, 1, 5});
//   items.add(3), items.discard(5);
//   assert(items[1] == 3 && items.bisect_left(5) == 2 && items.size() == 3);
#pragma once
#include <algorithm>
#include <cassert>
#include <iterator>
#include <optional>
#include <utility>
#include <vector>

#include "fenwick.hpp"
#include "sum_type.hpp"

template <class T> class SortedList {
  using Key = SumType<T>;  // A long long that is looked up among ints is not cut short.

 public:
  struct Iterator {
    using iterator_category = std::forward_iterator_tag;
    using value_type = T;
    using difference_type = std::ptrdiff_t;
    using pointer = const T*;
    using reference = typename std::vector<T>::const_reference;
    const std::vector<T>*bucket, *last;
    std::size_t i;

    reference operator*() const { return (*bucket)[i]; }
    pointer operator->() const { return &**this; }
    bool operator==(const Iterator& other) const { return bucket == other.bucket && i == other.i; }
    bool operator!=(const Iterator& other) const { return !(*this == other); }
    Iterator operator++(signed) { return std::exchange(*this, std::next(*this)); }
    Iterator& operator++() {
      if (++i == bucket->size() && bucket != last) *this = {bucket + 1, last, 0};
      return *this;
    }
  };

  SortedList() = default;
  explicit SortedList(std::vector<T> values) {
    std::sort(values.begin(), values.end());
    for (const T& x : values) add(x);
  }

  int size() const { return n; }
  bool empty() const { return n == 0; }
  Iterator begin() const { return {&buckets.front(), &buckets.back(), 0}; }
  Iterator end() const { return {&buckets.back(), &buckets.back(), buckets.back().size()}; }
  int count(const Key& x) const { return bisect_right(x) - bisect_left(x); }
  bool contains(const Key& x) const { return count(x) > 0; }
  int bisect_left(const Key& x) const { return rank(locate([&](const T& y) { return y < x; })); }
  int bisect_right(const Key& x) const { return rank(locate([&](const T& y) { return !(x < y); })); }

  std::optional<T> at_least(const Key& x) const {
    auto [b, i] = locate([&](const T& y) { return y < x; });
    if (i == (int)buckets[b].size()) return std::nullopt;
    return buckets[b][i];
  }

  std::optional<T> at_most(const Key& x) const {
    auto [b, i] = locate([&](const T& y) { return !(x < y); });
    if (b == 0 && i == 0) return std::nullopt;
    return i > 0 ? buckets[b][i - 1] : buckets[b - 1].back();
  }

  T operator[](int k) const {
    auto [b, i] = place_of(k);
    return buckets[b][i];
  }

  void add(const T& x) {
    auto [b, i] = locate([&](const T& y) { return !(x < y); });
    std::vector<T>& bucket = buckets[b];
    bucket.insert(bucket.begin() + i, x);
    ++n, sizes.add(b, 1);
    if (bucket.size() < 2 * half) return;
    std::vector<T> upper(bucket.begin() + half, bucket.end());
    bucket.erase(bucket.begin() + half, bucket.end());
    buckets.insert(buckets.begin() + b + 1, std::move(upper));
    recount();
  }

  bool discard(const Key& x) {
    auto [b, i] = locate([&](const T& y) { return y < x; });
    if (i == (int)buckets[b].size() || x < buckets[b][i]) return false;
    take({b, i});
    return true;
  }

  T pop(int k) { return take(place_of(k)); }

 private:
  using Place = std::pair<int, int>;  // A bucket, and an index in it.
  static constexpr std::size_t half = 256;
  int n = 0;
  std::vector<std::vector<T>> buckets = std::vector<std::vector<T>>(1);  // Only the last may be empty.
  Fenwick<int> sizes = Fenwick<int>(1);

  // The first item that is not `before`, or the end of the last bucket.
  template <class Before> Place locate(Before before) const {
    auto bucket = std::partition_point(buckets.begin(), buckets.end() - 1, [&](auto& b) { return before(b.back()); });
    return {bucket - buckets.begin(), std::partition_point(bucket->begin(), bucket->end(), before) - bucket->begin()};
  }

  int rank(Place place) const { return sizes.prefix(place.first) + place.second; }

  Place place_of(int k) const {
    assert(0 <= k && k < n);
    int b = sizes.lower_bound(k + 1);
    return {b, k - sizes.prefix(b)};
  }

  T take(Place place) {
    auto [b, i] = place;
    T x = buckets[b][i];
    buckets[b].erase(buckets[b].begin() + i);
    --n, sizes.add(b, -1);
    if (buckets[b].empty() && b + 1 < (int)buckets.size()) buckets.erase(buckets.begin() + b), recount();
    return x;
  }

  void recount() {
    std::vector<int> lengths;
    for (const auto& bucket : buckets) lengths.push_back((int)bucket.size());
    sizes = Fenwick<int>(std::move(lengths));
  }
};
