#include "../../../../algorithms/cpp/search/undo_log.hpp"

void run() {
  WallTimer timer;
  Annealing slow(1e9, 5, 1), quick(0.001, 5, 1);
  while (quick.running()) CHECK(quick.progress() < 1);
  CHECK(timer.seconds() >= 0.001 && quick.progress() >= 1 && slow.running());
  slow.random.seed(1), quick.random.seed(1);
  int hot = 0, cold = 0;
  for (int move = 0; move < 5000; ++move) {
    CHECK(slow.accept(0) && !slow.accept(-1e9));
    hot += slow.accept(-5), cold += quick.accept(-5);
  }
  CHECK(std::abs(hot - 5000 * std::exp(-1)) < 150 && cold < 80);
  CHECK(!quick.running() && std::abs(quick.temperature() - 1) < 1e-9 && Annealing::linear(5, 1)(0.25) == 4);
  double total = 0;
  for (int move = 0; move < 5000; ++move) total += slow.threshold();
  CHECK(std::abs(total / 5000 + 5) < 0.3);

  int readings = 0, x = 0;
  Annealing climbing(1e9, [&](double) { return ++readings, 0; });
  for (int move = 0; move < 12800; ++move) CHECK(climbing.running());
  CHECK(100 <= readings && readings < 3200);
  for (int move = 0; move < 265; ++move) {  // After a whole stride of slow moves, the clock is read for each.
    if (move == 260) readings = 0;
    for (WallTimer pause; pause.seconds() < 1e-4;) {}
    climbing.running();
  }
  CHECK(readings == 5);
  UndoLog changes;
  changes.set(x, 1);
  CHECK(climbing.accept(0, changes) && x == 1);
  changes.set(x, 2);
  CHECK(!climbing.accept(-1e-9, changes) && x == 1);
}
