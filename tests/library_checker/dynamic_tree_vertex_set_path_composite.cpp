#include "data_structure/affine_map.hpp"
#include "math/modint.hpp"
#include "misc/fast_io.hpp"
#include "tree/link_cut_tree.hpp"

using Mint = ModInt<998244353>;
using Map = AffineMap<Mint>;

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read(), q = in.read();
  std::vector<Map> maps(n);
  for (Map& map : maps) in >> map.a >> map.b;
  LinkCutTree forest(maps, Map(), [](Map f, Map g) { return f.then(g); });
  for (int e = 0; e < n - 1; ++e) forest.link(in.read(), in.read());
  while (q--) {
    int kind = in.read(), a = in.read(), b = in.read();
    if (kind == 0) {
      forest.cut(a, b);
      forest.link(in.read(), in.read());
    } else if (kind == 1) {
      forest.set(a, Map{b, in.read()});
    } else {
      out << forest.prod(a, b)(in.read()) << '\n';
    }
  }
}
