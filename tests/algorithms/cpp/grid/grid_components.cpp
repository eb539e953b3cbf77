#include "grid/grid_bfs.hpp"

void run() {
  for (int round = 0; round < 100; ++round) {
    std::vector<std::string> grid(draw(1, 4), std::string(draw(1, 4), ' '));
    for (auto& line : grid)
      for (char& c : line) c = "#ab"[draw(0, 2)];
    auto moves = round % 4 < 2 ? grid_side_moves : grid_king_moves;
    GridAreas areas = round % 2 ? grid_regions(grid, moves) : grid_components(grid, '#', moves);
    CHECK(grid_find(areas.id, -1) == grid_find(grid, round % 2 ? '?' : '#'));
    std::size_t total = grid_find(areas.id, -1).size();
    for (int k = 0; k < areas.count; ++k) {
      auto cells = grid_find(areas.id, k);
      auto wall = [&](char c) { return round % 2 ? c != grid[cells[0].first][cells[0].second] : c == '#'; };
      CHECK(grid_find(grid_bfs(grid, cells[0], wall, moves), [](int steps) { return steps >= 0; }) == cells);
      CHECK(areas.sizes[k] == (int)cells.size());
      total += cells.size();
    }
    CHECK(total == grid.size() * grid[0].size());
  }
}
