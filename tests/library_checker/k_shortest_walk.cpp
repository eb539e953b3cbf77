#include "graph/csr.hpp"
#include "graph/k_shortest_walks.hpp"
#include "misc/fast_io.hpp"

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read(), m = in.read(), source = in.read(), target = in.read(), k = in.read();
  std::vector<std::tuple<int, int, int>> edges(m);
  for (auto& [a, b, weight] : edges) in >> a >> b >> weight;
  std::vector<long long> lengths = k_shortest_walks(csr_graph(n, edges, true), source, target, k);
  lengths.resize(k, -1);
  for (long long length : lengths) out << length << '\n';
}
