void run() {
  for (int spread : {0, 5, 3000}) {
    auto model = draw_vector<int>(spread ? 600 : 0, -spread, spread);
    SortedList items(model);
    std::sort(model.begin(), model.end());
    for (int step = 0; step < 3500; ++step) {
      int x = draw(-spread - 1, spread + 1), n = model.size();
      int below = std::lower_bound(model.begin(), model.end(), x) - model.begin();
      int up_to = std::upper_bound(model.begin(), model.end(), x) - model.begin();
      CHECK(items.size() == n && items.bisect_left(x) == below && items.bisect_right(x) == up_to);
      CHECK(items.at_least(x) == (below < n ? std::optional(model[below]) : std::nullopt));
      CHECK(items.at_most(x) == (up_to > 0 ? std::optional(model[up_to - 1]) : std::nullopt));
      if (step % 50 == 0) CHECK(std::vector<int>(items.begin(), items.end()) == model && items.empty() == !n);
      if (step < 800 || draw(0, 7) == 0) {
        items.add(x), model.insert(model.begin() + below, x);
      } else if (n == 0 || draw(0, 5) == 0) {
        CHECK(items.count(x) == up_to - below && items.discard(x) == (below < up_to));
        if (below < up_to) model.erase(model.begin() + below);
      } else {
        int k = draw(0, 2) ? draw(0, 1) * (n - 1) : draw(0, n - 1);
        CHECK(items[k] == model[k] && items.pop(k) == model[k]);
        model.erase(model.begin() + k);
      }
    }
  }
  SortedList narrow(std::vector<int32_t>{2, 0, 1});
  CHECK(narrow.bisect_left(1LL << 32) == 3 && !narrow.contains(1LL << 32) && !narrow.discard(1LL << 32));
  int expected = 0;
  for (int x : narrow) CHECK(x == expected++);
  CHECK(expected == 3);
}
