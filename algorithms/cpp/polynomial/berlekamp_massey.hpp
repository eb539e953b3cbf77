// The shortest linear recurrence that a sequence satisfies.
// Also: find_linear_recurrence, guess_recurrence, bm
// Complexity: O(n^2)
// Rare: yes
//
// berlekamp_massey(a): the shortest c with a[i] = c[0] * a[i - 1] + c[1] * a[i - 2] + ... for all i >= c.size().
//   a is a vector of modints modulo a prime. 2d terms settle a recurrence of order d.
//   recurrence_term(a, c, k), from linear_recurrence, then gives any later term.
//
// Example:
//   using Terms = std::vector<ModInt<998244353>>;
//   assert(berlekamp_massey(Terms{1, 1, 3, 5, 11, 21}) == Terms({1, 2}));
#pragma once
#include <cassert>
#include <cstddef>
#include <type_traits>
#include <utility>
#include <vector>

#include "../math/modint.hpp"

template <class Mint> std::vector<Mint> berlekamp_massey(const std::vector<Mint>& a) {
  static_assert(!std::is_floating_point_v<Mint>, "rounding hides the recurrence: use a modint");
  // Polynomials that annihilate the terms so far: the best, and the one before the order last grew.
  std::vector<Mint> best{Mint(1)}, previous = best;
  Mint previous_error = 1;
  for (size_t i = 0, shift = 1; i < a.size(); ++i, ++shift) {
    Mint error = 0;
    for (size_t j = 0; j < best.size(); ++j) error += best[j] * a[i - j];
    if (error == 0) continue;
    std::vector<Mint> mended = best;
    if (mended.size() < previous.size() + shift) mended.resize(previous.size() + shift);
    Mint ratio = error / previous_error;
    assert(ratio * previous_error == error && "plain integers do not divide: use a modint");
    for (size_t j = 0; j < previous.size(); ++j) mended[j + shift] -= ratio * previous[j];
    if (mended.size() > best.size()) previous = std::move(best), previous_error = error, shift = 0;
    best = std::move(mended);
  }
  best.erase(best.begin());
  for (Mint& c : best) c = -c;
  return best;
}
