void run() {
  for (int round = 0; round < 300; ++round) {
    auto s = draw_vector<int>(draw(0, 16), 0, round % 3);
    int n = s.size();
    std::vector<std::tuple<int, int, int>> expected;
    std::set<std::pair<int, int>> seen;
    for (int period = 1; period < n; ++period) {
      for (int l = 0, r = period; r < n; l = ++r - period) {
        while (r < n && s[r] == s[r - period]) ++r;
        if (r - l >= 2 * period && seen.emplace(l, r).second) expected.emplace_back(period, l, r);
      }
    }
    CHECK(periodic_runs(s) == expected);
  }
}
