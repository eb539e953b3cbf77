#include "graph/minimum_spanning_tree.hpp"
#include "misc/fast_io.hpp"

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read();
  std::vector<std::tuple<int, int, int>> edges(in.read());
  for (auto& [a, b, weight] : edges) in >> a >> b >> weight;
  auto [total, chosen] = minimum_spanning_tree(n, edges);
  out << total << '\n' << chosen << '\n';
}
