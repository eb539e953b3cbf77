#include "graph/csr.hpp"
#include "graph/dijkstra.hpp"
#include "misc/fast_io.hpp"

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read(), m = in.read(), source = in.read(), target = in.read();
  std::vector<std::tuple<int, int, int>> edges(m);
  for (auto& [a, b, weight] : edges) in >> a >> b >> weight;
  auto paths = dijkstra(csr_graph(n, edges, true), source);
  std::vector<int> path = paths.path_to(target);
  if (path.empty()) out << "-1\n";
  else out << paths.distance[target] << ' ' << path.size() - 1 << '\n';
  for (size_t i = 1; i < path.size(); ++i) out << path[i - 1] << ' ' << path[i] << '\n';
}
