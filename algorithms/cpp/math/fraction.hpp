// Exact fractions of 64-bit integers, which compare without overflow.
// Also: rational, frac, rational_number, ratio
// Complexity: O(1) to compare; O(log) for arithmetic
// Needs: __int128
//
// Fraction(a = 0, b = 1): a / b, for integers with b != 0. Has + - * /, the comparisons, and << for streams ("-2/3").
//   A result whose lowest terms do not fit in a long long asserts.
//   numerator, denominator: in lowest terms, with denominator > 0.
//   floor(), ceil(): the nearest integer below, and above.
//   value(): the nearest long double.
//
// Example:
//   Fraction x = Fraction(1, 2) + Fraction(1, -6);
//   assert(x == Fraction(1, 3) && x < 1 && (x * 10).floor() == 3 && x.denominator == 3);
#pragma once
#include <cassert>
#include <climits>
#include <ostream>
#include <type_traits>
#include <utility>

struct Fraction {
  long long numerator = 0, denominator = 1;

  Fraction() = default;
  // A floating-point number would be cut off, so it is refused.
  template <class A, class B = long long,
            class = std::enable_if_t<std::is_convertible_v<A, __int128>, decltype(A() % B())>>
  Fraction(A above, B below = 1) {
    __int128 a = above, b = below, g = a < 0 ? -a : a;
    assert(b != 0 && "division by zero");
    for (__int128 rest = b < 0 ? -b : b; rest;) g = std::exchange(rest, g % rest);
    if (b < 0) g = -g;
    a /= g;
    b /= g;
    assert(LLONG_MIN <= a && a <= LLONG_MAX && b <= LLONG_MAX && "overflow");
    numerator = (long long)a;
    denominator = (long long)b;
  }

  long long floor() const { return numerator / denominator - (numerator % denominator < 0); }
  long long ceil() const { return numerator / denominator + (numerator % denominator > 0); }
  long double value() const { return (long double)numerator / denominator; }

  friend Fraction operator+(Fraction a, Fraction b) { return {a.over(b) + b.over(a), a.common(b)}; }
  friend Fraction operator-(Fraction a, Fraction b) { return {a.over(b) - b.over(a), a.common(b)}; }
  friend Fraction operator*(Fraction a, Fraction b) { return {(__int128)a.numerator * b.numerator, a.common(b)}; }
  friend Fraction operator/(Fraction a, Fraction b) { return {a.over(b), b.over(a)}; }
  Fraction operator-() const { return Fraction() - *this; }
  Fraction& operator+=(Fraction other) { return *this = *this + other; }
  Fraction& operator-=(Fraction other) { return *this = *this - other; }
  Fraction& operator*=(Fraction other) { return *this = *this * other; }
  Fraction& operator/=(Fraction other) { return *this = *this / other; }

  friend bool operator==(Fraction a, Fraction b) { return a.over(b) == b.over(a); }
  friend bool operator!=(Fraction a, Fraction b) { return a.over(b) != b.over(a); }
  friend bool operator<(Fraction a, Fraction b) { return a.over(b) < b.over(a); }
  friend bool operator>(Fraction a, Fraction b) { return b < a; }
  friend bool operator<=(Fraction a, Fraction b) { return !(b < a); }
  friend bool operator>=(Fraction a, Fraction b) { return !(a < b); }
  friend std::ostream& operator<<(std::ostream& out, Fraction a) { return out << a.numerator << '/' << a.denominator; }

 private:
  // common() is a denominator that both fractions share, and over() is this fraction's numerator over it.
  __int128 common(Fraction other) const { return (__int128)denominator * other.denominator; }
  __int128 over(Fraction other) const { return (__int128)numerator * other.denominator; }
};
