void run() {
  for (int round = 0; round < 200; ++round) {
    std::vector<std::array<int32_t, 4>> rectangles;
    std::set<std::pair<int, int>> cells;
    int32_t unit = round % 2 ? 1 : 300000000;
    for (int count = draw(0, 6); count--;) {
      int32_t x1 = draw(-4, 4), x2 = draw(x1, 4), y1 = draw(-4, 4), y2 = draw(y1, 4);
      rectangles.push_back({x1 * unit, y1 * unit, x2 * unit, y2 * unit});
      for (int x = x1; x < x2; ++x)
        for (int y = y1; y < y2; ++y) cells.emplace(x, y);
    }
    CHECK(rectangle_union_area(rectangles) == (long long)cells.size() * unit * unit);
  }
  CHECK(rectangle_union_area<double>({{0, 0, 0.5, 0.5}, {0, 0, 0.25, 1}}) == 0.375);
}
