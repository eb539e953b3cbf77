// The set of all XORs of some 64-bit numbers, kept as a basis.
// Also: linear_basis, gf2_basis, max_xor_subset, xor_span, xor_linear_basis
// Complexity: O(64) a call
//
// XorBasis(): spans only 0.
//   insert(x): adds x, and tells whether the span grew.
//   contains(x): whether x is the XOR of some of the numbers.
//   rank(): the size of the basis. The span has 2^rank() members.
//   min_xor(x), max_xor(x = 0): the least and the greatest x ^ y over the y in the span.
//   kth(k): the k-th smallest member, from 0; kth(0) is 0.
//   vectors(): the basis, ascending. No vector has another's highest bit.
//   intersection(other): the XorBasis of what both span, in O(64^2).
//
// Example:
//   XorBasis basis;
//   assert(basis.insert(6) && basis.insert(3) && !basis.insert(5));
//   assert(basis.max_xor() == 6 && basis.kth(2) == 5 && !basis.contains(1));
#pragma once
#include <algorithm>
#include <cassert>
#include <cstdint>
#include <utility>
#include <vector>

class XorBasis {
  std::vector<uint64_t> basis;

 public:
  bool insert(uint64_t x) {
    if ((x = min_xor(x)) == 0) return false;
    for (uint64_t& v : basis) v = std::min(v, v ^ x);
    basis.insert(std::lower_bound(basis.begin(), basis.end(), x), x);
    return true;
  }
  bool contains(uint64_t x) const { return min_xor(x) == 0; }
  int rank() const { return (int)basis.size(); }
  uint64_t min_xor(uint64_t x) const {
    for (uint64_t v : basis) x = std::min(x, x ^ v);
    return x;
  }
  uint64_t max_xor(uint64_t x = 0) const { return ~min_xor(~x); }
  uint64_t kth(uint64_t k) const {
    assert(rank() == 64 || k >> rank() == 0);
    uint64_t x = 0;
    for (int i = 0; i < rank(); ++i) x ^= (k >> i & 1) * basis[i];
    return x;
  }
  const std::vector<uint64_t>& vectors() const { return basis; }
  XorBasis intersection(const XorBasis& other) const {
    XorBasis common;
    std::vector<std::pair<uint64_t, uint64_t>> outside;  // {min_xor(x), x} for some x that other spans
    for (uint64_t x : other.basis) {
      uint64_t rest = min_xor(x);
      for (auto [known_rest, known] : outside) {
        if ((rest ^ known_rest) > rest) continue;
        rest ^= known_rest;
        x ^= known;
      }
      if (rest) outside.emplace_back(rest, x);
      else common.insert(x);
    }
    return common;
  }
};
