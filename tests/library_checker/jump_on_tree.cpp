#include "graph/csr.hpp"
#include "misc/fast_io.hpp"
#include "tree/heavy_light.hpp"

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read(), queries = in.read();
  std::vector<std::pair<int, int>> edges(n - 1);
  in >> edges;
  HeavyLight tree(csr_graph(n, edges, false));
  while (queries--) {
    int a = in.read(), b = in.read(), k = in.read();
    out << tree.jump(a, b, k) << '\n';
  }
}
