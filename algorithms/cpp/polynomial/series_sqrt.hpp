// The square root of a formal power series.
// Also: fps_sqrt, poly_sqrt, sparse_fps_sqrt
// Complexity: O(n log n); O(n k) if f has only k <= 16 terms that are not 0
// Rare: yes
//
// series_sqrt(f, n): the first n terms of a g with g * g = f, or nullopt if there is none. The other root is -g.
//   f is a vector of modints, of any length, modulo an odd prime above n.
//
// Example:
//   using Series = std::vector<ModInt<998244353>>;
//   assert(series_sqrt(Series{0, 0, 4, 4, 1}, 4) == Series({0, 2, 1, 0}) && !series_sqrt(Series{0, 1}, 4));
#pragma once
#include <algorithm>
#include <cassert>
#include <optional>
#include <vector>

#include "../math/sqrt_mod.hpp"
#include "power_series.hpp"
#include "sparse_series.hpp"

template <class Mint> std::optional<std::vector<Mint>> series_sqrt(std::vector<Mint> f, int n) {
  assert(n >= 0);
  auto is_term = [](Mint x) { return x != 0; };
  long long zeros = std::find_if(f.begin(), f.end(), is_term) - f.begin(), m = modulus_of<Mint>();
  if (zeros == (long long)f.size()) return std::vector<Mint>(n);
  long long root = square_root_mod(f[zeros].val(), m);
  if (zeros % 2 || root < 0) return std::nullopt;
  f.erase(f.begin(), f.begin() + zeros);
  Mint scale = f[0].inv();
  for (Mint& x : f) x *= scale;
  // Below x^m, the m-th power of a series that starts with 1 is 1. So the power (m + 1) / 2 is a root.
  bool is_sparse = std::count_if(f.begin(), f.end(), is_term) <= 16;
  std::vector<Mint> g = is_sparse ? sparse_series_power(f, (m + 1) / 2, n) : series_power(f, (m + 1) / 2, n);
  for (Mint& x : g) x *= root;
  g.insert(g.begin(), zeros / 2, Mint());
  g.resize(n);
  return g;
}
