void run() {
  RunningMedian<int32_t> middle;
  std::multiset<int32_t> model;
  for (int step = 0; step < 1000; ++step) {
    int32_t x = draw(-4, 4) * 500000000;
    if (draw(0, 2) == 0) {
      middle.add(x), model.insert(x);
    } else {
      CHECK(middle.discard(x) == (model.count(x) > 0));
      model.extract(x);
    }
    std::vector<long long> sorted(model.begin(), model.end());
    int n = sorted.size();
    long long total = 0;
    for (long long y : sorted) total += std::abs(y - sorted[n / 2]);
    CHECK(middle.size() == n && middle.distance_sum() == total);
    if (n) CHECK(middle.lower() == sorted[(n - 1) / 2] && middle.upper() == sorted[n / 2]);
  }
}
