// The fewest insertions, deletions and replacements that turn one sequence into another.
// Also: levenshtein, sequence_alignment, edit_script
// Complexity: O(n m) time; O(m) memory for the distance, n m bytes for the steps
//
// edit_distance(a, b): that number, for strings or vectors.
// edit_steps(a, b): one best way from a to b, left to right: '=' keeps an item, 'R' replaces it, 'D' deletes it,
//   and 'I' inserts the next item of b.
//
// Example:
//   assert(edit_distance("kitten", "sitting") == 3 && edit_steps("kitten", "sitting") == "R===R=I");
#pragma once
#include <algorithm>
#include <numeric>
#include <string>
#include <vector>

#include "../string/as_sequence.hpp"

namespace edit_distance_detail {
// Calls record(i, j, step) with the last step of a best way from a[0..i] to b[0..j]. Returns the distance.
template <class A, class B, class Record> int sweep(const A& a, const B& b, Record record) {
  std::vector<int> row(b.size() + 1), above = row;
  std::iota(row.begin(), row.end(), 0);
  for (std::size_t i = 0; i < a.size(); ++i) {
    row.swap(above);
    row[0] = above[0] + 1;
    for (std::size_t j = 0; j < b.size(); ++j) {
      int paired = above[j] + !(a[i] == b[j]), deleted = above[j + 1] + 1, inserted = row[j] + 1;
      row[j + 1] = std::min(paired, std::min(deleted, inserted));
      record(i, j, row[j + 1] == paired ? (a[i] == b[j] ? '=' : 'R') : row[j + 1] == deleted ? 'D' : 'I');
    }
  }
  return row.back();
}
}  // namespace edit_distance_detail

template <class A, class B> int edit_distance(const A& a, const B& b) {
  return edit_distance_detail::sweep(as_sequence(a), as_sequence(b), [](int, int, char) {});
}

template <class A, class B> std::string edit_steps(const A& a, const B& b) {
  int n = (int)as_sequence(a).size(), m = (int)as_sequence(b).size();
  std::vector<std::string> last(n, std::string(m, ' '));
  edit_distance_detail::sweep(as_sequence(a), as_sequence(b), [&](int i, int j, char step) { last[i][j] = step; });
  std::string steps;
  while (n > 0 || m > 0) {
    steps += n == 0 ? 'I' : m == 0 ? 'D' : last[n - 1][m - 1];
    n -= steps.back() != 'I';
    m -= steps.back() != 'D';
  }
  std::reverse(steps.begin(), steps.end());
  return steps;
}
