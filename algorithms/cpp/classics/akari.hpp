// Solves Akari (Light Up) with a SAT solver.
// Also: light_up, bijutsukan
// Complexity: O(cells) variables; exponential at worst
// Rare: yes
//
// Bulbs on free cells light their row and column up to a wall. Every free cell is lit, no bulb lights another, and
// a numbered wall has that many bulbs beside it.
//
// akari_parse(text): the rows, from "height width" and lines of . (free), # (wall) and 0-4 (numbered wall).
//   A malformed grid throws std::invalid_argument, here and below.
// akari_solve(puzzle): for each cell whether it has a bulb, or std::nullopt if there is no solution.
// akari_check(puzzle, bulbs): whether it is a solution, straight from the rules.
// akari_render(puzzle, bulbs): a picture, with * for a bulb.
// akari_cnf(puzzle): the formula. Variable y * width + x says that cell y, x has a bulb.
//
// Example:
//   auto puzzle = akari_parse("2 3\n.2.\n#0#\n");
//   assert(akari_render(puzzle, *akari_solve(puzzle)) == "*2*\n#0#\n");
#pragma once
#include <cassert>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "../sat/cnf.hpp"
#include "puzzle_grid.hpp"

namespace akari_detail {
using Grid = std::vector<std::string>;
using Bulbs = std::vector<std::vector<bool>>;
constexpr std::pair<int, int> directions[] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

inline std::pair<int, int> shape(const Grid& grid) {
  if (grid.empty() || grid[0].empty() || !puzzle_has_shape(grid, grid.size(), grid[0].size()))
    throw std::invalid_argument("the grid must be a rectangle");
  for (const std::string& row : grid)
    if (row.find_first_not_of(".#01234") != row.npos) throw std::invalid_argument("a cell must be one of .#01234");
  return {grid.size(), grid[0].size()};
}

inline bool is_free(const Grid& grid, int y, int x) {
  return 0 <= y && y < (int)grid.size() && 0 <= x && x < (int)grid[y].size() && grid[y][x] == '.';
}
}  // namespace akari_detail

inline akari_detail::Grid akari_parse(const std::string& text) {
  akari_detail::Grid grid;
  for (const auto& row : puzzle_grid(text)) {
    grid.emplace_back();
    for (const std::string& cell : row) grid.back() += cell.size() == 1 ? cell[0] : '?';
  }
  akari_detail::shape(grid);
  return grid;
}

inline Cnf akari_cnf(const akari_detail::Grid& puzzle) {
  using akari_detail::is_free;
  auto [height, width] = akari_detail::shape(puzzle);
  Cnf formula(height * width);
  std::vector<std::vector<int>> runs_through(height * width);
  for (int y = 0; y < height; ++y)
    for (int x = 0; x < width; ++x) {
      std::vector<int> beside;
      for (auto [dy, dx] : akari_detail::directions) {
        if (is_free(puzzle, y + dy, x + dx)) beside.push_back((y + dy) * width + x + dx);
        if (dy + dx < 0 || !is_free(puzzle, y, x) || is_free(puzzle, y - dy, x - dx)) continue;
        // A run of free cells starts here. It has exactly one bulb, or else it is dark.
        int dark = formula.add_variable();
        std::vector<int> choices = {dark};
        for (int i = y, j = x; is_free(puzzle, i, j); i += dy, j += dx)
          choices.push_back(i * width + j), runs_through[i * width + j].push_back(~dark);
        formula.exactly_one(choices);
      }
      formula.add_clause(puzzle[y][x] == '.' ? runs_through[y * width + x] : std::vector<int>{~(y * width + x)});
      if (puzzle[y][x] >= '0') formula.exactly_k(beside, puzzle[y][x] - '0');
    }
  return formula;
}

inline std::optional<akari_detail::Bulbs> akari_solve(const akari_detail::Grid& puzzle) {
  Cnf formula = akari_cnf(puzzle);
  if (!formula.solve()) return std::nullopt;
  akari_detail::Bulbs bulbs(puzzle.size());
  for (int width = (int)puzzle[0].size(), v = 0; v < (int)puzzle.size() * width; ++v)
    bulbs[v / width].push_back(formula.value(v));
  return bulbs;
}

inline bool akari_check(const akari_detail::Grid& puzzle, const akari_detail::Bulbs& bulbs) {
  auto [height, width] = akari_detail::shape(puzzle);
  if (!puzzle_has_shape(bulbs, height, width)) return false;
  for (int y = 0; y < height; ++y)
    for (int x = 0; x < width; ++x) {
      int beside = 0, in_sight = 0;
      for (auto [dy, dx] : akari_detail::directions)
        for (int steps = 1; akari_detail::is_free(puzzle, y + steps * dy, x + steps * dx); ++steps)
          if (bulbs[y + steps * dy][x + steps * dx]) ++in_sight, beside += steps == 1;
      if (bulbs[y][x] != (puzzle[y][x] == '.' && in_sight == 0)) return false;
      if (puzzle[y][x] >= '0' && beside != puzzle[y][x] - '0') return false;
    }
  return true;
}

inline std::string akari_render(const akari_detail::Grid& puzzle, const akari_detail::Bulbs& bulbs) {
  auto [height, width] = akari_detail::shape(puzzle);
  assert(puzzle_has_shape(bulbs, height, width));
  std::string picture;
  for (int y = 0; y < height; ++y, picture += '\n')
    for (int x = 0; x < width; ++x) picture += bulbs[y][x] ? '*' : puzzle[y][x];
  return picture;
}
