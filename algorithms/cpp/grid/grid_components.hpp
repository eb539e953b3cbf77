// The connected areas of a grid: of open cells, or of equal cells.
// Also: flood_fill, islands, grid_regions, grid_dfs, paint_bucket
// Complexity: O(rows * columns * moves)
//
// grid_components(grid, wall = '#', moves = grid_side_moves): joins neighbours that are no walls. wall is a value,
//   or a predicate on a value. Each move must have its opposite among the moves.
// grid_regions(grid, moves = grid_side_moves): joins neighbours that hold the same value.
// GridAreas: what both return. Areas are numbered by their first cells, row by row.
//   count: how many there are.
//   id[row][column]: the area of a cell; -1 for a wall.
//   sizes[k]: the number of cells of area k.
//
// Example:
//   std::vector<std::string> grid = {"..#", "##."};
//   assert(grid_components(grid).sizes == std::vector<int>({2, 1}) && grid_regions(grid).count == 4);
//   assert(grid_components(grid, '.', grid_king_moves).count == 1);
#pragma once
#include <vector>

#include "grid_moves.hpp"

struct GridAreas {
  int count = 0;
  std::vector<std::vector<int>> id;
  std::vector<int> sizes;
};

namespace grid_components_detail {
// An area starts at a cell with joins(its value, its value), and spreads to those with joins(that value, theirs).
template <class Grid, class Joins> GridAreas fill(const Grid& grid, Joins joins, const std::vector<GridCell>& moves) {
  GridAreas areas;
  for (const auto& line : grid) areas.id.emplace_back(line.size(), -1);
  std::vector<GridCell> cells;
  for (int y = 0; y < (int)grid.size(); ++y) {
    for (int x = 0; x < (int)grid[y].size(); ++x) {
      auto enter = [&](int row, int column) {
        if (areas.id[row][column] >= 0 || !joins(grid[y][x], grid[row][column])) return;
        areas.id[row][column] = areas.count;
        cells.emplace_back(row, column);
      };
      cells.clear();
      enter(y, x);
      for (std::size_t i = 0; i < cells.size(); ++i) for_each_neighbor(grid, cells[i], enter, moves);
      if (!cells.empty()) areas.sizes.push_back((int)cells.size());
      areas.count = (int)areas.sizes.size();
    }
  }
  return areas;
}
}  // namespace grid_components_detail

template <class Grid, class Wall = char>
GridAreas grid_components(const Grid& grid, Wall wall = '#', const std::vector<GridCell>& moves = grid_side_moves) {
  auto is_open = [&](const auto&, const auto& item) { return !grid_moves_detail::matches(item, wall); };
  return grid_components_detail::fill(grid, is_open, moves);
}

template <class Grid> GridAreas grid_regions(const Grid& grid, const std::vector<GridCell>& moves = grid_side_moves) {
  return grid_components_detail::fill(grid, [](const auto& a, const auto& b) { return a == b; }, moves);
}
