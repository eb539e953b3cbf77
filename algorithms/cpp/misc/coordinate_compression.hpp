// Replaces values by their ranks among the distinct values.
// Also: compress, compression, zaatsu, discretize, ranks, coordinate_compress
// Complexity: O(n log n) to build, O(log n) per look-up
//
// CoordinateCompression(values): the distinct values, sorted. They need only <.
//   size(): how many there are.
//   index(x): the rank of x, which must be among them.
//   lower_bound(x), upper_bound(x): how many are below x, and how many are at most x.
//   compression[i]: the value of rank i.
// compressed_ranks(values): the rank of each value.
//
// Example:
//   std::vector<int> values = {50, -7, 50, 9};
//   CoordinateCompression axis(values);
//   assert(axis.size() == 3 && axis.index(9) == 1 && axis[2] == 50);
//   assert(compressed_ranks(values) == std::vector<int>({2, 0, 2, 1}));
#pragma once
#include <algorithm>
#include <cassert>
#include <type_traits>
#include <utility>
#include <vector>

template <class T> class CoordinateCompression {
 public:
  explicit CoordinateCompression(std::vector<T> values) : keys(std::move(values)) {
    std::sort(keys.begin(), keys.end());
    keys.erase(std::unique(keys.begin(), keys.end(), [](const T& a, const T& b) { return !(a < b); }), keys.end());
  }

  int size() const { return (int)keys.size(); }

  template <class Key = T> int lower_bound(const Key& x) const {
    return (int)(std::lower_bound(keys.begin(), keys.end(), comparable(x)) - keys.begin());
  }

  template <class Key = T> int upper_bound(const Key& x) const {
    return (int)(std::upper_bound(keys.begin(), keys.end(), comparable(x)) - keys.begin());
  }

  template <class Key = T> int index(const Key& x) const {
    int i = lower_bound(x);
    assert(i < size() && !(comparable(x) < keys[i]));
    return i;
  }

  T operator[](int i) const {
    assert(0 <= i && i < size());
    return keys[i];
  }

 private:
  std::vector<T> keys;

  // A bound such as 10^18 or 2.5 is not cut down to the integer type of the keys.
  template <class Key> static auto comparable(const Key& x) {
    if constexpr (std::is_integral_v<T> && std::is_floating_point_v<Key>) return (long double)x;
    else if constexpr (std::is_integral_v<T> && std::is_integral_v<Key> && sizeof(T) < 8) return (long long)x;
    else return T(x);
  }
};

template <class T> std::vector<int> compressed_ranks(const std::vector<T>& values) {
  CoordinateCompression<T> compression(values);
  std::vector<int> ranks;
  for (const T& x : values) ranks.push_back(compression.index(x));
  return ranks;
}
