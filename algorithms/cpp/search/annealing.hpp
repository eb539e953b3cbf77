// A timer, and the cooling schedule of simulated annealing, for heuristic contests.
// Also: simulated_annealing, timer, stopwatch, time_limit, ahc, yakinamashi, hill_climbing
// Complexity: O(1)
// Rare: yes
//
// WallTimer(): starts now.
//   seconds(): the time since then.
// Annealing(seconds, hot, cold): starts now, and cools geometrically from hot to cold > 0. At temperature t, a move
//   that loses t is taken with the chance 1 / e.
//   running(): whether time is left. Call it once a move: it sets the temperature.
//   accept(gain): whether to take a move that raises the score by gain. To minimize, pass old - new.
//   progress(): the share of the time that running() last found used.
//   random: a mt19937_64 for choosing moves, with a new seed in each run.
//
// Example:
//   int x = 0;
//   for (Annealing search(0.001, 10, 0.1); search.running();) {
//     int y = search.random() % 2 ? x + 1 : x - 1;
//     if (0 <= y && y <= 9 && search.accept(y - x)) x = y;
//   }
//   assert(0 <= x && x <= 9);
#pragma once
#include <cassert>
#include <chrono>
#include <cmath>
#include <cstdint>
#include <random>

class WallTimer {
 public:
  double seconds() const { return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count(); }

 private:
  std::chrono::steady_clock::time_point start = std::chrono::steady_clock::now();
};

class Annealing {
 public:
  std::mt19937_64 random{(uint64_t)std::chrono::steady_clock::now().time_since_epoch().count()};

  Annealing(double seconds, double hot, double cold) : duration(seconds), first(hot), last(cold) {
    assert(seconds > 0 && hot >= cold && cold > 0);
  }

  double progress() const { return used; }

  bool running() {
    used = timer.seconds() / duration;
    return used < 1;
  }

  bool accept(double gain) {
    if (gain >= 0) return true;
    double temperature = first * std::pow(last / first, used);
    return std::uniform_real_distribution<double>()(random) < std::exp(gain / temperature);
  }

 private:
  WallTimer timer;
  double duration, first, last, used = 0;
};
