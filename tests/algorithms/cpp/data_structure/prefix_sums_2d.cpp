void run() {
  for (int round = 0; round < 100; ++round) {
    int rows = draw(0, 5), columns = rows ? draw(0, 5) : 0;
    std::vector<std::vector<int32_t>> grid(rows);
    for (auto& row : grid) row = draw_vector<int32_t>(columns, INT32_MIN, INT32_MAX);
    PrefixSums2d sums(grid);
    for (int step = 0; step < 30; ++step) {
      int top = draw(0, rows), bottom = draw(top, rows), left = draw(0, columns), right = draw(left, columns);
      long long total = 0;
      for (int i = top; i < bottom; ++i)
        total = std::accumulate(grid[i].begin() + left, grid[i].begin() + right, total);
      CHECK(sums.sum(top, left, bottom, right) == total);
    }
  }
  CHECK(PrefixSums2d(std::vector<std::vector<double>>{{0.5, 0.25}}).sum(0, 0, 1, 2) == 0.75);
  CHECK(PrefixSums2d(std::vector<std::vector<bool>>{{true, true}}).sum(0, 0, 1, 2) == 2);
}
