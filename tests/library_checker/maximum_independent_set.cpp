#include "graph/csr.hpp"
#include "graph/max_independent_set.hpp"
#include "misc/fast_io.hpp"

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read(), m = in.read();
  std::vector<std::pair<int, int>> edges(m);
  in >> edges;
  std::vector<int> chosen = max_independent_set(csr_graph(n, edges, false));
  out << chosen.size() << '\n' << chosen << '\n';
}
