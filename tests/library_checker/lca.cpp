#include "graph/csr.hpp"
#include "misc/fast_io.hpp"
#include "tree/lca.hpp"

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read(), queries = in.read();
  std::vector<std::pair<int, int>> edges;
  for (int v = 1; v < n; ++v) edges.emplace_back(in.read(), v);
  Lca tree(csr_graph(n, edges, true));
  while (queries--) {
    int a = in.read(), b = in.read();
    out << tree.lca(a, b) << '\n';
  }
}
