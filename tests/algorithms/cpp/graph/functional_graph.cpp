void run() {
  for (int round = 0; round < 100; ++round) {
    int n = draw(1, 25);
    auto next = draw_vector<int>(n, 0, n - 1);
    for (int v = 3; v < n && round % 2; ++v) next[v] = v - draw(1, 2);
    FunctionalGraph graph(next);
    std::vector<int> seen(n);
    for (int v : graph.order) CHECK(!seen[v]++ && (graph.on_cycle(v) || seen[next[v]]));
    CHECK((int)graph.order.size() == n);
    for (int start = 0; start < n; ++start) {
      std::vector<int> first(n, -1), walk;
      int v = start;
      for (; first[v] == -1; v = next[v]) first[v] = walk.size(), walk.push_back(v);
      std::vector<int> cycle = graph.cycles[graph.cycle_of[start]];
      std::rotate(cycle.begin(), std::find(cycle.begin(), cycle.end(), v), cycle.end());
      CHECK(graph.tail[start] == first[v] && graph.entry[start] == v);
      CHECK(cycle == std::vector<int>(walk.begin() + first[v], walk.end()));
      CHECK(graph.jump(start, LLONG_MAX) == cycle[(LLONG_MAX - first[v]) % cycle.size()]);
      for (int b = 0; b < n; ++b) CHECK(graph.distance(start, b) == first[b]);
      for (int k = 0, at = start; k < 2 * n; ++k, at = next[at]) CHECK(graph.jump(start, k) == at);
    }
  }
}
