#include "flow/bipartite_edge_coloring.hpp"
#include "misc/fast_io.hpp"

int main() {
  FastInput in;
  FastOutput out;
  int left = in.read(), right = in.read(), m = in.read();
  std::vector<std::pair<int, int>> edges(m);
  in >> edges;
  auto [count, colors] = bipartite_edge_coloring(left, right, edges);
  out << count << '\n';
  for (int color : colors) out << color << '\n';
}
