#include "small_graphs.hpp"

// Labels the components that remain without one vertex and one edge.
std::vector<int> labels_without(const SmallGraph& graph, int vertex, int edge) {
  std::vector<int> label(graph.n);
  std::iota(label.begin(), label.end(), 0);
  for (int e = 0; e < (int)graph.edges.size(); ++e) {
    auto [a, b] = graph.edges[e];
    if (e != edge && a != vertex && b != vertex) std::replace(label.begin(), label.end(), +label[a], +label[b]);
  }
  return label;
}

void run() {
  for (int round = 0; round < 150; ++round) {
    SmallGraph graph = draw_graph(draw(0, 8), false);
    int n = graph.n;
    LowLink found(n, graph.edges);
    std::vector<int> bridges, cuts, whole = labels_without(graph, -1, -1), id = found.two_edge_components().id;
    std::vector<std::vector<int>> no_edge, no_vertex, blocks = found.biconnected_components();
    for (auto [a, b] : graph.edges) {
      no_edge.push_back(labels_without(graph, -1, no_edge.size()));
      if (no_edge.back()[a] != no_edge.back()[b]) bridges.push_back(no_edge.size() - 1);
    }
    for (int v = 0; v < n; ++v) no_vertex.push_back(labels_without(graph, v, -1));
    std::vector<int> is_cut(n), together(n * n);
    for (const auto& block : blocks)
      for (int a : block)
        for (int b : block) ++together[a * n + b];
    for (int a = 0; a < n; ++a)
      for (int b = 0; b < a; ++b) {
        bool two_edge = whole[a] == whole[b], biconnected = two_edge;
        for (const auto& label : no_edge) two_edge &= label[a] == label[b];
        for (int v = 0; v < n; ++v)
          if (v != a && v != b && whole[a] == whole[b] && no_vertex[v][a] != no_vertex[v][b])
            biconnected = false, is_cut[v] = true;
        CHECK((id[a] == id[b]) == two_edge && together[a * n + b] == biconnected);
      }
    for (int v = 0; v < n; ++v) {
      CHECK(is_cut[v] ? together[v * n + v] > 1 : together[v * n + v] == 1);
      if (is_cut[v]) cuts.push_back(v);
    }
    std::vector<std::pair<int, int>> ends;
    for (int e : bridges) ends.push_back(std::minmax(graph.edges[e].first, graph.edges[e].second));
    std::sort(ends.begin(), ends.end());
    CHECK(found.bridge_ends() == ends);
    CHECK(found.bridges() == bridges && found.articulation_points() == cuts);
  }
}
