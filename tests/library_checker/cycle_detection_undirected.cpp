#include "graph/find_cycle.hpp"
#include "misc/fast_io.hpp"

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read(), m = in.read();
  std::vector<std::pair<int, int>> edges(m);
  in >> edges;
  GraphCycle cycle = find_cycle(n, edges, false);
  if (cycle.edges.empty()) out << "-1\n";
  else out << cycle.edges.size() << '\n' << cycle.vertices << '\n' << cycle.edges << '\n';
}
