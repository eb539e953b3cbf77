#include "data_structure/fenwick.hpp"
#include "graph/csr.hpp"
#include "misc/fast_io.hpp"
#include "tree/rooted_tree.hpp"

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read(), queries = in.read();
  std::vector<int> values(n);
  in >> values;
  std::vector<std::pair<int, int>> edges;
  for (int v = 1; v < n; ++v) edges.emplace_back(in.read(), v);
  RootedTree tree(csr_graph(n, edges, true));
  Fenwick<long long> sums(n);
  for (int v = 0; v < n; ++v) sums.add(tree.position[v], values[v]);
  while (queries--) {
    int kind = in.read();
    auto [l, r] = tree.subtree(in.read());
    if (kind == 0) sums.add(l, in.read());
    else out << sums.sum(l, r) << '\n';
  }
}
