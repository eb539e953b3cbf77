template <class Less> void compare(const std::vector<int>& values, Less less) {
  auto before = previous_smaller(values, less), after = next_smaller(values, less);
  for (int i = 0, n = values.size(); i < n; ++i) {
    int l = i - 1, r = i + 1;
    while (l >= 0 && !less(values[l], values[i])) --l;
    while (r < n && !less(values[r], values[i])) ++r;
    CHECK(before[i] == l && after[i] == r);
  }
}

void run() {
  for (int round = 0; round < 200; ++round) {
    auto values = draw_vector<int>(draw(0, 15), 0, draw(0, 9));
    compare(values, std::less<>()), compare(values, std::less_equal<>()), compare(values, std::greater<>());
  }
}
