// A bitset whose size is chosen at run time.
// Also: bitset, bit_vector, bit_array, variable_bitset
// Complexity: O(1) per bit; O(n / 64) for the rest
//
// DynamicBitset(n): n zeros. Has & | ^ ~ << >> == != and their assignments, as std::bitset does. Both
//   sides of & | ^ have the same size.
//   bits[i], test(i): bit i. The first can be assigned to.
//   set(i, value = true), reset(i), flip(i): write bit i.
//   count(), any(), none(), size(): as in std::bitset.
//   next(i): the first one at i or later, or n.
//   prev(i): the last one at i or earlier, or -1.
//
// Example:
//   DynamicBitset sums(100);
//   sums[0] = 1;
//   for (int x : {3, 70}) sums |= sums << x;
//   assert(sums[73] && sums.count() == 4 && sums.next(4) == 70);
#pragma once
#include <algorithm>
#include <cassert>
#include <cstdint>
#include <utility>
#include <vector>

class DynamicBitset {
  using Self = DynamicBitset;

 public:
  struct Bit {
    Self& owner;
    int i;
    operator bool() const { return owner.test(i); }
    void operator=(bool value) { owner.set(i, value); }
    void operator=(const Bit& other) { owner.set(i, other); }
  };

  explicit DynamicBitset(int bits = 0) : n(bits), words(bits / 64 + 1) { assert(n >= 0); }

  int size() const { return n; }
  bool any() const { return next(0) < n; }
  bool none() const { return !any(); }
  bool operator[](int i) const { return test(i); }
  Bit operator[](int i) { return {*this, i}; }
  void reset(int i) { set(i, false); }
  void set(int i, bool value = true) { words[word_of(i)] ^= (uint64_t)(test(i) != value) << i % 64; }
  void flip(int i) { words[word_of(i)] ^= 1ULL << i % 64; }
  bool test(int i) const { return words[word_of(i)] >> i % 64 & 1; }

  int count() const {
    int total = 0;
    for (uint64_t word : words) total += __builtin_popcountll(word);
    return total;
  }

  int next(int i) const {
    for (i = std::max<int>(i, 0); i < n; i += 64 - i % 64)
      if (uint64_t word = words[i / 64] >> i % 64) return i + __builtin_ctzll(word);
    return n;
  }

  int prev(int i) const {
    for (i = std::min<int>(i, n - 1); i >= 0; i -= i % 64 + 1)
      if (uint64_t word = words[i / 64] << (63 - i % 64)) return i - __builtin_clzll(word);
    return -1;
  }

  Self operator<<(int by) const {
    assert(by >= 0);
    Self result(n);
    int whole = by / 64, part = by % 64, length = (int)words.size();
    if (whole < length) result.words[whole] = words[0] << part;
    // A word cannot be shifted by 64 at once.
    for (int i = 1; i + whole < length; ++i)
      result.words[i + whole] = words[i] << part | words[i - 1] >> 1 >> (63 - part);
    result.trim();
    return result;
  }

  Self operator>>(int by) const {
    assert(by >= 0);
    Self result(n);
    int whole = by / 64, part = by % 64, last = (int)words.size() - 1;
    for (int i = whole; i < last; ++i) result.words[i - whole] = words[i] >> part | words[i + 1] << 1 << (63 - part);
    if (whole <= last) result.words[last - whole] = words[last] >> part;
    return result;
  }

  Self operator~() const {
    Self result = *this;
    for (uint64_t& word : result.words) word = ~word;
    result.trim();
    return result;
  }

  Self& operator<<=(int by) { return *this = *this << by; }
  Self& operator>>=(int by) { return *this = *this >> by; }
  Self& operator&=(const Self& other) { return combine(other, [](uint64_t a, uint64_t b) { return a & b; }); }
  Self& operator|=(const Self& other) { return combine(other, [](uint64_t a, uint64_t b) { return a | b; }); }
  Self& operator^=(const Self& other) { return combine(other, [](uint64_t a, uint64_t b) { return a ^ b; }); }
  friend Self operator&(Self a, const Self& b) { return std::move(a &= b); }
  friend Self operator|(Self a, const Self& b) { return std::move(a |= b); }
  friend Self operator^(Self a, const Self& b) { return std::move(a ^= b); }
  friend bool operator==(const Self& a, const Self& b) { return a.n == b.n && a.words == b.words; }
  friend bool operator!=(const Self& a, const Self& b) { return !(a == b); }

 private:
  int n;
  std::vector<uint64_t> words;  // The bits from n on are zero.

  void trim() { words.back() &= (1ULL << n % 64) - 1; }

  int word_of(int i) const {
    assert(0 <= i && i < n);
    return i / 64;
  }

  template <class Op> Self& combine(const Self& other, Op op) {
    assert(n == other.n);
    std::transform(words.begin(), words.end(), other.words.begin(), words.begin(), op);
    return *this;
  }
};
