void run() {
  for (int round = 0; round < 60; ++round) {
    RectangleAddSum sums;
    long long grid[6][6] = {}, shift = round % 2 ? -3 : 1e18;
    std::vector<long long> expected;
    for (int step = 0; step < round / 2; ++step) {
      int x1 = draw(0, 6), x2 = draw(x1, 6), y1 = draw(0, 6), y2 = draw(y1, 6);
      long long amount = draw(0, 1) * draw(-1e15, 1e15), total = 0;
      for (int x = x1; x < x2; ++x)
        for (int y = y1; y < y2; ++y) total += grid[x][y] += amount;
      if (amount) sums.add(x1 + shift, y1 + shift, x2 + shift, y2 + shift, amount);
      else sums.query(x1 + shift, y1 + shift, x2 + shift, y2 + shift), expected.push_back(total);
    }
    CHECK(sums.answers() == expected);
  }
}
