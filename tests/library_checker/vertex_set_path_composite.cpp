#include "data_structure/affine_map.hpp"
#include "data_structure/segment_tree.hpp"
#include "graph/csr.hpp"
#include "math/modint.hpp"
#include "misc/fast_io.hpp"
#include "tree/heavy_light.hpp"

using Mint = ModInt<998244353>;
using Map = AffineMap<Mint>;

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read(), q = in.read();
  std::vector<Map> maps(n), placed(n);
  for (Map& map : maps) in >> map.a >> map.b;
  std::vector<std::pair<int, int>> edges(n - 1);
  in >> edges;
  HeavyLight tree(csr_graph(n, edges, false));
  for (int v = 0; v < n; ++v) placed[tree.position[v]] = maps[v];
  SegmentTree down(placed, Map(), [](Map f, Map g) { return f.then(g); });
  SegmentTree up(placed, Map(), [](Map f, Map g) { return f.after(g); });
  while (q--) {
    int kind = in.read(), a = in.read(), b = in.read();
    Mint x = in.read();
    if (kind == 0) {
      down.set(tree.position[a], Map{b, x});
      up.set(tree.position[a], Map{b, x});
      continue;
    }
    for (auto [l, r, upward] : tree.path(a, b)) x = (upward ? up.prod(l, r) : down.prod(l, r))(x);
    out << x << '\n';
  }
}
