#include "data_structure/affine_map.hpp"
#include "data_structure/dynamic_lazy_segment_tree.hpp"
#include "math/modint.hpp"
#include "misc/fast_io.hpp"

using Mint = ModInt<998244353>;
using Affine = AffineMap<Mint>;

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read(), queries = in.read();
  auto act = [](Affine f, Mint sum, long long length) { return f.a * sum + f.b * length; };
  auto compose = [](Affine newer, Affine older) { return newer.after(older); };
  DynamicLazySegmentTree tree(n, Mint(), Mint(), std::plus<>(), Affine(), act, compose);
  while (queries--) {
    int kind = in.read(), l = in.read(), r = in.read();
    if (kind == 0) tree.apply(l, r, {in.read(), in.read()});
    else out << tree.prod(l, r) << '\n';
  }
}
