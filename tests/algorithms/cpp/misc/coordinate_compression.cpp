void run() {
  for (int round = 0; round < 200; ++round) {
    auto values = draw_vector<int>(draw(0, 12), -5, 5);
    std::set<int> distinct(values.begin(), values.end());
    CoordinateCompression axis(values);
    std::vector<int> ranks = compressed_ranks(values);
    CHECK(axis.size() == (int)distinct.size() && ranks.size() == values.size());
    for (int x = -6, below = 0; x <= 6; ++x) {
      CHECK(axis.lower_bound(x) == below);
      if (distinct.count(x)) CHECK(axis.index(x) == below && axis[below++] == x);
      CHECK(axis.upper_bound(x) == below);
    }
    for (int i = 0; i < (int)values.size(); ++i) CHECK(axis[ranks[i]] == values[i]);
  }
  CoordinateCompression narrow(std::vector<int32_t>{-1, 2, 3});
  CHECK(narrow.lower_bound(1LL << 40) == 3 && narrow.upper_bound(-(1LL << 40)) == 0);
  CHECK(narrow.lower_bound(2.5) == 2 && narrow.upper_bound(-1.5) == 0 && narrow.index(std::size_t(2)) == 1);
}
