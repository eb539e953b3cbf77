void run() {
  for (int round = 0; round < 150; ++round) {
    int left = draw(1, 8), right = draw(1, 8), highest = 0;
    std::vector<std::pair<long long, long long>> edges(draw(0, 30));
    for (auto& [a, b] : edges) a = draw(0, left - 1), b = draw(0, right - 1);
    auto [count, color] = bipartite_edge_coloring(left, right, edges);
    std::vector<std::set<int>> used(left + right);
    for (int e = 0; e < (int)edges.size(); ++e)
      for (int v : {edges[e].first, left + edges[e].second}) {
        CHECK(0 <= color[e] && color[e] < count && used[v].insert(color[e]).second);
        highest = std::max<int>(highest, used[v].size());
      }
    CHECK(count == highest && color.size() == edges.size());
  }
}
