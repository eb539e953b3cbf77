#include "data_structure/affine_map.hpp"
#include "data_structure/dual_segment_tree.hpp"
#include "math/modint.hpp"
#include "misc/fast_io.hpp"

using Mint = ModInt<998244353>;
using Affine = AffineMap<Mint>;

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read(), queries = in.read();
  std::vector<Mint> values(n);
  in >> values;
  DualSegmentTree maps(n, Affine(), [](Affine newer, Affine older) { return newer.after(older); });
  while (queries--) {
    int kind = in.read(), l = in.read();
    if (kind == 0) {
      int r = in.read();
      maps.apply(l, r, {in.read(), in.read()});
    } else {
      out << maps.get(l)(values[l]) << '\n';
    }
  }
}
