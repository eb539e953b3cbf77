// Subset sums of up to about 40 values of any size, by joining the sums of two halves.
// Also: mitm, half_enumeration, split_and_list
// Complexity: O(2^(n/2)); O(2^n) for sorted_subset_sums
//
// sorted_subset_sums(values): all 2^n sums, ascending. Integers are summed in 64 bits, and may be negative.
// count_subsets_in_range(values, low, high): how many subsets, the empty one too, have their sum in [low, high).
// largest_subset_sum(values, limit): the largest sum that is at most limit. There must be one.
//
// Example:
//   assert(sorted_subset_sums({5, 2}) == std::vector<long long>({0, 2, 5, 7}));
//   assert(count_subsets_in_range({1, 2, 3}, 3, 4) == 2 && largest_subset_sum({4, 7, 9}, 15) == 13);
#pragma once
#include <algorithm>
#include <cassert>
#include <vector>

template <class T = long long> auto sorted_subset_sums(const std::vector<T>& values) {
  std::vector<decltype(T() + 0LL)> sums = {0};
  for (T value : values) {
    std::size_t count = sums.size();
    for (std::size_t i = 0; i < count; ++i) sums.push_back(sums[i] + value);
    std::inplace_merge(sums.begin(), sums.begin() + count, sums.end());
  }
  return sums;
}

namespace meet_in_the_middle_detail {
// For each sum of one half that fits with some of the other's, calls visit(the largest total, how many fit).
template <class T, class Fits, class Visit> void join(const std::vector<T>& values, Fits fits, Visit visit) {
  auto middle = values.begin() + values.size() / 2;
  auto sums = sorted_subset_sums(std::vector<T>(middle, values.end()));
  std::size_t count = sums.size();
  for (auto a : sorted_subset_sums(std::vector<T>(values.begin(), middle))) {
    while (count > 0 && !fits(a + sums[count - 1])) --count;
    if (count > 0) visit(a + sums[count - 1], (long long)count);
  }
}
}  // namespace meet_in_the_middle_detail

template <class T = long long>
long long count_subsets_in_range(const std::vector<T>& values, decltype(T() + 0LL) low, decltype(T() + 0LL) high) {
  assert(low <= high);
  auto count_below = [&](auto bound) {
    long long total = 0;
    auto add = [&](auto, long long count) { total += count; };
    meet_in_the_middle_detail::join(values, [&](auto sum) { return sum < bound; }, add);
    return total;
  };
  return count_below(high) - count_below(low);
}

template <class T = long long> auto largest_subset_sum(const std::vector<T>& values, decltype(T() + 0LL) limit) {
  decltype(limit) best = 0;
  for (T value : values) best += std::min<T>(value, 0);
  assert(best <= limit);
  auto keep = [&](auto sum, long long) { best = std::max(best, sum); };
  meet_in_the_middle_detail::join(values, [&](auto sum) { return sum <= limit; }, keep);
  return best;
}
