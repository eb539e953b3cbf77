void run() {
  for (int n = 1; n < 20; ++n) {
    auto values = draw_vector<int>(n, -1, 0);
    DynamicHash hash(values);
    for (int step = 0; step < 30; ++step) {
      int i = draw(0, n - 1), l = draw(0, n), r = draw(l, n);
      hash.set(i, values[i] = draw(-1, 0));
      std::vector<int> part(values.begin() + l, values.begin() + r), reversed(part.rbegin(), part.rend());
      CHECK(hash.get(l, r) == RollingHash(part).get(0, r - l) && hash.is_palindrome(l, r) == (part == reversed));
      CHECK(hash.get_reversed(l, r) == RollingHash(reversed).get(0, r - l) && hash.size() == n);
    }
  }
}
