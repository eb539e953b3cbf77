// An array that keeps all its earlier versions.
// Also: versioned_array, persistent_vector, persistent_queue
// Complexity: O(log n) time per operation, and 4 log n bytes per set
// Rare: yes
//
// PersistentArray<T>(n, fill = T()): version 0 has n items that equal `fill`; n may be 10^18. By default T
//   is long long, or the type of `fill` if that is not a narrower integer.
//   set(version, i, x): a new version, in which item i is x. They are numbered 1, 2, 3...
//   get(version, i): item i.
//
// Example:
//   PersistentArray<char> letters(10, '.');
//   int first = letters.set(0, 3, 'a'), second = letters.set(first, 3, 'b');
//   assert(letters.get(0, 3) == '.' && letters.get(first, 3) == 'a' && letters.get(second, 3) == 'b');
#pragma once
#include <array>
#include <cassert>
#include <cstdint>
#include <vector>

#include "sum_type.hpp"

template <class T = long long> class PersistentArray {
 public:
  explicit PersistentArray(long long count, T fill = T()) : n(count), items(1, fill) {
    for (long long rest = (n - 1) / 4; rest > 0; rest /= 4) top_shift += 2;
  }

  T get(int version, long long i) const {
    assert(0 <= i && i < n);
    int32_t at = roots.at(version);
    for (int shift = top_shift; shift >= 0; shift -= 2) at = nodes[at][i >> shift & 3];
    return items[at];
  }

  int set(int version, long long i, T x) {
    assert(0 <= i && i < n);
    int32_t at = roots.at(version);
    roots.push_back((int32_t)nodes.size());
    for (int shift = top_shift; shift >= 0; shift -= 2) {
      std::array<int32_t, 4> copy = nodes[at];
      at = copy[i >> shift & 3];
      copy[i >> shift & 3] = (int32_t)(shift > 0 ? nodes.size() + 1 : items.size());
      nodes.push_back(copy);
    }
    items.push_back(x);
    return (int)roots.size() - 1;
  }

 private:
  long long n;
  int top_shift = 0;
  std::vector<T> items;
  std::vector<int32_t> roots = {0};
  // A tree that branches on two bits of the index. The last level points into `items`, and node 0 is all `fill`.
  std::vector<std::array<int32_t, 4>> nodes = std::vector<std::array<int32_t, 4>>(1);
};

template <class T> PersistentArray(long long, T) -> PersistentArray<SumType<T>>;
