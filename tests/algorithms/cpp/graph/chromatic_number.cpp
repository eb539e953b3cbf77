#include "small_graphs.hpp"

bool colorable(const SmallGraph& graph, int colors, std::vector<int> color) {
  int v = color.size();
  if (v == graph.n) return true;
  color.push_back(0);
  for (; color[v] < colors; ++color[v]) {
    auto clashes = [&](int to) { return to < v && color[to] == color[v]; };
    if (std::none_of(graph.lists[v].begin(), graph.lists[v].end(), clashes) && colorable(graph, colors, color))
      return true;
  }
  return false;
}

void run() {
  for (int round = 0; round < 100; ++round) {
    SmallGraph graph(draw(0, 7), false);
    for (int a = 0, density = draw(0, 9); a < graph.n; ++a)
      for (int b = 0; b < a; ++b)
        if (draw(0, 8) < density) graph.add(a, b);
    int colors = 0;
    while (!colorable(graph, colors, {})) ++colors;
    CHECK(chromatic_number(graph.lists) == colors && chromatic_number(graph.weighted) == colors);
  }
}
