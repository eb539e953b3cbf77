#include "graph/complement_graph.hpp"
#include "graph/csr.hpp"
#include "misc/fast_io.hpp"

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read(), m = in.read();
  std::vector<std::pair<int, int>> edges(m);
  in >> edges;
  auto groups = complement_components(csr_graph(n, edges, false)).groups();
  out << groups.size() << '\n';
  for (const auto& group : groups) out << group.size() << ' ' << group << '\n';
}
