// Answers range queries offline by moving the ends of one window (Mo's algorithm).
// Also: mo, mos_algorithm, mo_queries, offline_range_queries, sqrt_decomposition
// Complexity: O(n sqrt q) calls, and O(q log q) to sort
//
// mo_sweep(ranges, add, remove, answer): ranges holds pairs (l, r) with 0 <= l <= r. From an empty window,
//   it calls add(i) and remove(i) until the window is [l, r), then answer(k) with that range's index.
// mo_sweep(ranges, add_left, add_right, remove_left, remove_right, answer): where the end matters.
//
// Example:
//   std::vector<int> colour = {0, 1, 0, 2}, seen(3), distinct(2);
//   int kinds = 0;
//   mo_sweep({{0, 3}, {1, 4}}, [&](int i) { kinds += !seen[colour[i]]++; },
//            [&](int i) { kinds -= !--seen[colour[i]]; }, [&](int k) { distinct[k] = kinds; });
//   assert(distinct == std::vector<int>({2, 3}));
#pragma once
#include <algorithm>
#include <cassert>
#include <cmath>
#include <utility>
#include <vector>

template <class Range = std::pair<int, int>, class AddLeft, class AddRight, class RemoveLeft, class RemoveRight,
          class Answer>
void mo_sweep(const std::vector<Range>& ranges, AddLeft&& add_left, AddRight&& add_right,
              RemoveLeft&& remove_left, RemoveRight&& remove_right, Answer&& answer) {
  int n = 0, count = (int)ranges.size();
  for (auto [l, r] : ranges) assert(0 <= l && l <= r), n = std::max<int>(n, r);
  int width = 1 + (int)(1.2 * n / std::sqrt(count + 1));
  // By the block of l, then by r: rising in one block and falling in the next.
  std::vector<std::pair<long long, int>> order;
  for (auto [l, r] : ranges) order.emplace_back(l / width * (n + 1LL) + (l / width % 2 ? n - r : r), order.size());
  std::sort(order.begin(), order.end());
  int low = 0, high = 0;
  for (auto& keyed : order) {
    auto [l, r] = ranges[keyed.second];
    while (low > l) add_left(--low);
    while (high < r) add_right(high++);
    while (low < l) remove_left(low++);
    while (high > r) remove_right(--high);
    answer(keyed.second);
  }
}

template <class Range = std::pair<int, int>, class Add, class Remove, class Answer>
void mo_sweep(const std::vector<Range>& ranges, Add&& add, Remove&& remove, Answer&& answer) {
  mo_sweep(ranges, add, add, remove, remove, answer);
}
