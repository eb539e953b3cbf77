#include "graph/csr.hpp"
#include "graph/scc.hpp"
#include "misc/fast_io.hpp"

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read();
  std::vector<std::pair<int, int>> edges(in.read());
  in >> edges;
  auto groups = strongly_connected_components(csr_graph(n, edges, true)).groups();
  out << groups.size() << '\n';
  for (const auto& group : groups) out << group.size() << ' ' << group << '\n';
}
