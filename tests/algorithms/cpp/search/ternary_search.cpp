void run() {
  for (int round = 0; round < 300; ++round) {
    int low = draw(-9, 9), high = draw(low + 1, 10), from = draw(-12, 12), to = draw(from, 12), steep = draw(1, 9);
    auto f = [&](long double x) {
      CHECK(low <= x && x <= high);
      return std::max({(from - x) * steep, x - to, 0.0L});
    };
    int best = std::clamp<int>(from, low, high - 1);
    CHECK(ternary_search_integer(low, high, f) == best);
    CHECK(f(ternary_search_real(low, high, f)) < f(std::clamp(from, low, high)) + 1e-12);
  }
  CHECK(std::abs(ternary_search_real(-1e9, 1e9, [](long double x) { return std::abs(x - 0.1L); }) - 0.1L) < 1e-10);
}
