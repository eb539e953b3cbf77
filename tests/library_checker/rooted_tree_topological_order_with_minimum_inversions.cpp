#include "graph/csr.hpp"
#include "misc/fast_io.hpp"
#include "tree/tree_scheduling.hpp"

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read();
  std::vector<std::pair<int, int>> edges;
  for (int v = 1; v < n; ++v) edges.emplace_back(in.read(), v);
  std::vector<int> weight(n), duration(n);
  in >> weight >> duration;
  auto [cost, order] = tree_scheduling(csr_graph(n, edges, true), duration, weight, 0);
  out << cost << '\n' << order << '\n';
}
