// The function a * x + b, as an item or a tag of a segment tree.
// Also: affine, linear_function, compose_linear
// Complexity: O(1)
//
// AffineMap<T>{a, b}: x -> a * x + b, by default the identity. T is a number or any modint. Has ==.
//   f(x): a * x + b.
//   then(g): the map that applies this one first and g second.
//   after(g): the map that applies g first.
//   pow(k): this map applied k >= 0 times, in O(log k).
//
// Example:
//   AffineMap<long long> twice{2, 0}, step{1, 1};
//   assert(twice.then(step)(5) == 11 && twice.after(step)(5) == 12 && twice.pow(10)(1) == 1024);
#pragma once
#include <cassert>

template <class T = long long> struct AffineMap {
  T a = 1, b = 0;

  T operator()(T x) const { return a * x + b; }
  bool operator==(const AffineMap& g) const { return a == g.a && b == g.b; }
  AffineMap after(const AffineMap& g) const { return {a * g.a, a * g.b + b}; }
  AffineMap then(const AffineMap& g) const { return g.after(*this); }

  AffineMap pow(long long k) const {
    assert(k >= 0);
    AffineMap result, square = *this;
    for (; k > 0; k /= 2) {
      if (k % 2) result = result.then(square);
      if (k > 1) square = square.then(square);
    }
    return result;
  }
};
