// The steps from a cell to its neighbours, and the cells that hold a value.
// Also: grid_neighbors, dxdy, directions, knight_moves
// Complexity: O(1) per neighbour, O(rows * columns) to find a value
//
// GridCell: a pair (row, column). A grid is a vector of strings or of vectors.
// grid_side_moves, grid_king_moves, grid_knight_moves: 4, 8 and 8 steps, as GridCells. The sides go up, right, down
//   and left.
// for_each_neighbor(grid, cell, visit, moves = grid_side_moves): calls visit(row, column) for each one in the grid.
// grid_find(grid, value): the cells that hold it, row by row.
//
// Example:
//   std::vector<std::string> grid = {"S.", ".#"};
//   int count = 0;
//   for_each_neighbor(grid, grid_find(grid, 'S')[0], [&](int, int) { ++count; }, grid_king_moves);
//   assert(count == 3);
#pragma once
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

using GridCell = std::pair<int, int>;

inline const std::vector<GridCell> grid_side_moves = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};
inline const std::vector<GridCell> grid_king_moves = {{-1, 0}, {-1, 1}, {0, 1},  {1, 1},
                                                      {1, 0},  {1, -1}, {0, -1}, {-1, -1}};
inline const std::vector<GridCell> grid_knight_moves = {{-2, 1}, {-1, 2}, {1, 2},   {2, 1},
                                                        {2, -1}, {1, -2}, {-1, -2}, {-2, -1}};

namespace grid_moves_detail {
// `wanted` is a value or a predicate.
template <class Item, class Wanted> bool matches(const Item& item, Wanted& wanted) {
  if constexpr (std::is_invocable_v<Wanted&, const Item&>) {
    return wanted(item);
  } else {
    static_assert(std::is_same_v<Item, char> == std::is_same_v<Wanted, char>,
                  "give a character for a grid of characters, and a number for a grid of numbers");
    return item == wanted;
  }
}
}  // namespace grid_moves_detail

template <class Grid, class Visit>
void for_each_neighbor(const Grid& grid, GridCell cell, Visit visit,
                       const std::vector<GridCell>& moves = grid_side_moves) {
  for (auto [down, right] : moves) {
    int row = cell.first + down, column = cell.second + right;
    if (0 <= row && row < (int)grid.size() && 0 <= column && column < (int)grid[row].size()) visit(row, column);
  }
}

template <class Grid, class Value> std::vector<GridCell> grid_find(const Grid& grid, Value value) {
  std::vector<GridCell> cells;
  for (int row = 0; row < (int)grid.size(); ++row)
    for (int column = 0; column < (int)grid[row].size(); ++column)
      if (grid_moves_detail::matches(grid[row][column], value)) cells.emplace_back(row, column);
  return cells;
}
