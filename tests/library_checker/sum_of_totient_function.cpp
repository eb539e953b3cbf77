#include "math/dirichlet_sums.hpp"
#include "math/modint.hpp"
#include "misc/fast_io.hpp"

using Mint = ModInt<998244353>;

int main() {
  FastInput in;
  FastOutput out;
  auto n = in.read<long long>();
  QuotientSums<Mint> ones(n, [](long long v) { return v; });
  QuotientSums<Mint> identity(n, [](long long v) { return Mint(v) * (v + 1) / 2; });
  out << dirichlet_quotient(identity, ones)(n) << '\n';
}
