#include "graph/csr.hpp"
#include "misc/fast_io.hpp"
#include "tree/tree_distance_counts.hpp"

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read();
  std::vector<std::pair<int, int>> edges(n - 1);
  in >> edges;
  auto counts = tree_distance_counts(csr_graph(n, edges, false));
  counts.erase(counts.begin());
  out << counts << '\n';
}
