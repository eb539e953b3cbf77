// Hashes of sets and multisets, in which the order of the items does not matter.
// Also: zobrist, set_hash, multiset_hash, xor_hash, anagram_hash
// Complexity: O(n log n) to build, O(1) per hash
// Rare: yes
//
// zobrist_key(x): 64 random bits for the integer x, the same throughout a run. Add or xor the keys of a set's items.
// ZobristHash(values): for a string, or a vector of integers. Hashes can be compared between objects.
//   multiset(l, r): the sum of the keys of values[l..r).
//   prefix_set(r): the sum of the keys of the different items in values[0..r).
//
// Example:
//   ZobristHash text("abbab");
//   assert(text.multiset(0, 2) == text.multiset(2, 4) && text.prefix_set(2) == text.prefix_set(5));
#pragma once
#include <cassert>
#include <chrono>
#include <cstdint>
#include <set>
#include <vector>

#include "as_sequence.hpp"

inline uint64_t zobrist_key(uint64_t x) {
  static const uint64_t salt = std::chrono::steady_clock::now().time_since_epoch().count();
  for (int round = 0; round < 3; ++round) {
    x = (x + salt) * 0x9e3779b97f4a7c15;
    x ^= x >> 31;
  }
  return x;
}

class ZobristHash {
 public:
  template <class Seq, class = SequenceItem<Seq>> explicit ZobristHash(const Seq& values) {
    std::set<uint64_t> seen;
    for (uint64_t x : as_sequence(values)) {
      every.push_back(every.back() + zobrist_key(x));
      distinct.push_back(distinct.back() + (seen.insert(x).second ? zobrist_key(x) : 0));
    }
  }

  uint64_t multiset(int l, int r) const {
    assert(l <= r);
    return every.at(r) - every.at(l);
  }
  uint64_t prefix_set(int r) const { return distinct.at(r); }

 private:
  std::vector<uint64_t> every = {0}, distinct = {0};
};
