#include "math/dirichlet_sums.hpp"
#include "math/modint.hpp"
#include "misc/fast_io.hpp"

int main() {
  FastInput in;
  FastOutput out;
  for (int cases = in.read(); cases--;) {
    QuotientSums<ModInt<998244353>> f(in.read<long long>()), unit(f.n, [](long long) { return 1; });
    in >> f.values;
    out << dirichlet_quotient(unit, f).values << '\n';
  }
}
