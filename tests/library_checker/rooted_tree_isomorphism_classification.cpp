#include "graph/csr.hpp"
#include "misc/fast_io.hpp"
#include "tree/tree_isomorphism.hpp"

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read();
  std::vector<std::pair<int, int>> edges;
  for (int v = 1; v < n; ++v) edges.emplace_back(in.read(), v);
  TreeShapes shapes;
  std::vector<int> shape = shapes.rooted(csr_graph(n, edges, true), 0);
  out << shapes.count() << '\n' << shape << '\n';
}
