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
}
