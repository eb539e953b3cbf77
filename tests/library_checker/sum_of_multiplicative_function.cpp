#include "math/modint.hpp"
#include "math/multiplicative_sum.hpp"
#include "misc/fast_io.hpp"

using Mint = ModInt<469762049>;

int main() {
  FastInput in;
  FastOutput out;
  const Mint half = Mint(2).inv();
  for (int cases = in.read(); cases--;) {
    long long n, a, b;
    in >> n >> a >> b;
    auto counts = sums_over_primes<Mint>(n, [](long long v) { return v; });
    auto sums = sums_over_primes<Mint>(n, [&](long long v) { return half * v * (v + 1); });
    for (long long v : sums.quotients) sums(v) = counts(v) * a + sums(v) * b;
    out << multiplicative_sum(sums, [&](long long p, int e) { return a * e + b * p; }) << '\n';
  }
}
