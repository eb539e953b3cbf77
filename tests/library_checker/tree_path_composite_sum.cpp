#include "math/modint.hpp"
#include "misc/fast_io.hpp"
#include "tree/rerooting.hpp"

using Mint = ModInt<998244353>;

struct Total {
  Mint sum, count;
};

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read();
  std::vector<Mint> value(n), scale(n - 1), shift(n - 1);
  std::vector<std::pair<int, int>> edges(n - 1);
  in >> value;
  for (int e = 0; e < n - 1; ++e) in >> edges[e] >> scale[e] >> shift[e];
  auto merge = [](Total a, Total b) { return Total{a.sum + b.sum, a.count + b.count}; };
  auto add_edge = [&](Total a, int e, int) { return Total{a.sum * scale[e] + a.count * shift[e], a.count}; };
  auto add_vertex = [&](Total a, int v) { return merge(a, {value[v], 1}); };
  for (Total total : reroot(n, edges, Total{0, 0}, merge, add_edge, add_vertex)) out << total.sum << ' ';
  out << '\n';
}
