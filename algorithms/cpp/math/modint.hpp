// Integers modulo a constant, with the usual operators.
// Also: static_modint, modint998244353, modint1000000007, modular_arithmetic
// Complexity: O(1); pow, inv and division O(log)
//
// ModInt<Modulus>(x): any integer x, reduced; 0 by default. 1 <= Modulus < 2^31.
//   Has + - * / == != ++ --, and >> and << for streams. A divisor must be coprime to Modulus.
//   val(): the value, in [0, Modulus).
//   pow(e): the e-th power. A negative e inverts.
//   inv(): the inverse. The value must be coprime to Modulus.
//   modulus(): Modulus (static).
//   set_mod(m): only for DynamicModInt, whose modulus it sets (static).
//   raw(x): x in [0, Modulus), without the cost of reducing it (static).
// ModularInt<Ring>: the type behind it. Ring has modulus() and reduce(product).
//
// Example:
//   using Mint = ModInt<998244353>;
//   assert((Mint(1) / 2 * 6 - 4).val() == 998244352);
//   assert(Mint(2).pow(10) == 1024);
#pragma once
#include <cassert>
#include <cstdint>
#include <type_traits>

template <class Ring> class ModularInt {
  using Self = ModularInt;
  uint32_t value = 0;

  // Brings x from [-modulus, modulus) into range.
  static constexpr uint32_t lift(uint32_t x) { return (int32_t)x < 0 ? x + Ring::modulus() : x; }

 public:
  constexpr ModularInt() = default;
  template <class T, class = std::enable_if_t<std::is_integral_v<T> || std::is_enum_v<T>>>
  constexpr ModularInt(T x) : value(lift((uint32_t)(x % (int32_t)Ring::modulus()))) {}

  static constexpr int modulus() { return Ring::modulus(); }
  template <class Dynamic = Ring> static auto set_mod(long long m) {
    static_assert(!Dynamic::is_fixed, "a modulus that is set at run time needs DynamicModInt<>");
    Dynamic::set(m);
  }
  static constexpr Self raw(uint32_t x) {
    Self result;
    result.value = x;
    return result;
  }
  constexpr int val() const { return value; }

  constexpr Self pow(long long e) const {
    Self result = 1, base = e < 0 ? inv() : *this;
    for (uint64_t bits = e < 0 ? 0 - (uint64_t)e : (uint64_t)e; bits; bits >>= 1, base *= base)
      if (bits & 1) result *= base;
    return result;
  }
  constexpr Self inv() const {
    int32_t a = value, b = Ring::modulus(), x = 1, y = 0;  // a = x * value and b = y * value
    while (b) {
      int32_t rest = a % b, next = x - a / b * y;
      a = b, b = rest, x = y, y = next;
    }
    assert(a == 1 && "no inverse");
    return x;
  }

  friend constexpr Self operator+(Self a, Self b) { return raw(lift(a.value + b.value - Ring::modulus())); }
  friend constexpr Self operator-(Self a, Self b) { return raw(lift(a.value - b.value)); }
  friend constexpr Self operator*(Self a, Self b) { return raw(Ring::reduce((uint64_t)a.value * b.value)); }
  friend constexpr Self operator/(Self a, Self b) { return a * b.inv(); }
  friend constexpr bool operator==(Self a, Self b) { return a.value == b.value; }
  friend constexpr bool operator!=(Self a, Self b) { return a.value != b.value; }
  constexpr Self operator+() const { return *this; }
  constexpr Self operator-() const { return Self() - *this; }
  constexpr Self& operator+=(Self other) { return *this = *this + other; }
  constexpr Self& operator-=(Self other) { return *this = *this - other; }
  constexpr Self& operator*=(Self other) { return *this = *this * other; }
  constexpr Self& operator/=(Self other) { return *this = *this / other; }
  constexpr Self& operator++() { return *this += 1; }
  constexpr Self& operator--() { return *this -= 1; }
  constexpr Self operator++(signed) { return ++*this - 1; }
  constexpr Self operator--(signed) { return --*this + 1; }
};

template <class Out, class Ring> Out& operator<<(Out& out, ModularInt<Ring> x) {
  out << (uint32_t)x.val();
  return out;
}

template <class In, class Ring> In& operator>>(In& in, ModularInt<Ring>& x) {
  long long number = 0;
  in >> number;
  x = number;
  return in;
}

namespace modint_detail {
template <uint32_t Modulus> struct Fixed {
  static_assert(1 <= Modulus && Modulus < (1u << 31), "the modulus must be in [1, 2^31)");
  static constexpr bool is_fixed = true;
  static constexpr uint32_t modulus() { return Modulus; }
  static constexpr uint32_t reduce(uint64_t product) { return (uint32_t)(product % Modulus); }
};
}  // namespace modint_detail

template <uint32_t Modulus> using ModInt = ModularInt<modint_detail::Fixed<Modulus>>;
