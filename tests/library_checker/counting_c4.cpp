#include "graph/four_cycles.hpp"
#include "misc/fast_io.hpp"

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read(), m = in.read();
  std::vector<std::pair<int, int>> edges(m);
  in >> edges;
  out << count_four_cycles(n, edges) << '\n';
}
