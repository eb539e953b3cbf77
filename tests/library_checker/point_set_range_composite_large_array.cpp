#include "data_structure/affine_map.hpp"
#include "data_structure/dynamic_segment_tree.hpp"
#include "math/modint.hpp"
#include "misc/fast_io.hpp"

using Mint = ModInt<998244353>;
using Affine = AffineMap<Mint>;

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read(), queries = in.read();
  DynamicSegmentTree tree(n, Affine(), [](Affine f, Affine g) { return f.then(g); });
  while (queries--) {
    int kind = in.read(), l = in.read();
    if (kind == 0) {
      tree.set(l, {in.read(), in.read()});
    } else {
      int r = in.read();
      out << tree.prod(l, r)(in.read()) << '\n';
    }
  }
}
