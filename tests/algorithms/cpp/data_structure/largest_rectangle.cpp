void run() {
  for (int round = 0; round < 100; ++round) {
    auto heights = draw_vector<int32_t>(draw(0, 12), 0, round % 2 ? 4 : INT32_MAX);
    long long best = 0;
    for (auto l = heights.begin(); l != heights.end(); ++l)
      for (auto r = l; r != heights.end(); ++r) best = std::max(best, 1LL * *std::min_element(l, r + 1) * (r + 1 - l));
    CHECK(largest_rectangle(heights) == best);

    int rows = draw(0, 5), columns = draw(0, 5), most = 0;
    std::vector<std::vector<int>> grid(rows);
    for (auto& row : grid) row = draw_vector<int>(columns, 0, 1);
    for (int top = 0; top < rows; ++top)
      for (int left = 0; left < columns; ++left)
        for (int right = left + 1; right <= columns; ++right)
          for (int i = top; i < rows && !std::count(grid[i].begin() + left, grid[i].begin() + right, 0); ++i)
            most = std::max(most, (i + 1 - top) * (right - left));
    CHECK(largest_grid_rectangle(grid, 1) == most);
  }
}
