void run() {
  for (int n : {0, 1, 7, 1000})
    for (int count : {0, 1, 5, 900}) {
      std::vector<std::pair<int, int>> ranges(count);
      for (auto& range : ranges) range.first = draw(0, n), range.second = draw(range.first, n);
      int l = 0, r = 0, moves = 0;
      std::vector<int> answered(count);
      mo_sweep(
          ranges, [&](int i) { ++moves, CHECK(i == --l); }, [&](int i) { ++moves, CHECK(i == r++); },
          [&](int i) { ++moves, CHECK(l < r && i == l++); }, [&](int i) { ++moves, CHECK(l < r && i == --r); },
          [&](int k) { ++answered[k], CHECK(ranges[k] == std::make_pair(l, r)); });
      CHECK(answered == std::vector<int>(count, 1) && moves <= 2 * n * std::sqrt(count));
    }
  int items = 0;
  std::vector<std::array<long long, 2>> wide = {{1, 4}};
  mo_sweep(wide, [&](int) { ++items; }, [&](int) { --items; }, [](int) {});
  CHECK(items == 3);
}
