void run() {
  std::vector<std::vector<int>> grid(4, std::vector<int>(5));
  auto cells = grid_find(grid, 0);
  CHECK(cells.size() == 20 && std::is_sorted(cells.begin(), cells.end()) && grid_find(grid, 1).empty());
  for (GridCell cell : cells) {
    for (int reach : {1, 2, 5}) {
      std::multiset<GridCell> found, expected;
      auto moves = reach == 1 ? grid_side_moves : reach == 2 ? grid_king_moves : grid_knight_moves;
      for_each_neighbor(grid, cell, [&](int row, int column) { found.emplace(row, column); }, moves);
      for (auto [row, column] : cells) {
        int norm = (row - cell.first) * (row - cell.first) + (column - cell.second) * (column - cell.second);
        if (norm == reach || (norm == 1 && reach == 2)) expected.emplace(row, column);
      }
      CHECK(found == expected);
    }
  }
}
