// Paths in the Stern-Brocot tree of the positive fractions, and binary search on fractions.
// Also: stern_brocot_tree, farey, continued_fraction, rational_approximation, fraction_binary_search
// Complexity: O(log) of the numbers
// Rare: yes
//
// continued_fraction(p, q): the terms of p / q, for p >= 0 and q > 0.
// stern_brocot_path(p, q): the way from 1/1 down to p / q > 0, as pairs of 'L' or 'R' and a positive count.
// FareyInterval: the fractions between low and high, which are pairs (p, q). At first they are 0/1 and 1/0.
//   node(): the simplest of those fractions, which is the node of the tree.
//   descend(side, count): goes that many steps to the side 'L' or 'R'.
// fraction_search(limit, is_low): the FareyInterval whose low is the greatest fraction with is_low(p, q), and whose
//   high is the next, among those with p, q <= limit. is_low must be true, then false; it is not asked about 0/1
//   and 1/0.
//
// Example:
//   assert(continued_fraction(7, 3) == std::vector<long long>({2, 3}) && stern_brocot_path(7, 3).size() == 2);
//   FareyInterval root = fraction_search(20, [](long long p, long long q) { return p * p <= 2 * q * q; });
//   assert(root.low == std::make_pair(7LL, 5LL) && root.high == std::make_pair(17LL, 12LL));
#pragma once
#include <cassert>
#include <utility>
#include <vector>

inline std::vector<long long> continued_fraction(long long p, long long q) {
  assert(p >= 0 && q > 0);
  std::vector<long long> terms;
  for (; q > 0; p = std::exchange(q, p % q)) terms.push_back(p / q);
  return terms;
}

inline std::vector<std::pair<char, long long>> stern_brocot_path(long long p, long long q) {
  assert(p > 0);
  std::vector<long long> terms = continued_fraction(p, q);
  --terms.back();
  std::vector<std::pair<char, long long>> path;
  for (int i = 0; i < (int)terms.size(); ++i)
    if (terms[i] > 0) path.emplace_back(i % 2 ? 'L' : 'R', terms[i]);
  return path;
}

struct FareyInterval {
  std::pair<long long, long long> low{0, 1}, high{1, 0};

  std::pair<long long, long long> node() const { return {low.first + high.first, low.second + high.second}; }
  void descend(char side, long long count) {
    assert((side == 'L' || side == 'R') && count >= 0);
    auto &moved = side == 'R' ? low : high, &fixed = side == 'R' ? high : low;
    moved = {moved.first + count * fixed.first, moved.second + count * fixed.second};
  }
};

template <class IsLow> FareyInterval fraction_search(long long limit, IsLow is_low) {
  assert(1 <= limit && limit <= 2000000000000000000);
  FareyInterval range;
  for (char side = 'R'; range.node().first <= limit && range.node().second <= limit; side = side == 'R' ? 'L' : 'R') {
    auto advance = [&](long long count) {
      FareyInterval next = range;
      next.descend(side, count);
      auto [p, q] = side == 'R' ? next.low : next.high;
      if (p > limit || q > limit || (bool)is_low(p, q) != (side == 'R')) return false;
      range = next;
      return true;
    };
    long long count = 1;
    while (advance(count)) count *= 2;
    while (count /= 2) advance(count);
  }
  return range;
}
