void run() {
  for (int round = 0; round < 100; ++round) {
    RectangleSum sums;
    std::vector<std::array<long long, 3>> points;
    std::vector<long long> expected;
    auto place = [&] { return draw(-4, 4) * (round % 2 ? 1 : LLONG_MAX / 4); };
    for (int step = 0; step < round / 2; ++step) {
      if (round % 3 ? draw(0, 1) : step < round / 4) {
        auto [x, y, weight] = points.emplace_back(std::array<long long, 3>{place(), place(), draw(-1e15, 1e15)});
        sums.add(x, y, weight);
        continue;
      }
      auto [x1, x2] = std::minmax({place(), place()});
      auto [y1, y2] = std::minmax({place(), place()});
      sums.query(x1, y1, x2, y2), expected.push_back(0);
      for (auto [x, y, weight] : points) expected.back() += x1 <= x && x < x2 && y1 <= y && y < y2 ? weight : 0;
    }
    CHECK(sums.answers() == expected);
  }
}
