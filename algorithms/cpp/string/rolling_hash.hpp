// Hashes of substrings, modulo 2^61 - 1 with a random base, so that no prepared test can break them.
// Also: string_hash, hashing, polynomial_hash, rabin_karp, rolling, roriha, substring_hash
// Complexity: O(n) to build, O(1) per hash, O(log n) for common_prefix
//
// RollingHash(s): for a string, or a vector of integers. Hashes can be compared between objects, but not
//   between runs. Two different sequences of length n collide with a chance of about n / 2^61.
//   get(l, r): the hash of s[l..r).
//   common_prefix(i, other, j): the length of the common prefix of s[i..) and the other's s[j..).
//   concat(left, right, right_length): the hash of two sequences joined, from their hashes (static).
//   of_item(x): the hash of the sequence that holds just x (static).
//   size(): the length of s.
//
// Example:
//   RollingHash text("abcab"), word("abab");
//   assert(text.get(0, 2) == text.get(3, 5) && text.common_prefix(0, word, 0) == 2);
//   assert(RollingHash::concat(text.get(0, 2), text.get(3, 5), 2) == word.get(0, 4));
#pragma once
#include <algorithm>
#include <cassert>
#include <chrono>
#include <cstdint>
#include <random>
#include <string_view>
#include <vector>

class RollingHash {
 public:
  explicit RollingHash(const char* s) : RollingHash(std::string_view(s)) {}
  template <class Seq, class = typename Seq::value_type> explicit RollingHash(const Seq& s) {
    prefix.reserve(s.size() + 1);
    for (uint64_t x : s) prefix.push_back(reduce(multiply(prefix.back(), keys().base) + of_item(x)));
  }

  // With the salt, no item counts as zero, and items that differ by the modulus still differ.
  static uint64_t of_item(uint64_t x) { return reduce(multiply(keys().salt, (x >> 32) + 1) + (uint32_t)x); }

  int size() const { return (int)prefix.size() - 1; }

  uint64_t get(int l, int r) const {
    assert(0 <= l && l <= r && r <= size());
    return reduce(prefix[r] + modulus - multiply(prefix[l], power(r - l)));
  }

  int common_prefix(int i, const RollingHash& other, int j) const {
    assert(0 <= i && i <= size() && 0 <= j && j <= other.size());
    int low = 0, high = std::min(size() - i, other.size() - j);
    while (low < high) {
      int length = (low + high + 1) / 2;
      if (get(i, i + length) == other.get(j, j + length)) low = length;
      else high = length - 1;
    }
    return low;
  }

  static uint64_t concat(uint64_t left, uint64_t right, long long right_length) {
    assert(right_length >= 0);
    if (right_length < 1 << 20) return reduce(multiply(left, power((int)right_length)) + right);
    for (uint64_t square = keys().base; right_length; right_length /= 2, square = multiply(square, square))
      if (right_length % 2) left = multiply(left, square);
    return reduce(left + right);
  }

 private:
  static constexpr uint64_t modulus = (1ULL << 61) - 1;
  std::vector<uint64_t> prefix = {0};

  struct Keys {
    std::mt19937_64 random{(uint64_t)std::chrono::steady_clock::now().time_since_epoch().count()};
    uint64_t base = random() % modulus, salt = random() % modulus;
    std::vector<uint64_t> powers = {1};
  };

  static Keys& keys() {
    static Keys shared;
    return shared;
  }

  static uint64_t power(int exponent) {
    std::vector<uint64_t>& powers = keys().powers;
    while ((int)powers.size() <= exponent) powers.push_back(multiply(powers.back(), keys().base));
    return powers[exponent];
  }

  static uint64_t reduce(uint64_t x) {
    x = (x >> 61) + (x & modulus);
    return x >= modulus ? x - modulus : x;
  }

  // By halves of 32 bits, using 2^61 = 1.
  static uint64_t multiply(uint64_t a, uint64_t b) {
    uint64_t a_low = (uint32_t)a, b_low = (uint32_t)b, low = a_low * b_low;
    uint64_t middle = (a >> 32) * b_low + (b >> 32) * a_low, high = (a >> 32) * (b >> 32);
    return reduce((high << 3) + (middle >> 29) + (middle << 32 & modulus) + (low >> 61) + (low & modulus));
  }
};
