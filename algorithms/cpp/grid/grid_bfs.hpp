// The fewest steps to every cell of a grid with walls, and a shortest path.
// Also: maze, grid_shortest_path, grid_distance, multi_source_grid_bfs
// Complexity: O(rows * columns * moves)
//
// grid_bfs(grid, start, wall = '#', moves = grid_side_moves): the steps from the cell start = {row, column} to each
//   cell, or -1. wall is the value of the cells that cannot be entered, or a predicate on a value.
// grid_bfs_from_all(grid, starts, wall = '#', moves = grid_side_moves): the steps from the nearest of the starts.
// grid_path(steps, goal, moves = grid_side_moves): the cells of a shortest way from a start to the goal, both
//   included; none if there is no way.
//
// Example:
//   std::vector<std::string> maze = {"S#.", "..."};
//   auto steps = grid_bfs(maze, {0, 0});
//   assert(steps[0][2] == 4 && steps[0][1] == -1 && grid_path(steps, {0, 2}).size() == 5);
#pragma once
#include <algorithm>
#include <cassert>
#include <queue>
#include <vector>

#include "grid_moves.hpp"

template <class Grid, class Wall = char>
std::vector<std::vector<int>> grid_bfs_from_all(const Grid& grid, const std::vector<GridCell>& starts, Wall wall = '#',
                                                const std::vector<GridCell>& moves = grid_side_moves) {
  std::vector<std::vector<int>> steps;
  for (const auto& line : grid) steps.emplace_back(line.size(), -1);
  std::queue<GridCell> queue;
  for (auto [row, column] : starts) {
    steps.at(row).at(column) = 0;
    queue.emplace(row, column);
  }
  for (; !queue.empty(); queue.pop()) {
    GridCell cell = queue.front();
    auto enter = [&](int row, int column) {
      if (steps[row][column] >= 0 || grid_moves_detail::matches(grid[row][column], wall)) return;
      steps[row][column] = steps[cell.first][cell.second] + 1;
      queue.emplace(row, column);
    };
    for_each_neighbor(grid, cell, enter, moves);
  }
  return steps;
}

template <class Grid, class Wall = char>
std::vector<std::vector<int>> grid_bfs(const Grid& grid, GridCell start, Wall wall = '#',
                                       const std::vector<GridCell>& moves = grid_side_moves) {
  return grid_bfs_from_all(grid, std::vector<GridCell>(1, start), wall, moves);
}

inline std::vector<GridCell> grid_path(const std::vector<std::vector<int>>& steps, GridCell goal,
                                       std::vector<GridCell> moves = grid_side_moves) {
  for (GridCell& move : moves) move = {-move.first, -move.second};
  std::vector<GridCell> path(steps.at(goal.first).at(goal.second) + 1, goal);
  for (int i = (int)path.size() - 2; i >= 0; --i) {
    auto step_back = [&](int row, int column) {
      if (steps[row][column] == i) path[i] = {row, column};
    };
    for_each_neighbor(steps, path[i + 1], step_back, moves);
    assert(path[i] != goal && "give the moves that the search had");
  }
  return path;
}
