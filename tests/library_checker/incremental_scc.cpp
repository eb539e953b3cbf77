#include "data_structure/dsu.hpp"
#include "graph/incremental_scc.hpp"
#include "math/modint.hpp"
#include "misc/fast_io.hpp"

using Mint = ModInt<998244353>;

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read(), m = in.read();
  std::vector<Mint> sums(n);
  std::vector<std::pair<int, int>> edges(m);
  in >> sums >> edges;
  std::vector<int> times = incremental_scc(n, edges);
  std::vector<std::vector<int>> closing(m + 1);
  for (int e = 0; e < m; ++e) closing[times[e]].push_back(e);
  Dsu components(n);
  Mint total = 0;
  for (int t = 0; t < m; ++t) {
    for (int e : closing[t]) {
      int a = components.find(edges[e].first), b = components.find(edges[e].second);
      if (!components.merge(a, b)) continue;
      total += sums[a] * sums[b];
      sums[components.find(a)] = sums[a] + sums[b];
    }
    out << total << '\n';
  }
}
