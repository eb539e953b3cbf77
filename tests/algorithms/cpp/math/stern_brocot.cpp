void run() {
  using Pair = std::pair<long long, long long>;
  auto less = [](Pair a, Pair b) { return a.first * b.second < b.first * a.second; };
  for (int round = 0; round < 400; ++round) {
    Pair x(draw(1, 30), draw(1, 30)), low(0, 1), high(1, 0);
    FareyInterval range;
    for (auto [side, count] : stern_brocot_path(x.first, x.second)) {
      CHECK(count > 0);
      for (int step = 0; step < count; ++step) CHECK(less(x, range.node()) == (side == 'L')), range.descend(side, 1);
    }
    CHECK(!less(x, range.node()) && !less(range.node(), x));
    int limit = draw(1, 12);
    for (int p = 1; p <= limit; ++p) {
      for (int q = 1; q <= limit; ++q) {
        if (!less(x, {p, q}) && less(low, {p, q})) low = {p, q};
        if (less(x, {p, q}) && less({p, q}, high)) high = {p, q};
      }
    }
    range = fraction_search(limit, [&](long long p, long long q) { return !less(x, {p, q}); });
    CHECK(range.low == low && range.high == high);
  }
  long long most = 2000000000000000000;
  CHECK(fraction_search(most, [](long long, long long) { return true; }).low == Pair(most, 1));
}
