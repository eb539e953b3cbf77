// Hashes of substrings, forwards and reversed, of a sequence whose items change.
// Also: hash_with_updates, reversed_hash, palindrome_query, hash_segtree
// Complexity: O(n) to build, O(log n) per operation
//
// DynamicHash(s): for a string, or a vector of integers. Its hashes can be compared with those of a RollingHash.
//   set(i, x): item i becomes x.
//   get(l, r), get_reversed(l, r): the hash of s[l..r), and of its reverse.
//   is_palindrome(l, r): whether those are equal.
//   size(): the length of s.
//
// Example:
//   DynamicHash text("abca");
//   text.set(2, 'b');
//   assert(text.is_palindrome(0, 4) && text.get(2, 4) == RollingHash("ba").get(0, 2));
#pragma once
#include <cstdint>
#include <vector>

#include "../data_structure/segment_tree.hpp"
#include "as_sequence.hpp"
#include "rolling_hash.hpp"

class DynamicHash {
  struct Piece {
    uint64_t forward, backward;
    int32_t length;
  };
  struct Join {
    Piece operator()(const Piece& a, const Piece& b) const {
      return {RollingHash::concat(a.forward, b.forward, b.length),
              RollingHash::concat(b.backward, a.backward, a.length), a.length + b.length};
    }
  };
  SegmentTree<Piece, Join> tree;

  static Piece single(uint64_t x) { return {RollingHash::of_item(x), RollingHash::of_item(x), 1}; }
  template <class Seq> static std::vector<Piece> singles(const Seq& s) {
    std::vector<Piece> pieces;
    for (uint64_t x : s) pieces.push_back(single(x));
    return pieces;
  }

 public:
  template <class Seq, class = SequenceItem<Seq>>
  explicit DynamicHash(const Seq& s) : tree(singles(as_sequence(s)), Piece{0, 0, 0}, Join()) {}

  int size() const { return tree.size(); }
  void set(int i, uint64_t x) { tree.set(i, single(x)); }
  uint64_t get(int l, int r) const { return tree.prod(l, r).forward; }
  uint64_t get_reversed(int l, int r) const { return tree.prod(l, r).backward; }

  bool is_palindrome(int l, int r) const {
    Piece piece = tree.prod(l, r);
    return piece.forward == piece.backward;
  }
};
