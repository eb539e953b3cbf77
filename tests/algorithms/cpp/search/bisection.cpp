void run() {
  for (int round = 0; round < 300; ++round) {
    long long low = round % 2 ? draw(-5, 5) : LLONG_MIN + 1, high = round % 2 ? draw(low, 5) : LLONG_MAX;
    long long border = draw(low, high);
    CHECK(first_true(low, high, [&](long long x) { return CHECK(low <= x && x < high), x >= border; }) == border);
    CHECK(last_true(low, high, [&](long long x) { return x < border; }) == border - 1);
    long double real = border / 7.0L, first = first_true_real(-2e18, 2e18, [&](long double x) { return x >= real; });
    long double last = last_true_real(-2e18, 2e18, [&](long double x) { return x <= real; });
    CHECK(last <= real && real <= first && first - last <= 1e-9 * (1 + std::abs(real)));
  }
}
