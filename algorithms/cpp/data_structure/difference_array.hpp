// Many range additions, after which the whole array is read once (the imos method).
// Also: imos, imos_1d, diff_array, offline_range_add
// Complexity: O(1) per addition, O(n) to read
//
// DifferenceArray<T>(n): n zeros. T is long long by default.
//   add(l, r, x = 1): adds x to every item of [l, r).
//   values(): the n items.
//
// Example:
//   DifferenceArray cover(4);
//   cover.add(0, 3), cover.add(2, 4, 10);
//   assert(cover.values() == std::vector<long long>({1, 1, 11, 10}));
#pragma once
#include <cassert>
#include <vector>

template <class T = long long> class DifferenceArray {
 public:
  explicit DifferenceArray(int n) : steps(n + 1) {}

  void add(int l, int r, T x = 1) {
    assert(0 <= l && l <= r && r < (int)steps.size());
    steps[l] += x;
    steps[r] -= x;
  }

  std::vector<T> values() const {
    std::vector<T> items(steps.begin(), steps.end() - 1);
    for (int i = 1; i < (int)items.size(); ++i) items[i] += items[i - 1];
    return items;
  }

 private:
  std::vector<T> steps;  // Each item minus the one before.
};
