// Signed integers of any size, with the usual operators.
// Also: bigint, bignum, multiprecision, arbitrary_precision, long_arithmetic
// Complexity: O(n) to add, read or write n digits, O(n log n) to multiply, O(n log^2 n) to divide
//
// BigInteger(x): from a built-in integer or a decimal string; 0 by default. Has + - * / % and comparisons, and >> and
//   << for streams. Division rounds toward zero, as for int.
//   divmod(b): the pair of the quotient and the remainder.
//   pow(e): the e-th power, for e >= 0.
//   str(): the decimal string.
//
// Example:
//   BigInteger big = BigInteger(2).pow(100);
//   assert(big.str() == "1267650600228229401496703205376" && big % 1000 == 376 && -big / big == -1);
#pragma once
#include <algorithm>
#include <cassert>
#include <cstdint>
#include <iosfwd>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "../polynomial/convolution_exact.hpp"

namespace big_integer_detail {
// A magnitude, lowest limb first, without leading zeros. Sums of products of limbs fit in 64 bits.
using Limbs = std::vector<long long>;
constexpr int32_t base = 1000000, base_digits = 6, short_length = 48;

// Brings every limb into [0, base). The total must not be negative.
inline Limbs carried(Limbs a) {
  long long carry = 0;
  for (long long& limb : a) {
    limb += carry;
    carry = limb / base - (limb % base < 0);
    limb -= carry * base;
  }
  for (; carry > 0; carry /= base) a.push_back(carry % base);
  while (!a.empty() && a.back() == 0) a.pop_back();
  return a;
}

inline bool less(const Limbs& a, const Limbs& b) {
  if (a.size() != b.size()) return a.size() < b.size();
  return std::lexicographical_compare(a.rbegin(), a.rend(), b.rbegin(), b.rend());
}

// a + factor * b * base^shift
inline Limbs plus(Limbs a, const Limbs& b, long long factor, std::size_t shift = 0) {
  a.resize(std::max(a.size(), b.size() + shift));
  for (std::size_t i = 0; i < b.size(); ++i) a[i + shift] += factor * b[i];
  return carried(std::move(a));
}

inline Limbs times(const Limbs& a, const Limbs& b) {
  assert(std::min(a.size(), b.size()) < 9000000);
  if (std::min(a.size(), b.size()) > short_length) return carried(convolve_exact(a, b));
  Limbs c(a.size() + b.size());
  for (std::size_t i = 0; i < a.size(); ++i)
    for (std::size_t j = 0; j < b.size(); ++j) c[i + j] += a[i] * b[j];
  return carried(std::move(c));
}

inline Limbs above(const Limbs& a, std::size_t shift) { return Limbs(a.begin() + std::min(shift, a.size()), a.end()); }

inline std::pair<Limbs, Limbs> long_division(const Limbs& a, const Limbs& b) {
  int m = (int)b.size(), dropped = std::max<int>(m - 2, 0);
  auto head = [&](const Limbs& x) {
    long long value = 0;
    for (int i = (int)x.size() - 1; i >= dropped; --i) value = value * base + x[i];
    return value;
  };
  Limbs quotient(a.size() - m + 1), rest = above(a, quotient.size());
  for (int i = (int)quotient.size() - 1; i >= 0; --i) {
    rest.insert(rest.begin(), a[i]);
    quotient[i] = head(rest) / (head(b) + (dropped > 0));  // too small by at most 2
    rest = plus(std::move(rest), b, -quotient[i]);
    for (; !less(rest, b); ++quotient[i]) rest = plus(std::move(rest), b, -1);
  }
  return {carried(std::move(quotient)), std::move(rest)};
}

inline std::pair<Limbs, Limbs> divide(const Limbs& a, const Limbs& b) {
  if (less(a, b)) return {{}, a};
  int m = (int)b.size(), length = (int)a.size() - m + 1;
  if (std::min(m, length) <= short_length) return long_division(a, b);
  if (m > length + 2) {
    // The divisor's low limbs change a short quotient by at most 1.
    Limbs quotient = divide(above(a, m - length - 2), above(b, m - length - 2)).first, product = times(quotient, b);
    if (less(a, product)) return {plus(quotient, {1}, -1), plus(plus(a, b, 1), product, -1)};
    return {quotient, plus(a, product, -1)};
  }
  auto [high, middle] = divide(above(a, length / 2), b);
  auto [low, rest] = divide(plus(Limbs(a.begin(), a.begin() + length / 2), middle, 1, length / 2), b);
  return {plus(low, high, 1, length / 2), rest};
}
}  // namespace big_integer_detail

class BigInteger {
  using Limbs = big_integer_detail::Limbs;
  using Big = BigInteger;
  Limbs limbs;
  bool negative = false;

  BigInteger(Limbs magnitude, bool minus) : limbs(std::move(magnitude)), negative(minus && !limbs.empty()) {}

 public:
  BigInteger() = default;

  template <class T, class = std::enable_if_t<std::is_integral_v<T>>> BigInteger(T x) : negative(x < T()) {
    for (auto rest = x + 0LL; rest != 0; rest /= big_integer_detail::base) {
      long long limb = (long long)(rest % big_integer_detail::base);
      limbs.push_back(negative ? -limb : limb);
    }
  }

  explicit BigInteger(std::string_view text) {
    bool minus = !text.empty() && text[0] == '-';
    if (minus || (!text.empty() && text[0] == '+')) text.remove_prefix(1);
    assert(!text.empty() && std::all_of(text.begin(), text.end(), [](char c) { return '0' <= c && c <= '9'; }));
    while (!text.empty() && text[0] == '0') text.remove_prefix(1);
    limbs.resize((text.size() + big_integer_detail::base_digits - 1) / big_integer_detail::base_digits);
    for (long long& limb : limbs) {
      std::size_t count = std::min<std::size_t>(text.size(), big_integer_detail::base_digits);
      for (char c : text.substr(text.size() - count)) limb = limb * 10 + (c - '0');
      text.remove_suffix(count);
    }
    negative = minus && !limbs.empty();
  }

  std::string str() const {
    if (limbs.empty()) return "0";
    std::string text(1 + limbs.size() * big_integer_detail::base_digits, '0');
    char* digit = text.data() + text.size();
    for (long long limb : limbs)
      for (uint32_t i = 0, rest = (uint32_t)limb; i < big_integer_detail::base_digits; ++i, rest /= 10)
        *--digit = (char)('0' + rest % 10);
    text.replace(0, text.find_first_not_of('0'), negative, '-');
    return text;
  }

  std::pair<Big, Big> divmod(const Big& b) const {
    assert(!b.limbs.empty());
    auto [quotient, rest] = big_integer_detail::divide(limbs, b.limbs);
    return {Big(std::move(quotient), negative != b.negative), Big(std::move(rest), negative)};
  }

  Big pow(long long e) const {
    assert(e >= 0);
    if (e == 0) return 1;
    Big half = pow(e / 2);
    return e % 2 ? half * half * *this : half * half;
  }

  Big operator-() const { return Big(limbs, !negative); }
  friend Big operator+(const Big& a, const Big& b) {
    if (big_integer_detail::less(a.limbs, b.limbs)) return b + a;
    return Big(big_integer_detail::plus(a.limbs, b.limbs, a.negative == b.negative ? 1 : -1), a.negative);
  }
  friend Big operator*(const Big& a, const Big& b) {
    return Big(big_integer_detail::times(a.limbs, b.limbs), a.negative != b.negative);
  }
  friend Big operator-(const Big& a, const Big& b) { return a + -b; }
  friend Big operator/(const Big& a, const Big& b) { return a.divmod(b).first; }
  friend Big operator%(const Big& a, const Big& b) { return a.divmod(b).second; }
  Big& operator+=(const Big& b) { return *this = *this + b; }
  Big& operator-=(const Big& b) { return *this = *this - b; }
  Big& operator*=(const Big& b) { return *this = *this * b; }
  Big& operator/=(const Big& b) { return *this = *this / b; }
  Big& operator%=(const Big& b) { return *this = *this % b; }

  friend bool operator<(const Big& a, const Big& b) {
    if (a.negative != b.negative) return a.negative;
    return a.negative ? big_integer_detail::less(b.limbs, a.limbs) : big_integer_detail::less(a.limbs, b.limbs);
  }
  friend bool operator==(const Big& a, const Big& b) { return a.negative == b.negative && a.limbs == b.limbs; }
  friend bool operator!=(const Big& a, const Big& b) { return !(a == b); }
  friend bool operator>(const Big& a, const Big& b) { return b < a; }
  friend bool operator<=(const Big& a, const Big& b) { return !(b < a); }
  friend bool operator>=(const Big& a, const Big& b) { return !(a < b); }

  template <class Char> friend auto& operator<<(std::basic_ostream<Char>& out, const Big& x) { return out << x.str(); }
  template <class Char> friend auto& operator>>(std::basic_istream<Char>& in, Big& x) {
    if (std::basic_string<Char> text; in >> text) x = Big(text);
    return in;
  }
};
