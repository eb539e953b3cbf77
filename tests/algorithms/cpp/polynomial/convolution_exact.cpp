void run() {
  using Items = std::vector<long long>;
  for (int round = 0; round < 57; ++round) {
    Items a = draw_vector<long long>(draw(1, 40), -(1LL << round), 1LL << round);
    Items b = draw_vector<long long>(draw(1, 40), -(1LL << (57 - round)), 1LL << (57 - round));
    Items c(a.size() + b.size() - 1);
    for (size_t i = 0; i < a.size(); ++i)
      for (size_t j = 0; j < b.size(); ++j) c[i + j] += a[i] * b[j];
    CHECK(convolve_exact(a, b) == c);
  }
  Items extremes{LLONG_MIN, LLONG_MAX, 0, -1, LLONG_MIN + 1}, product = convolve_exact(extremes, {1, 0, 0, 0, 0});
  CHECK(std::equal(extremes.begin(), extremes.end(), product.begin()));
  CHECK(convolve_exact({}, {1}).empty() && convolve_exact({1}, {}).empty());
  std::vector<int32_t> narrow(8, -1000000000);
  CHECK(convolve_exact(narrow, narrow)[7] == 8000000000000000000);
}
