// The totals that can be made by taking exactly one score from each group.
// Also: multiple_choice_subset_sum, subset_sum, bitset_dp, possible_scores
// Complexity: O(n + n M / 64) for n scores in all, where M is the largest total
//
// grouped_subset_sums(groups): indexed by total from 0 to M, true where it can be made. Scores are non-negative.
//   Put a 0 in a group that may be skipped, as in a plain subset sum. With an empty group nothing is true.
//
// Example:
//   assert(grouped_subset_sums({{0, 2}, {1, 3}}) == std::vector<bool>({0, 1, 0, 1, 0, 1}));
#pragma once
#include <algorithm>
#include <cassert>
#include <cstdint>
#include <vector>

template <class Score = int> std::vector<bool> grouped_subset_sums(const std::vector<std::vector<Score>>& groups) {
  std::vector<uint64_t> reachable = {1}, next;
  std::size_t most = 0;
  for (const auto& group : groups) {
    std::size_t words = most / 64 + 1;
    assert(group.empty() || *std::min_element(group.begin(), group.end()) >= 0);
    if (!group.empty()) most += *std::max_element(group.begin(), group.end());
    next.assign(most / 64 + 2, 0);
    for (Score score : group) {
      uint64_t *shifted = &next[score / 64], carry = 0;
      for (std::size_t i = 0; i < words; ++i) {
        shifted[i] |= reachable[i] << score % 64 | carry;
        carry = reachable[i] >> 1 >> (63 - score % 64);
      }
      shifted[words] |= carry;
    }
    reachable.swap(next);
  }
  std::vector<bool> possible(most + 1);
  for (std::size_t total = 0; total <= most; ++total) possible[total] = reachable[total / 64] >> total % 64 & 1;
  return possible;
}
