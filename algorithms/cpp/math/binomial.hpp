// Binomial coefficients and factorials modulo a prime, from tables that grow on demand.
// Also: combination, comb, ncr, choose, factorial, catalan, combinatorics, binom, nck, npr, nhr, inverse_factorial
// Complexity: amortised O(1) a call, and O(n) in all for the largest n; O(k) where n is too large for a table
//
// Binomial<Mint>(n = 0): tables filled up to n. The modulus is a prime above every factorial's argument.
//   choose(n, k): the ways to pick k of n things; 0 unless 0 <= k <= n. n may be huge if k or n - k is small.
//   arrange(n, k): the ways to line up k of n things; 0 unless 0 <= k <= n. n may be huge if k is small.
//   multichoose(n, k): the ways to pick k things of n kinds, with repeats.
//   catalan(n): the number of balanced strings of n bracket pairs.
//   factorial(n), inverse_factorial(n): n! and 1 / n!, for n >= 0.
//   inverse(n): 1 / n, for n >= 1.
//
// Example:
//   Binomial<ModInt<998244353>> binomial;
//   assert(binomial.choose(5, 2) == 10 && binomial.choose(2, 5) == 0);
//   assert(binomial.factorial(5) == 120);
#pragma once
#include <algorithm>
#include <cassert>
#include <type_traits>
#include <vector>

#include "modint.hpp"

template <class Mint> class Binomial {
  static_assert(std::is_class_v<Mint>, "write Binomial<mint>, with a modint type");
  std::vector<Mint> products, inverses;
  long long modulus = 0;   // that of the tables; a run-time modulus may have been set since
  long long untabled = 0;  // the factors that arrange has multiplied one by one

  static long long current_modulus() { return Mint(-1).val() + 1LL; }
  bool covers(long long n) const { return 0 <= n && n < (long long)products.size() && modulus == current_modulus(); }
  void grow(long long n) {
    if (modulus != current_modulus()) products = inverses = {Mint(1)};
    modulus = current_modulus();
    assert(0 <= n && n < modulus && "for a small modulus use lucas");
    long long old = products.size(), size = std::clamp(2 * old, n + 1, modulus);
    products.resize(size);
    inverses.resize(size);
    for (long long i = old; i < size; ++i) products[i] = products[i - 1] * i;
    inverses[size - 1] = products[size - 1].inv();
    for (long long i = size - 1; i > old; --i) inverses[i - 1] = inverses[i] * i;
  }

 public:
  explicit Binomial(long long n = 0) { grow(n); }

  Mint factorial(long long n) {
    if (!covers(n)) grow(n);
    return products[n];
  }
  Mint inverse_factorial(long long n) {
    if (!covers(n)) grow(n);
    return inverses[n];
  }
  Mint inverse(long long n) { return inverse_factorial(n) * factorial(n - 1); }
  Mint arrange(long long n, long long k) {
    if (k < 0 || k > n) return 0;
    // The tables grow only once doing without them has cost as much.
    if (covers(n) || (n < std::min(current_modulus(), 1LL << 27) && untabled + k >= n))
      return factorial(n) * inverse_factorial(n - k);
    untabled += k;
    Mint product = 1;
    for (long long i = 0; i < k && product != 0; ++i) product *= n - i;
    return product;
  }
  Mint choose(long long n, long long k) {
    if (k < 0 || k > n) return 0;
    k = std::min(k, n - k);
    return inverse_factorial(k) * arrange(n, k);
  }
  Mint multichoose(long long n, long long k) { return n == 0 && k == 0 ? Mint(1) : choose(n + k - 1, k); }
  Mint catalan(long long n) { return choose(2 * n, n) - choose(2 * n, n + 1); }
};
