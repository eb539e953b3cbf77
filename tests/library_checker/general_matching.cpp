#include "graph/csr.hpp"
#include "graph/general_matching.hpp"
#include "misc/fast_io.hpp"

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read();
  std::vector<std::pair<int, int>> edges(in.read());
  in >> edges;
  std::vector<int> mate = general_matching(csr_graph(n, edges, false));
  edges.clear();
  for (int v = 0; v < n; ++v)
    if (v < mate[v]) edges.emplace_back(v, mate[v]);
  out << edges.size() << '\n';
  for (auto edge : edges) out << edge << '\n';
}
