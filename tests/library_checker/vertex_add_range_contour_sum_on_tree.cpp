#include "data_structure/fenwick.hpp"
#include "graph/csr.hpp"
#include "misc/fast_io.hpp"
#include "tree/contour_index.hpp"

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read(), q = in.read();
  std::vector<int> values(n);
  std::vector<std::pair<int, int>> edges(n - 1);
  in >> values >> edges;
  ContourIndex index(csr_graph(n, edges, false));
  Fenwick<long long> sums(index.size());
  auto add = [&](int v, int x) {
    for (int slot : index.slots(v)) sums.add(slot, x);
  };
  for (int v = 0; v < n; ++v) add(v, values[v]);
  while (q--) {
    int kind = in.read(), v = in.read(), x = in.read();
    if (kind == 0) {
      add(v, x);
      continue;
    }
    long long total = 0;
    for (auto [l, r, sign] : index.ranges(v, x, in.read())) total += sign * sums.sum(l, r);
    out << total << '\n';
  }
}
