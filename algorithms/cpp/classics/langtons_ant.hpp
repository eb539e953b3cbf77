// Langton's ant after any number of steps: from step 9977 on, its turns repeat with period 104.
// Also: langton, ant_highway
// Complexity: O(1), after about 10000 steps are simulated once
// Rare: yes
//
// langtons_ant(steps): the ant after 0 <= steps <= 10^18 steps. It starts at (0, 0) on a white plane, facing +y.
//   In a step it turns right on white or left on black, flips the cell, and moves one cell on.
// LangtonsAnt: x, y, direction (0 is +y, 1 is +x, 2 is -y, 3 is -x), black_cells, and next_turn ('L' or 'R').
//
// Example:
//   LangtonsAnt ant = langtons_ant(4);
//   assert(ant.x == 0 && ant.y == 0 && ant.black_cells == 4 && ant.next_turn == 'L');
#pragma once
#include <cassert>
#include <set>
#include <utility>
#include <vector>

struct LangtonsAnt {
  long long x = 0, y = 0, black_cells = 0;
  int direction = 0;
  char next_turn = 'R';
};

inline LangtonsAnt langtons_ant(long long steps) {
  assert(steps >= 0);
  constexpr int start = 9977, period = 104;
  static const std::vector<LangtonsAnt> history = [] {
    std::vector<LangtonsAnt> ants;
    std::set<std::pair<long long, long long>> black;
    for (LangtonsAnt ant; ants.size() <= start + period;) {
      auto [cell, was_white] = black.emplace(ant.x, ant.y);
      if (!was_white) black.erase(cell);
      ant.next_turn = was_white ? 'R' : 'L';
      ants.push_back(ant);
      ant.black_cells = black.size(), ant.direction = (ant.direction + (was_white ? 1 : 3)) % 4;
      (ant.direction % 2 ? ant.x : ant.y) += ant.direction < 2 ? 1 : -1;
    }
    return ants;
  }();
  long long laps = steps < start ? 0 : (steps - start) / period;
  LangtonsAnt ant = history[steps - laps * period], from = history[start], to = history[start + period];
  ant.x += laps * (to.x - from.x), ant.y += laps * (to.y - from.y);
  ant.black_cells += laps * (to.black_cells - from.black_cells);
  return ant;
}
