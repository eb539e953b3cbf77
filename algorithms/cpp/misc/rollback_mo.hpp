// Mo's algorithm for a window that can add an item and undo that, but not remove any item.
// Also: mo_with_rollback, add_only_mo, range_mode
// Complexity: O(n sqrt q) calls, and O(q log q) to sort
// Rare: yes
//
// rollback_mo(ranges, add, undo, answer): ranges holds pairs (l, r) with 0 <= l <= r. From an empty window, it calls
//   add(i) at either end, and undo(i) for the latest item still there, until the window is [l, r); then answer(k)
//   with that range's index.
//
// Example:
//   std::vector<int> values = {3, 1, 4, 1}, highest = {0}, found(2);
//   rollback_mo({{0, 2}, {1, 4}}, [&](int i) { highest.push_back(std::max(highest.back(), values[i])); },
//               [&](int) { highest.pop_back(); }, [&](int k) { found[k] = highest.back(); });
//   assert(found == std::vector<int>({3, 4}));
#pragma once
#include <algorithm>
#include <cassert>
#include <cmath>
#include <utility>
#include <vector>

template <class Range = std::pair<int, int>, class Add, class Undo, class Answer>
void rollback_mo(const std::vector<Range>& ranges, Add&& add, Undo&& undo, Answer&& answer) {
  int n = 0, count = (int)ranges.size();
  for (auto [l, r] : ranges) {
    assert(0 <= l && l <= r);
    n = std::max<int>(n, r);
  }
  int width = 1 + (int)(n / std::sqrt(count + 1));
  std::vector<std::vector<std::pair<int, int>>> blocks(n / width + 1);  // (r, k), by the block of l
  for (int k = 0; k < count; ++k) {
    auto [l, r] = ranges[k];
    blocks[l / width].emplace_back(r, k);
  }
  for (int block = 0; block < (int)blocks.size(); ++block) {
    std::sort(blocks[block].begin(), blocks[block].end());
    // What lies right of the block stays from one range to the next. The rest is added and undone each time.
    int border = (block + 1) * width, high = border;
    for (auto keyed : blocks[block]) {
      auto [l, r] = ranges[keyed.second];
      while (high < r) add(high++);
      int end = std::min<int>(r, border);
      for (int i = end - 1; i >= (int)l; --i) add(i);
      answer(keyed.second);
      for (int i = l; i < end; ++i) undo(i);
    }
    while (high > border) undo(--high);
  }
}
