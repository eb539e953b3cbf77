#include "data_structure/affine_map.hpp"
#include "data_structure/persistent_lazy_segment_tree.hpp"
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
  auto act = [](Affine f, Mint sum, long long length) { return f.a * sum + f.b * length; };
  auto compose = [](Affine newer, Affine older) { return newer.after(older); };
  PersistentLazySegmentTree tree(values, 0, std::plus<>(), Affine(), act, compose);
  std::vector<int> versions(queries + 1);
  for (int i = 1; i <= queries; ++i) {
    int kind = in.read(), version = versions[in.read() + 1], source = kind == 1 ? versions[in.read() + 1] : 0;
    int l = in.read(), r = in.read();
    if (kind == 0) versions[i] = tree.apply(version, l, r, {in.read(), in.read()});
    if (kind == 1) versions[i] = tree.copy(version, source, l, r);
    if (kind == 2) out << tree.prod(version, l, r) << '\n';
  }
}
