// The expected value of a stack of randomly drawn pancakes, by linearity of expectation.
// Also: random_pancakes, linearity_of_expectation
// Complexity: O(n)
// Rare: yes
//
// pancake_stack(values): pancake i has width i + 1 and value values[i]. Pancakes are drawn at random and stacked,
//   until none is left or one is wider than the top; that one is not stacked. Returns the expected total value.
//
// Example:
//   assert(std::abs(pancake_stack({1, 1, 1}) - 5.0 / 3) < 1e-12);
#pragma once
#include <cmath>
#include <vector>

template <class Value = double> double pancake_stack(const std::vector<Value>& values) {
  int n = (int)values.size();
  double expected = 0;
  for (int i = 0; i < n; ++i) {
    // It lies on just j wider ones with chance C(wider, j) * (n - j - 1)! / n!, which falls as fast as 1 / j!.
    int wider = n - 1 - i;
    double chance = 1.0 / n, stacked = chance;
    for (int j = 1; j <= wider && j <= 20; ++j) stacked += chance *= (wider - j + 1.0) / j / (n - j);
    expected += stacked * values[i];
  }
  return expected;
}
