#include "graph/csr.hpp"
#include "misc/fast_io.hpp"
#include "tree/tree_diameter.hpp"

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read();
  std::vector<std::tuple<int, int, int>> edges(n - 1);
  for (auto& [a, b, weight] : edges) in >> a >> b >> weight;
  auto [length, path] = tree_diameter(csr_graph(n, edges, false));
  out << length << ' ' << path.size() << '\n' << path << '\n';
}
