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
  Fenwick<long long> differences(index.size() + 1);
  while (q--) {
    int kind = in.read(), v = in.read();
    if (kind == 0) {
      int low = in.read(), high = in.read(), x = in.read();
      for (auto [l, r, sign] : index.ranges(v, low, high)) {
        differences.add(l, sign * x);
        differences.add(r, -sign * x);
      }
      continue;
    }
    long long value = values[v];
    for (int slot : index.slots(v)) value += differences.prefix(slot + 1);
    out << value << '\n';
  }
}
