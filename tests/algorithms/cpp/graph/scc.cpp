#include "small_graphs.hpp"

void run() {
  for (int round = 0; round < 200; ++round) {
    SmallGraph graph = draw_graph(draw(0, 9), true);
    GraphComponents parts = strongly_connected_components(graph.lists);
    for (int a = 0; a < graph.n; ++a)
      for (int b = 0; b < a; ++b) CHECK((parts.id[a] == parts.id[b]) == (graph.reaches(a, b) && graph.reaches(b, a)));
    for (const auto& group : parts.groups()) CHECK(!group.empty());
    SccGraph built(graph.n);
    for (auto [a, b] : graph.edges) built.add_edge(a, b);
    CHECK(built.components().id == parts.id);
    auto dag = condensation(graph.lists, parts);
    int count = parts.count;
    std::vector<int> expected(count * count), found = expected;
    for (auto [a, b] : graph.edges) {
      CHECK(parts.id[a] <= parts.id[b]);
      expected[parts.id[a] * count + parts.id[b]] = parts.id[a] != parts.id[b];
    }
    for (int from = 0; from < count; ++from)
      for (int to : dag[from]) ++found[from * count + to];
    CHECK(found == expected);
  }
  int deep = 80000;  // Would overflow the stack of a recursive search in a sanitizer build.
  SccGraph lasso(deep);
  for (int v = 0; v < deep; ++v) lasso.add_edge(v, v + 1 < deep ? v + 1 : 1);
  CHECK(lasso.components().count == 2);
}
