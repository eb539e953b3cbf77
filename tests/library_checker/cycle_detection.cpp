#include "graph/find_cycle.hpp"
#include "misc/fast_io.hpp"

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read();
  std::vector<std::pair<int, int>> edges(in.read());
  in >> edges;
  std::vector<int> cycle = find_cycle(n, edges, true).edges;
  out << (cycle.empty() ? -1 : int(cycle.size())) << '\n';
  for (int e : cycle) out << e << '\n';
}
