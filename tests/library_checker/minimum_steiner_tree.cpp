#include "graph/steiner_tree.hpp"
#include "misc/fast_io.hpp"

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read(), m = in.read();
  std::vector<std::tuple<int, int, int>> edges(m);
  for (auto& [a, b, weight] : edges) in >> a >> b >> weight;
  std::vector<int> terminals(in.read());
  in >> terminals;
  auto [total, chosen] = *steiner_tree(n, edges, terminals);
  out << total << ' ' << chosen.size() << '\n' << chosen << '\n';
}
