#include "data_structure/fenwick.hpp"
#include "graph/csr.hpp"
#include "misc/fast_io.hpp"
#include "tree/heavy_light.hpp"

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read(), queries = in.read();
  std::vector<int> values(n);
  in >> values;
  std::vector<std::pair<int, int>> edges(n - 1);
  in >> edges;
  HeavyLight tree(csr_graph(n, edges, false));
  Fenwick<long long> sums(n);
  for (int v = 0; v < n; ++v) sums.add(tree.position[v], values[v]);
  while (queries--) {
    int kind = in.read(), a = in.read(), b = in.read();
    if (kind == 0) {
      sums.add(tree.position[a], b);
    } else {
      long long total = 0;
      for (auto range : tree.path(a, b)) total += sums.sum(range.l, range.r);
      out << total << '\n';
    }
  }
}
