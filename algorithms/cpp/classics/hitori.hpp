// Solves Hitori with a SAT solver, adding connectivity clauses only as they prove needed.
// Also: hitori_solver, lazy_cuts
// Complexity: O(cells) variables; exponential at worst
// Rare: yes
//
// Cells are shaded so that no unshaded number repeats in a row or column, no two shaded cells share a side, and the
// unshaded cells are connected.
//
// hitori_parse(text): the grid, from "height width" and rows of positive numbers.
//   A malformed grid throws std::invalid_argument, here and below.
// hitori_solve(puzzle): for each cell whether it is shaded, or std::nullopt if there is no solution.
// hitori_check(puzzle, shaded): whether it is a solution, straight from the rules.
// hitori_render(puzzle, shaded): a picture, with # for a shaded cell.
// hitori_cnf(puzzle): the whole formula, with connectivity by layers in O(cells^2) variables, for other solvers.
//   Variable y * width + x says that cell y, x is shaded.
//
// Example:
//   auto puzzle = hitori_parse("2 2\n1 1\n1 2\n");
//   assert(hitori_render(puzzle, *hitori_solve(puzzle)) == "# 1\n1 2\n");
#pragma once
#include <algorithm>
#include <cassert>
#include <map>
#include <optional>
#include <set>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "../sat/cnf.hpp"
#include "puzzle_grid.hpp"

namespace hitori_detail {
using Grid = std::vector<std::vector<int>>;
using Shading = std::vector<std::vector<bool>>;

inline std::pair<int, int> shape(const Grid& grid) {
  if (grid.empty() || grid[0].empty() || !puzzle_has_shape(grid, grid.size(), grid[0].size()))
    throw std::invalid_argument("the grid must be a rectangle");
  for (const auto& row : grid)
    if (*std::min_element(row.begin(), row.end()) < 1) throw std::invalid_argument("a cell must be a positive number");
  return {grid.size(), grid[0].size()};
}

// Every rule but connectivity.
inline Cnf local_rules(const Grid& puzzle) {
  auto [height, width] = shape(puzzle);
  Cnf formula(height * width);
  std::map<std::pair<int, int>, std::vector<int>> equal;  // by row or column, and number
  for (int y = 0, v = 0; y < height; ++y)
    for (int x = 0; x < width; ++x, ++v) {
      for (int line : {y, height + x}) equal[{line, puzzle[y][x]}].push_back(~v);
      if (x) formula.implies(v, ~(v - 1));
      if (y) formula.implies(v, ~(v - width));
    }
  for (const auto& group : equal) formula.at_most_one(group.second);
  return formula;
}

// Shaded cells split the board just where they form a ring, corner to corner, with the outside as one more cell.
// Forbids each ring that a breadth-first search of the solution closes, and tells whether there was one.
inline bool forbid_rings(Cnf& formula, int height, int width) {
  int outside = height * width;
  std::vector<std::vector<int>> touching(outside + 1);
  auto join = [&](int u, int v) { touching[u].push_back(v), touching[v].push_back(u); };
  for (int y = 0, v = 0; y < height; ++y)
    for (int x = 0; x < width; ++x, ++v) {
      if (!formula.value(v)) continue;
      if (y == 0 || x == 0 || y == height - 1 || x == width - 1) join(v, outside);
      if (y && x && formula.value(v - width - 1)) join(v, v - width - 1);
      if (y && x + 1 < width && formula.value(v - width + 1)) join(v, v - width + 1);
    }
  bool found = false;
  std::vector<int> parent(outside + 1), depth(outside + 1, -1);
  for (int root = outside; root >= 0; --root) {
    if (depth[root] >= 0 || touching[root].empty()) continue;
    std::vector<int> order = {root};
    depth[root] = 0;
    for (std::size_t next = 0; next < order.size(); ++next)
      for (int v : touching[order[next]]) {
        int u = order[next];
        if (depth[v] < 0) {
          depth[v] = depth[u] + 1, parent[v] = u, order.push_back(v);
        } else if (std::make_pair(depth[v], v) > std::make_pair(depth[u], u)) {
          std::vector<int> ring;
          for (; u != v; u = parent[u]) {
            if (depth[u] < depth[v]) std::swap(u, v);
            ring.push_back(~u);
          }
          if (u != outside) ring.push_back(~u);
          formula.add_clause(ring), found = true;
        }
      }
  }
  return found;
}
}  // namespace hitori_detail

inline hitori_detail::Grid hitori_parse(const std::string& text) {
  hitori_detail::Grid grid;
  for (const auto& row : puzzle_grid(text)) {
    grid.emplace_back();
    for (const std::string& cell : row) grid.back().push_back(puzzle_number(cell));
  }
  hitori_detail::shape(grid);
  return grid;
}

inline Cnf hitori_cnf(const hitori_detail::Grid& puzzle) {
  Cnf formula = hitori_detail::local_rules(puzzle);
  auto [height, width] = hitori_detail::shape(puzzle);
  std::vector<int> unshaded;
  std::vector<std::vector<int>> adjacency(height * width);
  for (int v = 0; v < height * width; ++v) {
    unshaded.push_back(~v);
    if (v % width) adjacency[v].push_back(v - 1), adjacency[v - 1].push_back(v);
    if (v >= width) adjacency[v].push_back(v - width), adjacency[v - width].push_back(v);
  }
  formula.connected(unshaded, adjacency);
  return formula;
}

inline std::optional<hitori_detail::Shading> hitori_solve(const hitori_detail::Grid& puzzle) {
  Cnf formula = hitori_detail::local_rules(puzzle);
  auto [height, width] = hitori_detail::shape(puzzle);
  if (height == 1 || width == 1)  // a single line is split by any inner cell
    for (int v = 1; v + 1 < height * width; ++v) formula.add_clause({~v});
  do {
    if (!formula.solve()) return std::nullopt;
  } while (hitori_detail::forbid_rings(formula, height, width));
  hitori_detail::Shading shaded(height);
  for (int v = 0; v < height * width; ++v) shaded[v / width].push_back(formula.value(v));
  return shaded;
}

inline bool hitori_check(const hitori_detail::Grid& puzzle, const hitori_detail::Shading& shaded) {
  auto [height, width] = hitori_detail::shape(puzzle);
  if (!puzzle_has_shape(shaded, height, width)) return false;
  std::vector<std::set<int>> in_row(height), in_column(width);
  std::set<std::pair<int, int>> unreached;
  for (int y = 0; y < height; ++y)
    for (int x = 0; x < width; ++x) {
      if (shaded[y][x] && ((y && shaded[y - 1][x]) || (x && shaded[y][x - 1]))) return false;
      if (shaded[y][x]) continue;
      if (!in_row[y].insert(puzzle[y][x]).second || !in_column[x].insert(puzzle[y][x]).second) return false;
      unreached.emplace(y, x);
    }
  std::vector<std::pair<int, int>> waiting;
  if (!unreached.empty()) waiting.push_back(*unreached.begin());
  while (!waiting.empty()) {
    auto [y, x] = waiting.back();
    waiting.pop_back();
    if (unreached.erase({y, x})) waiting.insert(waiting.end(), {{y - 1, x}, {y + 1, x}, {y, x - 1}, {y, x + 1}});
  }
  return unreached.empty();
}

inline std::string hitori_render(const hitori_detail::Grid& puzzle, const hitori_detail::Shading& shaded) {
  auto [height, width] = hitori_detail::shape(puzzle);
  assert(puzzle_has_shape(shaded, height, width));
  std::size_t digits = 1;
  for (const auto& row : puzzle)
    for (int cell : row) digits = std::max(digits, std::to_string(cell).size());
  std::string picture;
  for (int y = 0; y < height; ++y)
    for (int x = 0; x < width; ++x) {
      std::string cell = shaded[y][x] ? std::string(digits, '#') : std::to_string(puzzle[y][x]);
      picture += std::string(digits - cell.size(), ' ') + cell + (x + 1 < width ? " " : "\n");
    }
  return picture;
}
