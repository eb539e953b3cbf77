// Places n queens on an n x n board so that none attacks another: all ways, their number, or one.
// Also: n_queens, queens, eight_queens, backtracking
// Complexity: O(n!) to list or count, for n <= 31; O(n) for one solution
// Rare: yes
//
// nqueens_solve(n): every solution in lexicographic order, by bit masks. A solution is a column for each row.
// nqueens_iterative(n): the same list, by backtracking with no recursion.
// nqueens_count(n): the number of solutions.
// nqueens_one(n): one solution, for any n. Empty for n = 2 and n = 3, which have none.
// nqueens_board(solution): its rows, like ".Q..".
//
// Example:
//   assert(nqueens_count(8) == 92);
//   assert(nqueens_solve(4)[0] == std::vector<int>({1, 3, 0, 2}));
//   assert(nqueens_board(nqueens_one(4))[0] == ".Q..");
#pragma once
#include <algorithm>
#include <cassert>
#include <cstdint>
#include <string>
#include <vector>

namespace nqueens_detail {
// A row as the queens above leave it: empty columns, attacked diagonals, and the safe cells not yet tried.
struct Row {
  uint32_t columns, left, right, untried;
  uint32_t take_lowest() {
    uint32_t bit = untried & (0 - untried);
    untried ^= bit;
    return bit;
  }
  Row below(uint32_t queen) const {
    Row next{columns ^ queen, (left | queen) >> 1, (right | queen) << 1, 0};
    next.untried = next.columns & ~(next.left | next.right);
    return next;
  }
};

inline Row top_row(int n) {
  assert(0 <= n && n <= 31);
  uint32_t full = ((uint32_t)1 << n) - 1;
  return {full, 0, 0, full};
}

inline void extend(Row row, std::vector<int>& placed, std::vector<std::vector<int>>& solutions) {
  if (!row.columns) solutions.push_back(placed);
  while (row.untried) {
    uint32_t queen = row.take_lowest();
    placed.push_back(__builtin_ctz(queen));
    extend(row.below(queen), placed, solutions);
    placed.pop_back();
  }
}

// Counts the solutions whose first queen is `gap` cells from the left, where no queen on an edge is nearer a corner.
// If t queens on edges are just as near, t of a solution's 8 turns and mirror images are met, so each weighs 24 / t.
struct Counter {
  int32_t last_row, last_side_row;
  uint32_t sides, allowed[32] = {}, as_near[32] = {};
  Counter(int32_t n, int32_t gap) : last_row(n - 1), last_side_row(n - 1 - gap), sides(1u | 1u << last_row) {
    for (int32_t y = 0; y < n; ++y) allowed[y] = gap <= y && y <= last_side_row ? ~0u : ~sides;
    as_near[gap] = as_near[last_side_row] = sides;
    allowed[last_row] = (2u << last_side_row) - (1u << gap);
    as_near[last_row] = 1u << gap | 1u << last_side_row;
  }
  long long weigh(int32_t y, uint32_t columns, uint32_t left, uint32_t right, uint32_t untried, int32_t ties) const {
    if (y == last_row) return 24 / (ties + ((untried & as_near[y]) != 0));
    if (y == last_side_row && (columns & sides)) untried &= sides;
    long long total = 0;
    for (Row row{columns, left, right, untried}; row.untried;) {
      uint32_t queen = row.take_lowest();
      Row next = row.below(queen);
      if (uint32_t safe = next.untried & allowed[y + 1])
        total += weigh(y + 1, next.columns, next.left, next.right, safe, ties + ((queen & as_near[y]) != 0));
    }
    return total;
  }
};
}  // namespace nqueens_detail

inline std::vector<std::vector<int>> nqueens_solve(int n) {
  std::vector<std::vector<int>> solutions;
  std::vector<int> placed;
  nqueens_detail::extend(nqueens_detail::top_row(n), placed, solutions);
  return solutions;
}

inline std::vector<std::vector<int>> nqueens_iterative(int n) {
  std::vector<nqueens_detail::Row> rows = {nqueens_detail::top_row(n)};
  std::vector<std::vector<int>> solutions;
  std::vector<int> placed(n);
  while (!rows.empty()) {
    if (!rows.back().columns) solutions.push_back(placed);
    if (uint32_t queen = rows.back().take_lowest()) {
      placed[rows.size() - 1] = __builtin_ctz(queen);
      rows.push_back(rows.back().below(queen));
    } else {
      rows.pop_back();
    }
  }
  return solutions;
}

inline long long nqueens_count(int n) {
  uint32_t full = nqueens_detail::top_row(n).columns;
  if (n <= 1) return 1;
  long long weight = 0;
  for (int gap = 0; gap < n / 2; ++gap) weight += nqueens_detail::Counter(n, gap).weigh(0, full, 0, 0, 1u << gap, 1);
  return weight / 3;
}

inline std::vector<int> nqueens_one(int n) {
  assert(n >= 0);
  if (n == 2 || n == 3) return {};
  // Two staircases of knight's moves. They share a diagonal only where n % 6 is 2 or 3.
  std::vector<int> odd, even;
  for (int column = 0; column < n; ++column) (column % 2 ? odd : even).push_back(column);
  if (n % 6 == 2) {
    std::swap(even[0], even[1]);
    std::rotate(even.begin() + 2, even.begin() + 3, even.end());
  } else if (n % 6 == 3) {
    std::rotate(odd.begin(), odd.begin() + 1, odd.end());
    std::rotate(even.begin(), even.begin() + 2, even.end());
  }
  odd.insert(odd.end(), even.begin(), even.end());
  return odd;
}

inline std::vector<std::string> nqueens_board(const std::vector<int>& solution) {
  std::vector<std::string> board;
  for (int column : solution) {
    assert(0 <= column && column < (int)solution.size());
    board.emplace_back(solution.size(), '.');
    board.back()[column] = 'Q';
  }
  return board;
}
