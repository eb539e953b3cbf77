#include "../graph/small_graphs.hpp"

// A subtree's value is its vertex's map of the sum of its children's values, each through the map of its edge.
struct Maps {
  using Point = uint64_t;
  using Path = SmallMap;
  std::vector<std::vector<SmallMap>> of;  // [from][to], and [v][v] for a vertex.
  int calls = 0;

  Point identity() { return 0; }
  Point rake(Point a, Point b) { return ++calls, a + b; }
  Path vertex(Point below, int v) { return SmallMap{1, below} + of[v][v]; }
  Path edge(int from, int to) { return of[from][to]; }
  Path compress(Path a, Path b) { return ++calls, b + a; }
  Point close(Path path) { return path.b; }
};

uint64_t value_of(const SmallGraph& tree, const Maps& maps, int v, int parent) {
  uint64_t sum = 0;
  for (int to : tree.lists[v])
    if (to != parent) sum += (SmallMap{1, value_of(tree, maps, to, v)} + maps.of[v][to]).b;
  return (SmallMap{1, sum} + maps.of[v][v]).b;
}

void run() {
  for (int round = 0; round < 60; ++round) {
    int n = round < 3 ? 200 : draw(1, 30);
    SmallGraph graph = round < 3 ? SmallGraph(n, false) : draw_tree(n);
    for (int v = 1; v < n && round < 3; ++v) graph.add(round == 0 ? 0 : round == 1 ? v - 1 : (v - 1) / 2, v);
    Maps maps{std::vector<std::vector<SmallMap>>(n, std::vector<SmallMap>(n, draw_map()))};
    StaticTopTree tree(graph.weighted, maps);
    for (int step = 0; step < 25; ++step) {
      int v = draw(0, n - 1), root = draw(0, n - 1);
      tree.dp.calls = 0;
      tree.dp.of[v][v] = draw_map();
      tree.update(v);
      CHECK(tree.dp.calls <= 50);
      if (n > 1) {
        auto [a, b] = graph.edges[draw(0, n - 2)];
        tree.dp.of[a][b] = draw_map(), tree.dp.of[b][a] = draw_map();
        tree.update_edge(a, b);
      }
      CHECK(tree.prod(root) == value_of(graph, tree.dp, root, -1));
    }
  }
}
