#include "small_graphs.hpp"

// The weight of these entering edges, if they lead back to the root from everywhere.
long long total_of(const SmallGraph& graph, const std::vector<int>& entering, int root) {
  long long total = 0;
  for (int v = 0; v < graph.n; ++v) {
    int at = v;
    for (int step = 0; step < graph.n && at != root; ++step) at = graph.edges[entering[at]].first;
    if (at != root) return graph.none;
    if (v != root) CHECK(graph.edges[entering[v]].second == v), total += graph.weights[entering[v]];
  }
  return total;
}

long long lightest(const SmallGraph& graph, std::vector<int>& entering, int root, int v) {
  if (v == graph.n) return total_of(graph, entering, root);
  if (v == root) return lightest(graph, entering, root, v + 1);
  long long best = graph.none;
  for (int e = 0; e < (int)graph.edges.size(); ++e)
    if (graph.edges[e].second == v) entering[v] = e, best = std::min(best, lightest(graph, entering, root, v + 1));
  return best;
}

void run() {
  for (int round = 0; round < 300; ++round) {
    int n = draw(1, 6), root = draw(0, n - 1);
    SmallGraph graph = draw_graph(n, true, -3, round % 2 ? 3 : 1e15);
    for (int more = 2 * n; more > 0; --more) graph.add(draw(0, n - 1), draw(0, n - 1), draw(-9, 9));
    std::vector<int> entering(n);
    long long best = lightest(graph, entering, root, 0);
    auto tree = directed_mst(n, triples_of(graph), root);
    CHECK(!tree == (best == graph.none));
    if (!tree) continue;
    CHECK(tree->first == best && tree->second[root] == -1 && total_of(graph, tree->second, root) == best);
    CHECK(directed_mst(graph.weighted, root)->first == best);
  }
}
