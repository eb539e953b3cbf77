#include "data_structure/range_affine_tree.hpp"
#include "math/modint.hpp"
#include "misc/fast_io.hpp"

using Mint = ModInt<998244353>;

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read(), queries = in.read();
  std::vector<Mint> values(n);
  in >> values;
  RangeAffineTree tree(values);
  while (queries--) {
    int kind = in.read(), l = in.read(), r = in.read();
    if (kind == 0) tree.apply(l, r, {in.read(), in.read()});
    else out << tree.sum(l, r) << '\n';
  }
}
