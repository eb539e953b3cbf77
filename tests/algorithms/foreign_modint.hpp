// A stand-in for the AtCoder Library's modints: only what their documentation promises, and none of ModInt's extras.
#pragma once
#include <cassert>
#include <cstdint>
#include <type_traits>

template <int32_t Modulus> class ForeignModInt {  // Modulus -1 is set at run time.
  using Self = ForeignModInt;
  static inline int64_t m = Modulus > 0 ? Modulus : 998244353;
  uint32_t x = 0;

 public:
  ForeignModInt() {}
  template <class T, std::enable_if_t<std::is_integral_v<T>>* = nullptr>
  ForeignModInt(T y) : x(uint32_t((y % m + m) % m)) {}

  static void set_mod(int32_t modulus) { m = modulus; }
  static Self raw(int32_t y) {
    assert(0 <= y && y < m);
    return y;
  }
  int32_t val() const { return x; }
  Self pow(long long e) const {
    assert(e >= 0);
    return e == 0 ? 1 : (*this * *this).pow(e / 2) * (e % 2 ? *this : 1);
  }
  Self inv() const {  // enough for the tests, whose moduli are prime
    assert(x != 0);
    return pow(m - 2);
  }

  friend Self operator+(const Self& a, const Self& b) { return int64_t(a.x) + b.x; }
  friend Self operator-(const Self& a, const Self& b) { return int64_t(a.x) - b.x; }
  friend Self operator*(const Self& a, const Self& b) { return int64_t(a.x) * b.x; }
  friend Self operator/(const Self& a, const Self& b) { return a * b.inv(); }
  friend bool operator==(const Self& a, const Self& b) { return a.x == b.x; }
  friend bool operator!=(const Self& a, const Self& b) { return a.x != b.x; }
  Self operator-() const { return 0 - *this; }
  Self& operator+=(const Self& b) { return *this = *this + b; }
  Self& operator-=(const Self& b) { return *this = *this - b; }
  Self& operator*=(const Self& b) { return *this = *this * b; }
  Self& operator/=(const Self& b) { return *this = *this / b; }
};
