// Simulated annealing against the clock, and a timer, for heuristic contests.
// Also: simulated_annealing, timer, stopwatch, time_limit, ahc, yakinamashi, hill_climbing
// Complexity: O(1)
// Rare: yes
//
// WallTimer(): starts now.
//   seconds(): the time since then.
// Annealing(seconds, hot, cold), Annealing(seconds, schedule): starts now, and cools geometrically from hot to
//   cold > 0, or has the temperature schedule(progress). At temperature t, a move that loses t is taken with the
//   chance 1 / e. A schedule that returns 0 gives hill climbing.
//   linear(hot, cold): the schedule that cools in a straight line (static).
//   running(): whether time is left. Call it once a move. It reads the clock about every 50 microseconds, and at
//     least every 128 moves, so moves that suddenly become slow can run over by that many.
//   accept(gain, logs...): whether to take a move that raises the score by gain. To minimize, pass old - new.
//     Each UndoLog (see undo_log) that is given is committed if so, and otherwise rolled back.
//   threshold(): replaces accept. Take a move whose gain is at least this, and stop scoring one that cannot reach it.
//   progress(), temperature(): the share of the time that is used, and the temperature, at the last reading.
//   random: a FastRandom for choosing moves, with a new seed in each run.
//
// Example:
//   int x = 0;
//   for (Annealing search(0.001, 10, 0.1); search.running();) {
//     int y = x + search.random.range(-1, 2);
//     if (0 <= y && y <= 9 && search.accept(y - x)) x = y;
//   }
//   assert(0 <= x && x <= 9);
#pragma once
#include <algorithm>
#include <cassert>
#include <chrono>
#include <cmath>
#include <functional>

#include "fast_random.hpp"

class WallTimer {
 public:
  double seconds() const { return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count(); }

 private:
  std::chrono::steady_clock::time_point start = std::chrono::steady_clock::now();
};

class Annealing {
 public:
  using Schedule = std::function<double(double)>;
  FastRandom random;

  Annealing(double seconds, Schedule cooling) : schedule(cooling), duration(seconds), heat(cooling(0)) {
    assert(seconds > 0);
  }
  Annealing(double seconds, double hot, double cold)
      : Annealing(seconds, [=](double share) { return hot * std::pow(cold / hot, share); }) {
    assert(hot >= cold && cold > 0);
  }
  static Schedule linear(double hot, double cold) {
    assert(hot >= cold && cold >= 0);
    return [=](double share) { return hot + (cold - hot) * share; };
  }

  double progress() const { return elapsed / duration; }
  double temperature() const { return heat; }
  double threshold() { return heat * std::log(1 - random.real()); }

  bool running() {
    if (--moves_left > 0) return true;
    double now = timer.seconds();
    stride = (int)std::clamp(stride * 50e-6 / (now - elapsed + 1e-9), 1.0, std::min(2.0 * stride, 128.0));
    elapsed = now;
    heat = schedule(std::min(progress(), 1.0));
    moves_left = elapsed < duration ? stride : 0;
    return elapsed < duration;
  }

  template <class... Logs> bool accept(double gain, Logs&... logs) {
    // A loss over 20 times the temperature has a chance below 2e-9, so it is refused without a logarithm.
    bool taken = gain >= 0 || (gain > -20 * heat && gain >= threshold());
    ((taken ? logs.commit() : logs.rollback()), ...);
    return taken;
  }

 private:
  WallTimer timer;
  Schedule schedule;
  double duration, heat, elapsed = 0;
  int stride = 1, moves_left = 0;  // The moves from one reading of the clock to the next, and those still to come.
};
