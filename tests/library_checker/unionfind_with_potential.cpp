#include "data_structure/potential_dsu.hpp"
#include "math/modint.hpp"
#include "misc/fast_io.hpp"

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read(), queries = in.read();
  PotentialDsu<ModInt<998244353>> sets(n);
  while (queries--) {
    int kind = in.read(), a = in.read(), b = in.read();
    if (kind == 0) out << sets.merge(a, b, in.read()) << '\n';
    else out << (sets.same(a, b) ? sets.difference(a, b).val() : -1) << '\n';
  }
}
