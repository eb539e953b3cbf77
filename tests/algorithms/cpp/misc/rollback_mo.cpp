void run() {
  for (int count = 0; count < 60; ++count) {
    std::vector<std::pair<int, int>> ranges(count);
    for (auto& [l, r] : ranges) l = draw(0, 20), r = draw(l, 20);
    std::vector<int> window, answered(count);
    auto undo = [&](int i) { CHECK(window.back() == i), window.pop_back(); };
    auto answer = [&](int k) {
      std::vector<int> expected(ranges[k].second - ranges[k].first);
      std::iota(expected.begin(), expected.end(), ranges[k].first);
      answered[k] += std::is_permutation(window.begin(), window.end(), expected.begin(), expected.end());
    };
    rollback_mo(ranges, [&](int i) { window.push_back(i); }, undo, answer);
    CHECK(window.empty() && answered == std::vector<int>(count, 1));
  }
}
