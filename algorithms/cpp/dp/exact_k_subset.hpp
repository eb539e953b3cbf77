// The sums that exactly k of the given values can make, with no factor k in the time.
// Also: k_subset_sum, subset_sum_with_count, choose_k_sum
// Complexity: O(n M) time and O(M) memory, where M is the total of the values
// Rare: yes
//
// exact_k_subset_sums(values, k): indexed by sum from 0 to M, true where exactly k of the values make that sum.
//   The values and k are non-negative. With k > n nothing is true.
//
// Example:
//   std::vector<bool> possible = exact_k_subset_sums({1, 2, 4}, 2);
//   assert(possible == std::vector<bool>({0, 0, 0, 1, 0, 1, 1, 0}));
#pragma once
#include <algorithm>
#include <cassert>
#include <cstdint>
#include <numeric>
#include <vector>

// Starts with the k smallest values chosen, then alternately adds a later value and drops one of those k, both in
// index order. For each sum it is enough to know the least number of the first k that are already passed over.
template <class Value = int> std::vector<bool> exact_k_subset_sums(std::vector<Value> values, int k) {
  std::sort(values.begin(), values.end());
  assert(k >= 0 && (values.empty() || values[0] >= 0));
  long long total = std::accumulate(values.begin(), values.end(), 0LL);
  assert(total < INT32_MAX);
  std::vector<bool> possible(total + 1);
  int32_t n = (int32_t)values.size();
  if (k > n) return possible;
  std::vector<int32_t> passed(total + 1, k + 1), passed_with_extra(total + 1, k);  // k and k + 1 values chosen
  int32_t low = (int32_t)std::accumulate(values.begin(), values.begin() + k, 0LL), high = low;
  passed[low] = 0;
  for (int32_t j = k; j < n; ++j) {
    // high is a sum of values before j, so adding this one stays within the total.
    int32_t added = values[j];
    for (int32_t sum = high; sum >= low; --sum) {
      int32_t now = passed[sum], before = passed_with_extra[sum + added];
      if (now >= before) continue;
      passed_with_extra[sum + added] = now;
      // No dropped value exceeds the added one, so these writes land on sums that this round has finished.
      for (int32_t i = now; i < before; ++i) {
        int32_t& least = passed[sum + added - values[i]];
        least = std::min(least, i + 1);
      }
    }
    high += added - values[j - k];
  }
  for (int32_t sum = low; sum <= high; ++sum) possible[sum] = passed[sum] <= k;
  return possible;
}
