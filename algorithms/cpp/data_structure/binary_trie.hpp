// A multiset of integers that finds the smallest, largest or k-th xor with a given number.
// Also: xor_trie, bit_trie, set_xor_min, min_xor, max_xor
// Complexity: O(Bits) per operation
//
// BinaryTrie<Bits>(): an empty multiset of integers in [0, 2^Bits). Bits is 30 by default, and at most 63.
//   insert(x): adds one x.
//   erase(x): removes one x; false if there is none.
//   count(x), size(): as in std::multiset.
//   kth_xor(k, mask = 0): the k-th smallest of the numbers member ^ mask; 0 <= k < size().
//   min_xor(mask), max_xor(mask): the first and last of those numbers.
//   count_less(limit, mask = 0): how many of those numbers are below the limit.
//
// Example:
//   BinaryTrie<30> numbers;
//   numbers.insert(6), numbers.insert(1);
//   assert(numbers.min_xor(7) == 1 && numbers.max_xor(7) == 6 && numbers.count_less(6) == 1);
#pragma once
#include <cassert>
#include <cstdint>
#include <vector>

template <int32_t Bits = 30> class BinaryTrie {
  static_assert(0 <= Bits && Bits <= 63);

 public:
  int size() const { return nodes[root].count; }
  void insert(long long x) { add(x, 1); }
  bool erase(long long x) { return count(x) > 0 ? add(x, -1), true : false; }
  long long min_xor(long long mask) const { return kth_xor(0, mask); }
  long long max_xor(long long mask) const { return kth_xor(size() - 1, mask); }

  int count(long long x) const {
    int32_t at = x >> Bits ? 0 : root;
    for (int bit = Bits; at && bit--;) at = nodes[at].child[x >> bit & 1];
    return nodes[at].count;
  }

  long long kth_xor(int k, long long mask = 0) const {
    assert(0 <= k && k < size() && mask >> Bits == 0);
    long long result = 0;
    for (int bit = Bits, at = root; bit--;) {
      int smaller = nodes[nodes[at].child[mask >> bit & 1]].count;
      if (k >= smaller) k -= smaller, result |= 1LL << bit;
      at = nodes[at].child[(mask ^ result) >> bit & 1];
    }
    return result;
  }

  int count_less(long long limit, long long mask = 0) const {
    assert(mask >> Bits == 0);
    if (limit >> Bits) return limit < 0 ? 0 : size();
    int total = 0;
    for (int bit = Bits, at = root; at && bit--;) {
      if (limit >> bit & 1) total += nodes[nodes[at].child[mask >> bit & 1]].count;
      at = nodes[at].child[(mask ^ limit) >> bit & 1];
    }
    return total;
  }

 private:
  struct Node {
    int32_t child[2], count;
  };
  static constexpr int32_t root = 1;
  std::vector<Node> nodes = std::vector<Node>(2);  // Node 0 is the empty trie.

  void add(long long x, int32_t change) {
    assert(x >> Bits == 0);
    nodes[root].count += change;
    for (int bit = Bits, at = root; bit--;) {
      int side = x >> bit & 1;
      if (!nodes[at].child[side]) nodes[at].child[side] = (int32_t)nodes.size(), nodes.emplace_back();
      at = nodes[at].child[side];
      nodes[at].count += change;
    }
  }
};
