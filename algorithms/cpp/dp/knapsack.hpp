// The most value that fits in a capacity: 0/1, unbounded, bounded and grouped knapsacks.
// Also: zero_one_knapsack, unbounded_knapsack, bounded_knapsack, group_knapsack, multiple_choice_knapsack
// Complexity: O(n capacity); times log(count) if bounded; O(n total value) by value
//
// knapsack_01(weights, values, capacity): for each c from 0 to capacity, the most value of items that weigh at most
//   c together. Weights are non-negative integers. Integer values are summed in 64 bits.
// knapsack_unbounded(weights, values, capacity): the same, with any number of each item. Weights are positive.
// knapsack_bounded(weights, values, counts, capacity): the same, with up to counts[i] of item i.
// knapsack_groups(groups, capacity): the same, with at most one pair (weight, value) of each group.
// knapsack_choice(weights, values, capacity): the indices of a best 0/1 choice, ascending. Needs n capacity bits.
// knapsack_by_value(weights, values, capacity): the best 0/1 value alone, for a huge capacity and small,
//   non-negative integer values.
//
// Example:
//   assert(knapsack_01({3, 4, 5}, {30, 50, 60}, 8).back() == 90);
//   assert(knapsack_unbounded({3, 4, 5}, {30, 50, 60}, 8).back() == 100);
//   assert(knapsack_choice({3, 4, 5}, {30, 50, 60}, 8) == std::vector<int>({0, 2}));
#pragma once
#include <algorithm>
#include <cassert>
#include <numeric>
#include <utility>
#include <vector>

namespace knapsack_detail {
template <class Value> auto empty_table(long long capacity) {
  assert(capacity >= 0);
  return std::vector<decltype(Value() + 0LL)>(capacity + 1);
}

template <class Sum, class Weight, class Value> void offer_once(std::vector<Sum>& best, Weight weight, Value value) {
  assert(weight >= 0);
  for (long long c = (long long)best.size() - 1; c >= (long long)weight; --c)
    best[c] = std::max<Sum>(best[c], best[c - weight] + value);
}
}  // namespace knapsack_detail

template <class Weight = long long, class Value = long long>
auto knapsack_01(const std::vector<Weight>& weights, const std::vector<Value>& values, long long capacity) {
  assert(weights.size() == values.size());
  auto best = knapsack_detail::empty_table<Value>(capacity);
  for (std::size_t i = 0; i < weights.size(); ++i) knapsack_detail::offer_once(best, weights[i], values[i]);
  return best;
}

template <class Weight = long long, class Value = long long>
auto knapsack_unbounded(const std::vector<Weight>& weights, const std::vector<Value>& values, long long capacity) {
  assert(weights.size() == values.size());
  auto best = knapsack_detail::empty_table<Value>(capacity);
  for (std::size_t i = 0; i < weights.size(); ++i) {
    assert(weights[i] > 0);
    for (long long c = weights[i]; c <= capacity; ++c) best[c] = std::max(best[c], best[c - weights[i]] + values[i]);
  }
  return best;
}

template <class Weight = long long, class Value = long long, class Count = long long>
auto knapsack_bounded(const std::vector<Weight>& weights, const std::vector<Value>& values,
                      const std::vector<Count>& counts, long long capacity) {
  assert(weights.size() == values.size() && weights.size() == counts.size());
  auto best = knapsack_detail::empty_table<Value>(capacity);
  for (std::size_t i = 0; i < weights.size(); ++i) {
    long long left = weights[i] ? std::min<long long>(counts[i], capacity / weights[i]) : counts[i];
    // Bundles of 1, 2, 4, ... and the rest can make every count.
    for (long long bundle = 1; left > 0; bundle = std::min(2 * bundle, left)) {
      knapsack_detail::offer_once(best, bundle * weights[i], bundle * values[i]);
      left -= bundle;
    }
  }
  return best;
}

template <class Weight = long long, class Value = long long>
auto knapsack_groups(const std::vector<std::vector<std::pair<Weight, Value>>>& groups, long long capacity) {
  auto best = knapsack_detail::empty_table<Value>(capacity);
  for (const auto& group : groups) {
    auto before = best;
    for (auto [weight, value] : group) {
      assert(weight >= 0);
      for (long long c = weight; c <= capacity; ++c) best[c] = std::max(best[c], before[c - weight] + value);
    }
  }
  return best;
}

template <class Weight = long long, class Value = long long>
std::vector<int> knapsack_choice(const std::vector<Weight>& weights, const std::vector<Value>& values,
                                 long long capacity) {
  assert(weights.size() == values.size());
  int n = (int)weights.size();
  auto best = knapsack_detail::empty_table<Value>(capacity);
  std::vector<std::vector<bool>> taken(n, std::vector<bool>(capacity + 1));
  for (int i = n - 1; i >= 0; --i) {
    auto before = best;
    knapsack_detail::offer_once(best, weights[i], values[i]);
    for (long long c = 0; c <= capacity; ++c) taken[i][c] = best[c] > before[c];
  }
  std::vector<int> chosen;
  for (int i = 0; i < n; ++i) {
    if (!taken[i][capacity]) continue;
    chosen.push_back(i);
    capacity -= weights[i];
  }
  return chosen;
}

template <class Weight = long long, class Value = long long>
long long knapsack_by_value(const std::vector<Weight>& weights, const std::vector<Value>& values, long long capacity) {
  assert(weights.size() == values.size() && capacity >= 0);
  long long total = std::accumulate(values.begin(), values.end(), 0LL);
  std::vector<decltype(Weight() + 0LL)> room(total + 1, -1);  // the most capacity that is left at each value
  room[0] = capacity;
  for (std::size_t i = 0; i < weights.size(); ++i) {
    assert(weights[i] >= 0 && values[i] >= 0);
    for (long long v = total; v >= values[i]; --v) room[v] = std::max(room[v], room[v - values[i]] - weights[i]);
  }
  while (room[total] < 0) --total;
  return total;
}
