#include "graph/csr.hpp"
#include "graph/dominator_tree.hpp"
#include "misc/fast_io.hpp"

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read(), m = in.read(), root = in.read();
  std::vector<std::pair<int, int>> edges(m);
  in >> edges;
  out << dominator_tree(csr_graph(n, edges, true), root) << '\n';
}
