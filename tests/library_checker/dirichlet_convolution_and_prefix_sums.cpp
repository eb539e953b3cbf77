#include "math/dirichlet_sums.hpp"
#include "math/modint.hpp"
#include "misc/fast_io.hpp"

int main() {
  FastInput in;
  FastOutput out;
  for (int cases = in.read(); cases--;) {
    QuotientSums<ModInt<998244353>> f(in.read<long long>()), g(f.n);
    in >> f.values >> g.values;
    out << dirichlet_product(f, g).values << '\n';
  }
}
