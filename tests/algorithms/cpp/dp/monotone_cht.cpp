template <class T> void compare(int order, T unit, T x_unit) {
  MonotoneCht<T> hull;
  std::vector<std::pair<T, T>> lines;
  int low = 0, high = 0, at = -order * 20;
  for (int step = 0; step < 20; ++step) {
    int a = draw(0, 1) ? low -= draw(0, 2) : high += draw(0, 2);
    if (step == 0) low = high = a;
    lines.emplace_back(a * unit, draw(-60, 60) * unit * x_unit);
    hull.add_line(lines.back().first, lines.back().second);
    at = order ? at + order * draw(0, 4) : draw(-20, 20);
    T x = at * x_unit, least = std::numeric_limits<T>::max();
    for (auto [slope, b] : lines) least = std::min(least, slope * x + b);
    CHECK(hull.lowest(x) == least);
    if (order) CHECK((order > 0 ? hull.lowest_rising(x) : hull.lowest_falling(x)) == least);
  }
}

void run() {
  for (int round = 0; round < 300; ++round) {
    compare<long long>(round % 3 - 1, 1, 1);
    compare<long long>(round % 3 - 1, 100000000, 10000000);
    compare<double>(round % 3 - 1, 0.5, 0.25);
  }
}
