// For each item, the nearest smaller, or greater, item on either side (monotonic stack).
// Also: monotonic_stack, monotone_stack, next_greater, next_smaller, previous_smaller, nearest_greater
// Complexity: O(n)
//
// previous_smaller(values, less = std::less): for each i, the last j < i with less(values[j], values[i]), or -1.
//   Pass std::greater<>() for a greater item, and std::less_equal<>() to accept an equal one.
// next_smaller(values, less = std::less): likewise the first j > i, or n.
//
// Example:
//   std::vector<int> values = {2, 5, 5, 1};
//   assert(previous_smaller(values) == std::vector<int>({-1, 0, 0, -1}));
//   assert(next_smaller(values, std::greater<>()) == std::vector<int>({1, 4, 4, 4}));
#pragma once
#include <functional>
#include <vector>

// The answers so far serve as the stack: from j, the next candidate is nearest[j].
template <class Sequence, class Less = std::less<>>
std::vector<int> previous_smaller(const Sequence& values, Less less = Less()) {
  std::vector<int> nearest(values.size());
  for (int i = 0; i < (int)values.size(); ++i) {
    int j = i - 1;
    while (j >= 0 && !less(values[j], values[i])) j = nearest[j];
    nearest[i] = j;
  }
  return nearest;
}

template <class Sequence, class Less = std::less<>>
std::vector<int> next_smaller(const Sequence& values, Less less = Less()) {
  int n = (int)values.size();
  std::vector<int> nearest(n);
  for (int i = n - 1; i >= 0; --i) {
    int j = i + 1;
    while (j < n && !less(values[j], values[i])) j = nearest[j];
    nearest[i] = j;
  }
  return nearest;
}
