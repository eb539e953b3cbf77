void run() {
  for (int round = 0; round < 200; ++round) {
    int height = draw(1, 5), width = draw(1, 5);
    std::vector<std::vector<int>> grid, expected(height, std::vector<int>(width, -1));
    for (int row = 0; row < height; ++row) grid.push_back(draw_vector<int>(width, 0, 3));
    std::vector<GridCell> moves = round % 2 ? grid_side_moves : std::vector<GridCell>{{0, 1}, {1, 0}, {-2, -1}}, starts;
    for (int count = draw(1, 2); count > 0; --count) starts.emplace_back(draw(0, height - 1), draw(0, width - 1));
    for (auto [row, column] : starts) expected[row][column] = 0;
    for (int level = 0; level < height * width; ++level) {
      auto enter = [&](int row, int column) {
        if (grid[row][column] && expected[row][column] < 0) expected[row][column] = level + 1;
      };
      for (GridCell cell : grid_find(expected, level)) for_each_neighbor(grid, cell, enter, moves);
    }
    CHECK(grid_bfs_from_all(grid, starts, 0, moves) == expected);
    if (starts.size() == 1) CHECK(grid_bfs(grid, starts[0], [](int x) { return x < 1; }, moves) == expected);
    auto path = grid_path(expected, {0, 0}, moves);
    CHECK((int)path.size() == expected[0][0] + 1 && (path.empty() || path.back() == GridCell(0, 0)));
    for (int i = 1; i < (int)path.size(); ++i) {
      auto [row, column] = path[i - 1];
      GridCell move(path[i].first - row, path[i].second - column);
      CHECK(expected[row][column] == i - 1 && std::count(moves.begin(), moves.end(), move));
    }
  }
}
