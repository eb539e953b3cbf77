#include "flow/min_cost_b_flow.hpp"
#include "misc/fast_io.hpp"

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read(), m = in.read();
  MinCostBFlow network(n);
  for (int v = 0; v < n; ++v) network.add_supply(v, in.read());
  for (int e = 0; e < m; ++e) {
    int from = in.read(), to = in.read(), lower = in.read(), upper = in.read(), cost = in.read();
    network.add_edge(from, to, lower, upper, cost);
  }
  if (auto total = network.solve<__int128>()) {
    out << *total << '\n';
    for (long long potential : network.potentials()) out << potential << '\n';
    for (int e = 0; e < m; ++e) out << network.flow_on(e) << '\n';
  } else {
    out << "infeasible\n";
  }
}
