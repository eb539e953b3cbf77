#include "graph/dynamic_connectivity.hpp"
#include "misc/fast_io.hpp"

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read(), q = in.read();
  DynamicConnectivity graph(n);
  for (int v = 0; v < n; ++v) graph.add_value(v, in.read());
  std::vector<int> asked;
  while (q--) {
    int kind = in.read(), v = in.read();
    if (kind == 0) graph.add_edge(v, in.read());
    if (kind == 1) graph.remove_edge(v, in.read());
    if (kind == 2) graph.add_value(v, in.read());
    if (kind != 3) continue;
    graph.query();
    asked.push_back(v);
  }
  graph.run([&](int i, const auto& sets) { out << sets.sum(asked[i]) << '\n'; });
}
