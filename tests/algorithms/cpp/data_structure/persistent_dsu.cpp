void run() {
  for (int n = 1; n <= 20; ++n) {
    PersistentDsu sets(n);
    std::vector<std::pair<int, std::vector<int>>> history = {{0, std::vector<int>(n)}};
    std::iota(history[0].second.begin(), history[0].second.end(), 0);
    for (int step = 0; step < 40; ++step) {
      auto [version, label] = history[draw(step * 3 / 4, step)];
      int a = draw(0, n - 1), b = draw(0, n - 1), from = label[a], to = label[b];
      CHECK(sets.same(version, a, b) == (from == to));
      CHECK(sets.size(version, a) == std::count(label.begin(), label.end(), from));
      std::replace(label.begin(), label.end(), from, to);
      history.emplace_back(sets.merge(version, a, b), label);
    }
  }
}
