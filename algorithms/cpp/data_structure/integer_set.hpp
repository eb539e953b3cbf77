// A set of integers below n with fast next and previous, as a tree of 64-bit words.
// Also: fast_set, fastset, predecessor, successor, van_emde_boas, word_tree
// Complexity: O(log n / log 64) per operation; n bits of memory
//
// IntegerSet(n), IntegerSet(n, has): a subset of [0, n), at first empty or of those x with has(x), asked in order.
//   insert(x), erase(x), contains(x): as in std::set.
//   next(x): the smallest member that is at least x, or n. x may be any int.
//   prev(x): the largest member that is at most x, or -1. x may be any int.
//
// Example:
//   IntegerSet members(1000);
//   members.insert(5), members.insert(700);
//   assert(members.next(6) == 700 && members.prev(699) == 5 && members.next(701) == 1000);
#pragma once
#include <algorithm>
#include <cassert>
#include <cstdint>
#include <vector>

class IntegerSet {
 public:
  explicit IntegerSet(int count) : n(count) {
    assert(n >= 0);
    do levels.emplace_back(count = count / 64 + 1);
    while (count > 1);
  }

  template <class Has> IntegerSet(int count, Has has) : IntegerSet(count) {
    for (int first = 0; first < count; first += 64) {
      uint64_t word = 0;
      for (int bit = 0; bit < 64 && first + bit < count; ++bit) word |= (uint64_t)(bool)has(first + bit) << bit;
      if (word) insert(first);  // marks the levels above
      levels[0][first / 64] = word;
    }
  }

  bool contains(int x) const { return 0 <= x && x < n && levels[0][x / 64] >> x % 64 & 1; }

  void insert(int x) {
    assert(0 <= x && x < n);
    for (auto& words : levels) words[x / 64] |= 1ULL << x % 64, x /= 64;
  }

  void erase(int x) {
    assert(0 <= x && x < n);
    for (auto& words : levels) {
      if (words[x / 64] &= ~(1ULL << x % 64)) return;
      x /= 64;
    }
  }

  int next(int x) const {
    x = std::clamp<int>(x, 0, n);
    for (int level = 0; level < (int)levels.size(); ++level, x = x / 64 + 1) {
      uint64_t word = word_at(level, x / 64) >> x % 64;
      if (!word) continue;
      for (x += __builtin_ctzll(word); level--;) x = 64 * x + __builtin_ctzll(levels[level][x]);
      return x;
    }
    return n;
  }

  int prev(int x) const {
    x = std::min(x, n);
    for (int level = 0; x >= 0; ++level, x = x / 64 - 1) {
      uint64_t word = word_at(level, x / 64) << (63 - x % 64);
      if (!word) continue;
      for (x -= __builtin_clzll(word); level--;) x = 64 * x + 63 - __builtin_clzll(levels[level][x]);
      return x;
    }
    return -1;
  }

 private:
  int n;
  std::vector<std::vector<uint64_t>> levels;  // Bit i of a level says that word i of the level below is not zero.

  // The lowest level may not fit in the cache, so the one above it answers for its empty words.
  uint64_t word_at(int level, int i) const {
    return level == 0 && n >= 64 && !(levels[1][i / 64] >> i % 64 & 1) ? 0 : levels[level][i];
  }
};
