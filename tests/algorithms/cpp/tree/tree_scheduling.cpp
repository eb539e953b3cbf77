#include "../graph/small_graphs.hpp"

void run() {
  for (int round = 0; round < 200; ++round) {
    int n = draw(1, 8), root = draw(0, n - 1), top = round % 3 ? 2 : 1e8;
    SmallGraph graph = draw_tree(n);
    auto duration = draw_vector<int>(n, 0, top), weight = draw_vector<int>(n, 0, top);
    std::vector<int> parent = RootedTree(graph.lists, root).parent;
    auto may_follow = [&](int set, int v) { return !(set >> v & 1) && (v == root || set >> parent[v] & 1); };
    auto waiting = [&](int set, int v) {
      long long cost = 0;
      for (int u = 0; u < n; ++u) cost += (set >> u & 1) * 1LL * duration[u] * weight[v];
      return cost;
    };
    std::vector<long long> best(1 << n, graph.none);
    best[0] = 0;
    for (int set = 0; set < 1 << n; ++set)
      for (int v = 0; v < n && best[set] != graph.none; ++v)
        if (may_follow(set, v)) best[set | 1 << v] = std::min(best[set | 1 << v], best[set] + waiting(set, v));
    auto [cost, order] = tree_scheduling(ArrayGraph(graph).lists, duration, weight, root);
    long long set = 0, total = 0;
    for (int v : order) CHECK(may_follow(set, v)), total += waiting(set, v), set |= 1 << v;
    CHECK(cost == best.back() && total == cost && (int)order.size() == n);
  }
}
