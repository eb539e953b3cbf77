// Reads the grid of a pencil puzzle from text, and refuses a malformed one.
// Also: parse_puzzle, pencil_puzzle
// Complexity: O(length of the text)
// Rare: yes
//
// puzzle_grid(text): the cells, row by row. The text is a line "height width" and then the rows, each with spaces
//   between its cells or with one character for each. A BOM, CRLF and blank lines are fine.
//   Anything else throws std::invalid_argument.
// puzzle_number(cell): its value if it is 1 to 9 digits, else -1.
// puzzle_has_shape(grid, height, width): whether it has just that many rows, each that long.
//
// Example:
//   assert(puzzle_grid("2 2\n.#\n12 3\n")[1][0] == "12");
#pragma once
#include <algorithm>
#include <iterator>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

inline int puzzle_number(const std::string& cell) {
  return cell.empty() || cell.size() > 9 || cell.find_first_not_of("0123456789") != cell.npos ? -1 : std::stoi(cell);
}

template <class Grid> bool puzzle_has_shape(const Grid& grid, std::size_t height, std::size_t width) {
  return grid.size() == height && std::all_of(grid.begin(), grid.end(), [&](auto& row) { return row.size() == width; });
}

inline std::vector<std::vector<std::string>> puzzle_grid(const std::string& text) {
  std::istringstream lines(text.substr(text.compare(0, 3, "\xEF\xBB\xBF") ? 0 : 3));
  std::vector<std::vector<std::string>> rows;
  for (std::string line; std::getline(lines, line);) {
    std::istringstream words(line);
    std::vector<std::string> row{std::istream_iterator<std::string>(words), std::istream_iterator<std::string>()};
    if (!row.empty()) rows.push_back(row);
  }
  bool sized = !rows.empty() && rows[0].size() == 2;
  int height = sized ? puzzle_number(rows[0][0]) : 0, width = sized ? puzzle_number(rows[0][1]) : 0;
  if (height < 1 || width < 1) throw std::invalid_argument("the first line must be the height and the width");
  rows.erase(rows.begin());
  if ((int)rows.size() != height) throw std::invalid_argument("the grid must have " + std::to_string(height) + " rows");
  for (int y = 0; y < height; ++y) {
    if (rows[y].size() == 1 && width > 1) {
      std::string word = rows[y][0];
      rows[y].clear();
      for (char cell : word) rows[y].emplace_back(1, cell);
    }
    if ((int)rows[y].size() != width)
      throw std::invalid_argument("row " + std::to_string(y + 1) + " must have " + std::to_string(width) + " cells");
  }
  return rows;
}
