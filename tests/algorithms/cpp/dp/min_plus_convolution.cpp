void run() {
  for (int round = 0; round < 600; ++round) {
    int scale = round % 4 < 2 ? 1 : 20000000;
    auto a = draw_vector<int>(draw(0, 9), -9, 9), b = draw_vector<int>(draw(0, 20), -20, 100);
    std::sort(a.begin(), a.end());
    if (round % 2) std::reverse(a.begin(), a.end());
    std::partial_sum(a.begin(), a.end(), a.begin());
    for (int& x : a) x *= scale;
    for (int& x : b) x *= scale;
    std::vector<long long> c(a.empty() || b.empty() ? 0 : a.size() + b.size() - 1, LLONG_MAX);
    for (std::size_t i = 0; i < a.size(); ++i)
      for (std::size_t j = 0; j < b.size(); ++j) c[i + j] = std::min(c[i + j], 0LL + a[i] + b[j]);
    CHECK((round % 2 ? min_plus_concave(a, b) : min_plus_convex(a, b)) == c);
  }
}
