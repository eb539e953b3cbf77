#include "graph/cliques.hpp"
#include "graph/csr.hpp"
#include "math/modint.hpp"
#include "misc/fast_io.hpp"

using Mint = ModInt<998244353>;

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read(), m = in.read();
  std::vector<Mint> x(n);
  std::vector<std::pair<int, int>> edges(m);
  in >> x >> edges;
  Mint sum = 0;
  for_each_clique(csr_graph(n, edges, false), [&](const std::vector<int>& clique) {
    Mint product = 1;
    for (int v : clique) product *= x[v];
    sum += product;
  });
  out << sum << '\n';
}
