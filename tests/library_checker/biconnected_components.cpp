#include "graph/lowlink.hpp"
#include "misc/fast_io.hpp"

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read();
  std::vector<std::pair<int, int>> edges(in.read());
  in >> edges;
  auto groups = LowLink(n, edges).biconnected_components();
  out << groups.size() << '\n';
  for (const auto& group : groups) out << group.size() << ' ' << group << '\n';
}
