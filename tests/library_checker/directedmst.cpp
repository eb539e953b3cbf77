#include "graph/directed_mst.hpp"
#include "misc/fast_io.hpp"

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read(), m = in.read(), root = in.read();
  std::vector<std::tuple<int, int, int>> edges(m);
  for (auto& [a, b, weight] : edges) in >> a >> b >> weight;
  auto [total, entering] = *directed_mst(n, edges, root);
  out << total << '\n';
  for (int e : entering) out << (e == -1 ? root : std::get<0>(edges[e])) << ' ';
  out << '\n';
}
