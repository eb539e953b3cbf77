#include "graph/chromatic_number.hpp"
#include "graph/csr.hpp"
#include "misc/fast_io.hpp"

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read(), m = in.read();
  std::vector<std::pair<int, int>> edges(m);
  in >> edges;
  out << chromatic_number(csr_graph(n, edges, false)) << '\n';
}
