// Solves Sudoku from 4 x 4 to 25 x 25 with a SAT solver.
// Also: number_place, sudoku_solver
// Complexity: O(n^3) variables for n x n; exponential at worst
// Rare: yes
//
// sudoku_parse(text): the grid of numbers, with 0 for a blank. A cell is 1-9, a letter (A is 10), or 0 or . for a
//   blank. White space and the rules | - + are skipped. A malformed grid throws std::invalid_argument, here and below.
// sudoku_solve(puzzle): the filled grid, or std::nullopt if there is no solution.
// sudoku_check(puzzle, filled): whether it is a solution, straight from the rules.
// sudoku_render(grid): a picture, which sudoku_parse reads back.
// sudoku_cnf(puzzle): the formula. Variable (y * n + x) * n + d says that cell y, x holds d + 1.
//
// Example:
//   auto puzzle = sudoku_parse("1... ..2. .3.. ...4");
//   auto filled = sudoku_solve(puzzle);
//   assert(filled && sudoku_check(puzzle, *filled));
#pragma once
#include <cctype>
#include <optional>
#include <set>
#include <stdexcept>
#include <string>
#include <vector>

#include "../sat/cnf.hpp"
#include "puzzle_grid.hpp"

namespace sudoku_detail {
using Grid = std::vector<std::vector<int>>;
inline const std::string symbols = ".123456789ABCDEFGHIJKLMNOP";

inline int box_side(const Grid& grid) {
  int n = (int)grid.size(), side = 2;
  while (side < 5 && side * side < n) ++side;
  if (!puzzle_has_shape(grid, side * side, side * side))
    throw std::invalid_argument("a Sudoku has 4, 9, 16 or 25 rows, and as many columns");
  for (const auto& row : grid)
    for (int cell : row)
      if (cell < 0 || cell > n) throw std::invalid_argument("a cell must be blank or from 1 to " + std::to_string(n));
  return side;
}
}  // namespace sudoku_detail

inline sudoku_detail::Grid sudoku_parse(const std::string& text) {
  std::vector<int> cells;
  for (unsigned char symbol : text.substr(text.compare(0, 3, "\xEF\xBB\xBF") ? 0 : 3))
    if (!std::isspace(symbol) && symbol != '|' && symbol != '-' && symbol != '+')
      cells.push_back(symbol == '0' ? 0 : (int)sudoku_detail::symbols.find((char)std::toupper(symbol)));
  std::size_t n = 0;
  while (n * n < cells.size()) ++n;
  sudoku_detail::Grid grid(n);
  for (std::size_t i = 0; i < cells.size(); ++i) grid[i / n].push_back(cells[i]);
  sudoku_detail::box_side(grid);
  return grid;
}

inline Cnf sudoku_cnf(const sudoku_detail::Grid& puzzle) {
  int side = sudoku_detail::box_side(puzzle), n = side * side;
  auto holds = [n](int y, int x, int d) { return (y * n + x) * n + d; };
  Cnf formula(n * n * n);
  for (int a = 0; a < n; ++a)
    for (int b = 0; b < n; ++b) {
      if (puzzle[a][b]) formula.add_clause({holds(a, b, puzzle[a][b] - 1)});
      std::vector<int> cell, row, column, box;  // cell a, b; and the number b in row, column and box a
      for (int i = 0; i < n; ++i) {
        cell.push_back(holds(a, b, i)), row.push_back(holds(a, i, b)), column.push_back(holds(i, a, b));
        box.push_back(holds(a / side * side + i / side, a % side * side + i % side, b));
      }
      for (const auto& choices : {cell, row, column, box}) formula.exactly_one(choices);
    }
  return formula;
}

inline std::optional<sudoku_detail::Grid> sudoku_solve(sudoku_detail::Grid puzzle) {
  Cnf formula = sudoku_cnf(puzzle);
  if (!formula.solve()) return std::nullopt;
  for (int n = (int)puzzle.size(), v = 0; v < n * n * n; ++v)
    if (formula.value(v)) puzzle[v / n / n][v / n % n] = v % n + 1;
  return puzzle;
}

inline bool sudoku_check(const sudoku_detail::Grid& puzzle, const sudoku_detail::Grid& filled) {
  int side = sudoku_detail::box_side(puzzle), n = side * side;
  if (!puzzle_has_shape(filled, n, n)) return false;
  std::vector<std::set<int>> used(3 * n);
  for (int y = 0; y < n; ++y)
    for (int x = 0; x < n; ++x) {
      int cell = filled[y][x];
      if (cell < 1 || cell > n || (puzzle[y][x] && puzzle[y][x] != cell)) return false;
      for (int group : {y, n + x, 2 * n + y / side * side + x / side})
        if (!used[group].insert(cell).second) return false;
    }
  return true;
}

inline std::string sudoku_render(const sudoku_detail::Grid& grid) {
  int side = sudoku_detail::box_side(grid), n = side * side;
  std::string picture, rule(2 * (n + side) - 3, '-');
  for (int box = 1; box < side; ++box) rule[2 * box * (side + 1) - 2] = '+';
  for (int y = 0; y < n; ++y) {
    if (y && y % side == 0) picture += rule + "\n";
    for (int x = 0; x < n; ++x) {
      picture += sudoku_detail::symbols[grid[y][x]];
      picture += x + 1 == n ? "\n" : (x + 1) % side ? " " : " | ";
    }
  }
  return picture;
}
