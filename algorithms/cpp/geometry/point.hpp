// Points and vectors in the plane, exact on integers.
// Also: point2d, vec2, cross_product, dot_product, ccw, orientation, geometry
// Complexity: O(1)
//
// Point2D<T>{x, y}: with +, -, * and / by a number, ==, !=, < (by x, then y), >> and <<. Integer results are
//   exact while |x|, |y| <= 10^9: products are taken in 64 bits. An integer point times or over a real
//   must come out whole; otherwise start from real().
//   dot(p), cross(p), norm(): the two products, and the squared length.
//   length(), angle(): as long double; the angle is in [-pi, pi].
//   magnitude(): the larger of |x| and |y|, as long double.
//   perpendicular(): turned left by a right angle.
//   real(), unit(), rotated(radians): as a RealPoint: the same, of length 1, and turned left.
// IntPoint, RealPoint: Point2D<long long> and Point2D<long double>. Any point converts to a RealPoint.
// geometry_sign(x, scale = 1): -1, 0 or 1, for an x that was computed from numbers as large as scale. A real counts
//   as zero within 1e-9 (less for a scale below 1) plus the rounding error at that scale, in all geometry entries.
// cross_sign(a, b, c, d), dot_sign(a, b, c, d): the sign of that product of b - a and d - c. Reals get no
//   tolerance here if all are whole numbers.
// turn_direction(a, b, c): 1 if c is left of the line from a to b, -1 if right, 0 if on it.
//
// Example:
//   IntPoint a{0, 0}, b{3, 4};
//   assert((b - a).norm() == 25 && turn_direction(a, b, {0, 1}) == 1);
#pragma once
#include <algorithm>
#include <cassert>
#include <cmath>
#include <initializer_list>
#include <iosfwd>
#include <limits>
#include <type_traits>

template <class T> struct Point2D {
  using Product = decltype(T() * 0LL);
  T x = 0, y = 0;

  Point2D operator+(Point2D p) const { return {x + p.x, y + p.y}; }
  Point2D operator-(Point2D p) const { return {x - p.x, y - p.y}; }
  Point2D operator-() const { return {-x, -y}; }
  template <class K> Point2D operator*(K k) const {
    if constexpr (std::is_integral_v<T> && std::is_floating_point_v<K>) return whole(real() * k);
    else return {x * T(k), y * T(k)};
  }
  template <class K> Point2D operator/(K k) const {
    if constexpr (std::is_integral_v<T> && std::is_floating_point_v<K>) return whole(real() / k);
    else return {x / T(k), y / T(k)};
  }
  template <class Real, class = std::enable_if_t<std::is_same_v<Real, long double>>> operator Point2D<Real>() const {
    return real();
  }
  Point2D& operator+=(Point2D p) { return *this = *this + p; }
  Point2D& operator-=(Point2D p) { return *this = *this - p; }
  bool operator==(const Point2D& p) const { return x == p.x && y == p.y; }
  bool operator!=(const Point2D& p) const { return !(*this == p); }
  bool operator<(const Point2D& p) const { return x != p.x ? x < p.x : y < p.y; }
  Product dot(Point2D p) const { return Product(x) * p.x + Product(y) * p.y; }
  Product cross(Point2D p) const { return Product(x) * p.y - Product(y) * p.x; }
  Product norm() const { return dot(*this); }
  long double length() const { return std::sqrt((long double)norm()); }
  long double angle() const { return std::atan2((long double)y, (long double)x); }
  long double magnitude() const { return std::max(std::abs((long double)x), std::abs((long double)y)); }
  Point2D perpendicular() const { return {-y, x}; }
  Point2D<long double> real() const { return {(long double)x, (long double)y}; }
  Point2D<long double> unit() const { return real() / length(); }
  Point2D<long double> rotated(long double radians) const {
    return real() * std::cos(radians) + real().perpendicular() * std::sin(radians);
  }
  template <class Char> friend auto& operator>>(std::basic_istream<Char>& in, Point2D& p) { return in >> p.x >> p.y; }
  template <class Char> friend auto& operator<<(std::basic_ostream<Char>& out, const Point2D& p) {
    return out << p.x << ' ' << p.y;
  }

 private:
  static Point2D whole(Point2D<long double> p) {
    assert(T(p.x) == p.x && T(p.y) == p.y && "the result is no integer point: start from real()");
    return {T(p.x), T(p.y)};
  }
};

using IntPoint = Point2D<long long>;
using RealPoint = Point2D<long double>;

template <class T> int geometry_sign(T x, [[maybe_unused]] long double scale = 1) {
  T tolerance = 0;
  if constexpr (std::is_floating_point_v<T>)
    tolerance = T(1e-9 * std::min(scale, 1.0L) + 16 * std::numeric_limits<T>::epsilon() * scale);
  return (x > tolerance) - (x < -tolerance);
}

namespace point_detail {
// A product of whole numbers has no rounding error to allow for.
template <class T> int product_sign(T product, long double scale, std::initializer_list<T> inputs) {
  int sign = geometry_sign(product, scale);
  bool exact = sign == 0 && std::all_of(inputs.begin(), inputs.end(), [](T x) { return x == std::floor(x); });
  return exact ? geometry_sign(product, 0) : sign;
}

// The error of each vector grows with its ends' coordinates, and the other vector multiplies it.
template <class Product, class T> int sign_of(Product product, Point2D<T> a, Point2D<T> b, Point2D<T> c, Point2D<T> d) {
  if constexpr (std::is_floating_point_v<T>) {
    long double scale = (a.magnitude() + b.magnitude()) * (d - c).magnitude();
    scale += (c.magnitude() + d.magnitude()) * (b - a).magnitude();
    return product_sign(product, scale, {a.x, a.y, b.x, b.y, c.x, c.y, d.x, d.y});
  } else {
    return geometry_sign(product);
  }
}
}  // namespace point_detail

template <class T> int cross_sign(Point2D<T> a, Point2D<T> b, Point2D<T> c, Point2D<T> d) {
  return point_detail::sign_of((b - a).cross(d - c), a, b, c, d);
}

template <class T> int dot_sign(Point2D<T> a, Point2D<T> b, Point2D<T> c, Point2D<T> d) {
  return point_detail::sign_of((b - a).dot(d - c), a, b, c, d);
}

template <class T> int turn_direction(Point2D<T> a, Point2D<T> b, Point2D<T> c) { return cross_sign(a, b, a, c); }

template <class A, class B, class C> int turn_direction(Point2D<A> a, Point2D<B> b, Point2D<C> c) {
  return turn_direction(a.real(), b.real(), c.real());
}
