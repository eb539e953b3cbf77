// Compares each plain form with brute force. The test appends this to a file into which it has pasted the forms.
void check_graphs() {
  const long long none = 1LL << 60;
  int n = draw(1, 8), source = draw(0, n - 1);
  std::vector<std::vector<int>> graph(n);
  std::vector<std::vector<std::pair<int, long long>>> weighted(n);
  std::vector<std::vector<std::pair<int, int>>> binary(n);
  std::vector<std::tuple<int, int, long long>> edges;
  for (int count = draw(0, 10); count > 0; --count) {
    int a = draw(0, n - 1), b = draw(0, n - 1);
    long long weight = draw(0, 5) * 1000000001;
    graph[a].push_back(b), weighted[a].emplace_back(b, weight), binary[a].emplace_back(b, weight % 2);
    edges.emplace_back(a, b, weight);
  }
  auto relaxed = [&](int from, auto cost, long long unreachable) {
    std::vector<long long> dist(n, none);
    dist[from] = 0;
    for (int round = 0; round < n; ++round) {
      for (auto [a, b, weight] : edges) dist[b] = std::min<long long>(dist[b], dist[a] + cost(weight));
    }
    std::replace(dist.begin(), dist.end(), none, unreachable);
    return dist;
  };
  auto wide = [](const std::vector<int>& items) { return std::vector<long long>(items.begin(), items.end()); };
  auto one = [](long long) { return 1; };
  CHECK(plain_dijkstra(weighted, source) == relaxed(source, [](long long w) { return w; }, LLONG_MAX));
  CHECK(wide(plain_zero_one_bfs(binary, source)) == relaxed(source, [](long long w) { return w % 2; }, INT_MAX));
  CHECK(wide(plain_bfs(graph, source)) == relaxed(source, one, -1));

  std::vector<int> order = plain_topological_sort(graph);
  bool has_cycle = false;
  for (auto [a, b, weight] : edges) has_cycle |= relaxed(b, one, -1)[a] != -1;
  CHECK(has_cycle == ((int)order.size() < n));
  for (auto [a, b, weight] : edges) {
    CHECK(has_cycle || std::find(order.begin(), order.end(), a) < std::find(order.begin(), order.end(), b));
  }

  std::pair<int, long long> best = {0, 0};  // The most edges without a cycle, and then the least weight.
  for (int subset = 0; subset < 1 << edges.size(); ++subset) {
    std::vector<int> label(n);
    std::iota(label.begin(), label.end(), 0);
    std::pair<int, long long> forest = {0, 0};
    for (int i = 0; i < (int)edges.size(); ++i) {
      auto [a, b, weight] = edges[i];
      int from = label[a], to = label[b];
      if (!(subset >> i & 1) || from == to) continue;
      std::replace(label.begin(), label.end(), from, to);
      --forest.first, forest.second += weight;
    }
    best = std::min(best, forest);
  }
  CHECK(plain_kruskal(n, edges) == std::pair<long long, int>(best.second, -best.first));
}

void check_dsu_and_lca() {
  int n = draw(1, 40), root = draw(0, n - 1);
  std::vector<int> label(n), parent(n, -1);
  std::iota(label.begin(), label.end(), 0);
  std::vector<std::vector<int>> graph(n);
  for (int i = 1; i < n; ++i) {
    int v = (root + i) % n;
    parent[v] = (root + draw(std::max<int>(0, i - 3), i - 1)) % n;
    graph[v].push_back(parent[v]), graph[parent[v]].push_back(v);
  }
  PlainDsu groups(n);
  PlainLca tree(graph, root);
  for (int step = 0; step < 30; ++step) {
    int a = draw(0, n - 1), b = draw(0, n - 1), from = label[a], to = label[b];
    CHECK(groups.same(a, b) == (from == to) && groups.merge(a, b) == (from != to));
    std::replace(label.begin(), label.end(), from, to);
    CHECK(groups.size(a) == std::count(label.begin(), label.end(), to));
    std::vector<int> above_a(n, -1);
    for (int v = a, steps = 0; v != -1; v = parent[v]) above_a[v] = steps++;
    int common = b, above_b = 0;
    while (above_a[common] == -1) common = parent[common], ++above_b;
    CHECK(tree.lca(a, b) == common && tree.distance(a, b) == above_a[common] + above_b);
  }
}

void check_ranges() {
  int n = draw(1, 20);
  std::vector<long long> points(n), ranges = draw_vector<long long>(n, -1e12, 1e12);
  PlainFenwick fenwick(n);
  PlainSegmentTree tree(n);
  PlainLazySegmentTree lazy(ranges);
  for (int step = 0; step < 30; ++step) {
    int i = draw(0, n - 1), l = draw(0, n), r = draw(l, n);
    long long x = draw(-1e12, 1e12), sum = std::accumulate(points.begin() + l, points.begin() + r, 0LL);
    CHECK(fenwick.sum(l, r) == sum && tree.prod(l, r) == sum && tree.get(i) == points[i]);
    CHECK(lazy.prod(l, r) == std::accumulate(ranges.begin() + l, ranges.begin() + r, 0LL));
    fenwick.add(i, x), tree.set(i, points[i] += x);
    l = draw(0, n), r = draw(l, n);
    lazy.apply(l, r, x);
    for (int k = l; k < r; ++k) ranges[k] += x;
  }
}

void check_strings() {
  auto word = [](int least, int most) {
    std::vector<char> letters = draw_vector<char>(draw(least, most), 'y', 'z');
    return std::string(letters.begin(), letters.end());
  };
  std::string text = word(0, 14), pattern = word(1, 4);
  std::vector<int> starts, border(text.size());
  for (int i = 0; i < (int)text.size(); ++i) {
    if (text.substr(i, pattern.size()) == pattern) starts.push_back(i);
    for (int k = 1; k <= i; ++k) {
      if (text.substr(0, k) == text.substr(i + 1 - k, k)) border[i] = k;
    }
  }
  CHECK(plain_kmp_table(text) == border && plain_kmp_search(text, pattern) == starts);

  PlainTrie trie;
  int passing = 0, ending = 0;
  for (int step = 0; step < 10; ++step) {
    text = word(0, 5);
    int node = trie.insert(text);
    CHECK(node == trie.find(text));
    passing += text.substr(0, pattern.size()) == pattern, ending += text == pattern;
  }
  int node = trie.find(pattern);
  CHECK(passing ? trie.nodes[node].passing == passing && trie.nodes[node].ending == ending : node == -1);
}

signed main() {
  for (int round = 0; round < 300; ++round) check_graphs(), check_dsu_and_lca(), check_ranges(), check_strings();
  std::cout << "checked";
}
