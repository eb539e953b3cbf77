void run() {
  for (int round = 0; round < 200; ++round) {
    int height = draw(1, 4), width = draw(1, 4), top = height, bottom = 0, left = width, right = 0;
    std::vector<std::vector<bool>> grid, trimmed;
    for (int row = 0; row < height; ++row) grid.push_back(draw_vector<bool>(width, 0, draw(0, 1)));
    auto transposed = grid_transposed(grid), mirrored = grid_mirrored(grid);
    auto clockwise = grid_rotated(grid, 5), back = grid_rotated(grid, -1);
    for (int y = 0; y < height; ++y) {
      for (int x = 0; x < width; ++x) {
        bool cell = grid[y][x];
        CHECK(transposed[x][y] == cell && mirrored[y][width - 1 - x] == cell);
        CHECK(clockwise[x][height - 1 - y] == cell && back[width - 1 - x][y] == cell);
        if (cell) top = std::min(top, y), bottom = y + 1, left = std::min(left, x), right = std::max<int>(right, x + 1);
      }
    }
    for (int y = top; y < bottom; ++y) trimmed.emplace_back(grid[y].begin() + left, grid[y].begin() + right);
    CHECK(grid_trimmed(grid, false) == trimmed);
  }
}
