void run() {
  for (int round = 0; round < 30; ++round) {
    IntervalMap values(0);
    std::vector<long long> model(22);  // The first and last items are never assigned.
    for (int step = 0; step < 40; ++step) {
      int l = draw(1, 21), r = draw(l, 21), x = draw(1, 20);
      long long value = draw(0, 2) << 40, next = l;
      for (auto run : values.runs(l, r)) {
        CHECK(run.l == next && run.l < run.r && (run.r == r || model[run.r] != run.value));
        for (; next < run.r; ++next) CHECK(model[next] == run.value);
      }
      CHECK(next == r);
      values.assign(l, r, value), std::fill(model.begin() + l, model.begin() + r, value);
      int low = x, high = x;
      while (low > 0 && model[low - 1] == model[x]) --low;
      while (high < 22 && model[high] == model[x]) ++high;
      auto around = values.run_at(x);
      CHECK(around.l == (low ? low : LLONG_MIN) && around.r == (high < 22 ? high : LLONG_MAX));
      CHECK(values.get(x) == model[x]);
    }
    values.assign(LLONG_MIN, LLONG_MAX, round % 2);
    CHECK(values.runs(LLONG_MIN, LLONG_MAX).size() == 1 && values.get(LLONG_MIN) == round % 2);
  }
}
