// Prefix sums of Dirichlet products and quotients, such as phi and mu, far beyond a sieve's reach.
// Also: dirichlet_prefix_sums, du_sieve, mertens, totient_sum, dirichlet_inverse
// Complexity: O(n^(2/3)) time and O(sqrt n) memory
// Rare: yes
//
// QuotientSums<T>(n, prefix): prefix(v) = f(1) + ... + f(v) at every v = n / i, for 1 <= n < 2^53. T is a ModInt, or
//   long long by default. Without prefix, all are 0.
//   sums(v): the sum up to such a v, which can be assigned to.
//   quotients, values: the v, ascending, and their sums.
//   n, root: n and its integer square root. Every v <= root is a quotient.
// dirichlet_product(f, g): the QuotientSums of h, where h(k) is the sum of f(x) g(y) over x y = k.
// dirichlet_quotient(h, f): those of g. f(1) must have an inverse in T.
//
// Example:
//   QuotientSums<> ones(100, [](long long v) { return v; }), unit(100, [](long long) { return 1; });
//   QuotientSums<> identity(100, [](long long v) { return v * (v + 1) / 2; });
//   assert(dirichlet_quotient(identity, ones)(100) == 3044);  // phi
//   assert(dirichlet_quotient(unit, ones)(100) == 1);         // mu
#pragma once
#include <algorithm>
#include <cassert>
#include <vector>

#include "integer_sqrt.hpp"

template <class T = long long> struct QuotientSums {
  long long n, root;
  std::vector<long long> quotients;
  std::vector<T> values;

  explicit QuotientSums(long long limit) : n(limit), root(integer_sqrt(limit)) {
    assert(1 <= n && n < 1LL << 53);
    for (long long v = 1; v <= root; ++v) quotients.push_back(v);
    for (long long i = n / (root + 1); i >= 1; --i) quotients.push_back(n / i);
    values.resize(quotients.size());
  }
  template <class Prefix> QuotientSums(long long limit, Prefix prefix) : QuotientSums(limit) {
    for (std::size_t k = 0; k < values.size(); ++k) values[k] = prefix(quotients[k]);
  }

  T& operator()(long long v) { return values[index(v)]; }
  const T& operator()(long long v) const { return values[index(v)]; }

 private:
  std::size_t index(long long v) const {
    assert(1 <= v && v <= n);
    std::size_t k = v <= root ? v - 1 : values.size() - n / v;
    assert(quotients[k] == v);
    return k;
  }
};

namespace dirichlet_sums_detail {
// f(1), ..., f(root), from index 1.
template <class T> std::vector<T> terms(const QuotientSums<T>& f) {
  std::vector<T> term(f.root + 1);
  for (long long v = 1; v <= f.root; ++v) term[v] = v == 1 ? f(1) : f(v) - f(v - 1);
  return term;
}

// For each quotient v > root, ascending, calls use(v, the sum of f(x) g(y) over x y <= v). That reads f and g up to v.
template <class T, class Use> void large_sums(const QuotientSums<T>& f, const QuotientSums<T>& g, Use use) {
  long long n = f.n, size = f.values.size(), count = size - f.root;
  std::vector<T> a = terms(f), b = terms(g), inner(count + 2);
  // For v = n / z, inner[z] takes the pairs with x, y <= z. Each pair counts for a range of z.
  for (long long x = 1; x * x * x <= n; ++x) {
    for (long long y = x; y <= count && x * y * y <= n; ++y) {
      T pair = x == y ? a[x] * b[x] : a[x] * b[y] + a[y] * b[x];
      inner[y] += pair;
      inner[std::min(n / (x * y), count) + 1] -= pair;
    }
  }
  for (long long z = 1; z <= count; ++z) inner[z] += inner[z - 1];
  for (long long z = count; z >= 1; --z) {
    long long v = n / z, last = std::min<long long>(integer_sqrt(v), v / (z + 1));
    T sum = inner[z];
    for (long long x = 1; x <= last; ++x) {  // The other pairs, by their smaller number.
      long long to = z * x <= count ? size - z * x : v / x - 1, from = std::max(x, z) - 1;
      sum += a[x] * (g.values[to] - g.values[from]) + b[x] * (f.values[to] - f.values[from]);
      if (x > z) sum += a[x] * b[x];
    }
    use(v, sum);
  }
}
}  // namespace dirichlet_sums_detail

template <class T> QuotientSums<T> dirichlet_product(const QuotientSums<T>& f, const QuotientSums<T>& g) {
  assert(f.n == g.n);
  QuotientSums<T> h(f.n);
  std::vector<T> a = dirichlet_sums_detail::terms(f), b = dirichlet_sums_detail::terms(g);
  for (long long x = 1; x <= h.root; ++x) {
    for (long long y = 1; x * y <= h.root; ++y) h.values[x * y - 1] += a[x] * b[y];
    if (x > 1) h(x) += h(x - 1);
  }
  dirichlet_sums_detail::large_sums(f, g, [&](long long v, T sum) { h(v) = sum; });
  return h;
}

template <class T> QuotientSums<T> dirichlet_quotient(const QuotientSums<T>& h, const QuotientSums<T>& f) {
  T inverse = T(1) / f(1);
  assert(h.n == f.n && inverse * f(1) == T(1));
  QuotientSums<T> g(h.n);
  std::vector<T> a = dirichlet_sums_detail::terms(f), rest = dirichlet_sums_detail::terms(h);
  for (long long y = 1; y <= g.root; ++y) {
    T term = rest[y] * inverse;
    for (long long x = 2; x * y <= g.root; ++x) rest[x * y] -= a[x] * term;
    g(y) = y == 1 ? term : g(y - 1) + term;
  }
  // g(v) is still 0, so the sum lacks just f(1) times it.
  dirichlet_sums_detail::large_sums(f, g, [&](long long v, T sum) { g(v) = (h(v) - sum) * inverse; });
  return g;
}
