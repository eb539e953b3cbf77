#include "data_structure/affine_map.hpp"
#include "graph/csr.hpp"
#include "math/modint.hpp"
#include "misc/fast_io.hpp"
#include "tree/static_top_tree.hpp"

using Mint = ModInt<998244353>;
using Map = AffineMap<Mint>;

struct PathSums {
  struct Point {
    Mint sum, count;
  };
  struct Path {
    Map map;
    Point total;
  };
  std::vector<Mint> value;
  std::vector<int> parent;
  std::vector<Map> above;

  Map& map_of(int a, int b) { return above[parent[a] == b ? a : b]; }
  Point identity() { return {}; }
  Point rake(Point a, Point b) { return {a.sum + b.sum, a.count + b.count}; }
  Path vertex(Point below, int v) { return {Map(), rake(below, {value[v], 1})}; }
  Path edge(int from, int to) { return {map_of(from, to), {}}; }
  Path compress(Path a, Path b) {
    return {a.map.after(b.map), rake(a.total, {a.map.a * b.total.sum + a.map.b * b.total.count, b.total.count})};
  }
  Point close(Path path) { return path.total; }
};

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read(), q = in.read();
  std::vector<Mint> values(n);
  std::vector<Map> maps(n - 1);
  std::vector<std::pair<int, int>> edges(n - 1);
  in >> values;
  for (int e = 0; e < n - 1; ++e) in >> edges[e] >> maps[e].a >> maps[e].b;
  auto graph = csr_graph(n, edges, false);
  PathSums dp{values, RootedTree(graph).parent, std::vector<Map>(n)};
  for (int e = 0; e < n - 1; ++e) dp.map_of(edges[e].first, edges[e].second) = maps[e];
  StaticTopTree tree(graph, dp);
  while (q--) {
    int kind = in.read(), i = in.read();
    if (kind == 0) {
      in >> tree.dp.value[i];
      tree.update(i);
    } else {
      auto [a, b] = edges[i];
      in >> tree.dp.map_of(a, b).a >> tree.dp.map_of(a, b).b;
      tree.update_edge(a, b);
    }
    out << tree.prod(0).sum << '\n';
  }
}
