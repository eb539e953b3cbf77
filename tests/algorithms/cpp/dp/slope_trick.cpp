void run() {
  for (int round = 0; round < 40; ++round) {
    SlopeTrick f;
    std::map<int, long long> table;
    for (int x = -40; x <= 40; ++x) table[x] = 0;
    for (int step = 0; step < 8; ++step) {
      int kind = draw(0, 7), a = draw(-2, 2), b = draw(a, 2);
      if (kind == 0) f.add_constant(a);
      if (kind == 1) f.add_rising(a);
      if (kind == 2) f.add_falling(a);
      if (kind == 3 || kind == 4) f.add_abs(a);
      if (kind == 5) f.prefix_min(), a = 0, b = 80;
      if (kind == 6) f.suffix_min(), a = -80, b = 0;
      if (kind == 7) f.shift(a, b);
      auto before = table;
      for (auto& [x, y] : table) {
        if (kind == 0) y += a;
        else if (kind < 5) y += (kind != 2 && x > a ? x - a : 0) + (kind != 1 && x < a ? a - x : 0);
        else y = 1000000;
        for (auto at = before.lower_bound(x - b); kind >= 5 && at != before.end() && at->first <= x - a; ++at)
          y = std::min(y, at->second);
      }
      auto [first, last] = f.argmin();
      for (int x = -20; x <= 20; ++x)
        CHECK(f.value(x) == table[x] && (table[x] == f.minimum()) == (first <= x && x <= last));
    }
  }
}
