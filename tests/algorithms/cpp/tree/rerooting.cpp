#include "../graph/small_graphs.hpp"

uint64_t add_edge(uint64_t value, int edge, int child) { return value * value * (2 * edge + 3) + child; }
uint64_t add_vertex(uint64_t value, int v) { return value * 1000003 + v + 1; }

uint64_t value_of(const SmallGraph& graph, int v, int parent) {
  uint64_t sum = 0;
  for (int e = 0; e < graph.n - 1; ++e)
    for (int to : graph.lists[v])
      if (to != parent && graph.joins(e, v, to)) sum += add_edge(value_of(graph, to, v), e, to);
  return add_vertex(sum, v);
}

void check_types() {
  const long long big = 2000000000;
  std::vector<std::pair<long long, long long>> path = {{0, 1}, {1, 2}};
  auto sum = [](long long a, long long b) { return a + b; };
  auto longer = [&](long long x, int, int) { return x + big; };
  auto same = [](auto x, int) { return x; };
  CHECK(reroot(3, path, 0, sum, longer, same)[0] == 2 * big);
  CHECK(reroot(3, path, 0, [](auto a, auto b) { return std::max(a, b); }, longer, same)[0] == 2 * big);
  CHECK(reroot(3, path, 0, std::plus<>(), [](auto x, int, int) { return x + 2000000000; }, same)[0] == 2 * big);
  CHECK(reroot(3, path, 0, std::plus<>(), [](auto x, int, int) { return x + 0.25; }, same)[0] == 0.5);
  using Wide = std::pair<long long, long long>;
  auto both = [](Wide a, Wide b) { return Wide(a.first + b.first, a.second + b.second); };
  auto step = [&](Wide x, int, int) { return Wide(x.first + big, 0); };
  CHECK(reroot(3, path, std::make_pair(0, 0), both, step, same)[0].first == 2 * big);
  CHECK(reroot<Wide>(3, path, {0, 0}, both, step, same)[0].first == 2 * big);
  auto one_more = [](int32_t x, int) { return x + 1; };
  std::vector<int32_t> sizes = reroot(3, path, 0, std::plus<>(), [](int32_t x, int, int) { return x; }, one_more);
  std::vector<short> chosen = reroot<short>(3, path, 0, sum, [](long long x, int, int) { return x; }, one_more);
  CHECK(sizes[1] == 3 && chosen[1] == 3);
}

void check_adjacency_lists() {
  for (int n = 1; n <= 12; ++n) {
    SmallGraph tree = draw_tree(n, 0, 1e12);
    auto deeper = [](long long a, long long b) { return std::max(a, b); };
    auto along = [](long long x, long long weight, int) { return x + weight; };
    auto heights = reroot(ArrayGraph(tree, 1).lists, 0, deeper, along, [](long long x, int) { return x; });
    auto sizes = reroot(tree.lists, 0, std::plus<>(), along, [](long long x, int) { return x; });
    for (int v = 0; v < n; ++v) {
      auto distance = tree.distances({v});
      CHECK(heights[v + 1] == *std::max_element(distance.begin(), distance.end()) && sizes[v] == n - 1);
    }
  }
  CHECK(reroot(2, {}, uint64_t(0), std::plus<>(), add_edge, add_vertex)[1] == add_vertex(0, 1));
}

void run() {
  check_types();
  check_adjacency_lists();
  for (int round = 0; round < 60; ++round) {
    SmallGraph graph = draw_tree(draw(1, 12));
    auto values = reroot(graph.n, graph.edges, uint64_t(0), std::plus<>(), add_edge, add_vertex);
    for (int v = 0; v < graph.n; ++v) CHECK(values[v] == value_of(graph, v, -1));
  }
}
